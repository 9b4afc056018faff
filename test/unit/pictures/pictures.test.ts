import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/seeded';
import { finished } from '@shared/log/work';
import { averageOf, Tally, verdictOn } from '@shared/pictures/dice';
import { picturesOf } from '@shared/pictures/pictures';
import { castsBySpell, marksOn, narrowed, ticksOf } from '@shared/pictures/selection';
import { play } from '../../support/play';

const drawn = async (script, scope = { kind: 'campaign' }) =>
  finished(picturesOf((await play(script)).history, scope));
const stepsOf = ({ readings }) =>
  readings.map(({ position, points, casterLevel }) => `${position}: ${points} CL ${casterLevel}`);

const EVENING = `add Ilse wizard 7 int 18
  Ilse casts mage armor
  Ilse casts fireball damage 20
  Ilse recovers
  session
  Ilse casts web defensively concentration 1
  rest`;

test('points and caster level are traced through casts, a recovery and a rest', async () => {
  const pictures = await drawn(EVENING);
  expect(stepsOf(pictures.courses[0])).toEqual([
    '1: 11 CL 7',
    '2: 10 CL 7',
    '3: 7 CL 7',
    '4: 9 CL 6',
    '6: 7 CL 6',
    '7: 11 CL 7',
  ]);
  expect(marksOn(pictures, pictures.courses[0])).toMatchObject([{ kind: 'rest', position: 7 }]);
  expect(pictures.lanes).toMatchObject([{ name: 'Ilse', spell: 'mage armor', spans: [{ from: 2, to: 7 }] }]);
});

test('a surge is marked on its caster alone', async () => {
  const pictures = await drawn(
    'rule wild magic on\nadd Ilse wizard 7\nadd Odo cleric 7\nOdo casts bless\nIlse surges',
  );
  const marked = pictures.courses.map((course) => [course.name, marksOn(pictures, course)]);
  expect(Object.fromEntries(marked)).toMatchObject({ Odo: [], Ilse: [{ kind: 'surge', position: 5 }] });
});

test('a session begins with what was carried into it', async () => {
  const { courses, lanes } = await drawn(EVENING, { kind: 'session', session: 2 });
  expect(stepsOf(courses[0])[0]).toBe('5: 9 CL 6');
  expect(lanes[0].spans).toEqual([{ from: 5, to: 7 }]);
});

test('casts are counted by spell, lost ones apart and voided ones not at all', async () => {
  const pictures = await drawn(
    `${EVENING}\nadd Odo cleric 5\nOdo casts bless\nIlse casts fireball\nIlse casts shield\nvoid last`,
  );
  expect(castsBySpell(pictures)).toEqual([
    { spell: 'Fireball', cast: 2, lost: 0 },
    { spell: 'Bless', cast: 1, lost: 0 },
    { spell: 'Mage armor', cast: 1, lost: 0 },
    { spell: 'Web', cast: 0, lost: 1 },
  ]);
  expect(castsBySpell(narrowed(pictures, pictures.casters[1].id))).toMatchObject([{ spell: 'Bless' }]);
});

test('a die is whose roll it was', async () => {
  const { casters } = await drawn(`add Ilse wizard 7 int 18
    add Odo cleric 7 wis 16
    Ilse casts fireball on Odo, orc saves 20, 5 damage 24
    Ilse casts haste countered by Odo with dispel magic check 2`);
  const [ilse, odo] = casters;
  expect([ilse.all.rolls, ilse.d20.rolls, odo.d20.rolls]).toEqual([1, 0, 2]);
  expect(odo.d20.parts.flatMap((count, part) => (count > 0.5 ? part + 1 : []))).toEqual([2, 20]);
  expect(averageOf(odo.d20)).toBe('Mean 11.0 against 10.5 on 1d20');
});

test('every outcome of 3d6 once is just what fair dice would show', () => {
  const tally = new Tally();
  const faces = [1, 2, 3, 4, 5, 6];
  for (const a of faces)
    for (const b of faces) for (const c of faces) tally.add({ dice: '3d6', total: a + b + c });
  const spread = tally.spread(10);
  spread.parts.forEach((count, part) => expect(count).toBeCloseTo(spread.fairParts[part]));
  expect(verdictOn(spread)).toBe('as fair dice would fall');
});

test('one roll is one bar, and unlike dice have no mean between them', () => {
  const tally = new Tally();
  tally.add({ dice: '1d4', total: 2 });
  expect(tally.spread(10).parts.filter(Boolean)).toEqual([1]);
  tally.add({ dice: '1d100', total: 99 });
  // 37.5% and 98.5%, with ties as half.
  expect(averageOf(tally.spread(10))).toBe('Beats 68% of fair rolls');
});

test('loaded dice are called so, but not on a few rolls', () => {
  const [die, tally] = [seededDice(3), new Tally()];
  const verdictAfter = (rolls) => {
    for (let roll = 0; roll < rolls; roll++) tally.add({ dice: '1d20', total: Math.max(die(20), die(20)) });
    return verdictOn(tally.spread(20));
  };
  expect([verdictAfter(10), verdictAfter(90)]).toEqual(['too few to judge', 'unusually high']);
});

test('a long campaign is thinned, keeps its lowest moment, and reports its progress', async () => {
  const day = 'Ilse casts magic missile\nrest\n';
  const { history } = await play(
    `add Ilse wizard 7 int 18\n${`${day.repeat(300)}session\n`.repeat(2)}${'Ilse casts fireball\n'.repeat(3)}rest\n${`${day.repeat(300)}session\n`.repeat(2)}`,
  );
  const pictures = await finished(picturesOf(history, { kind: 'campaign' }));
  const { readings } = pictures.courses[0];
  expect(readings.length).toBeLessThanOrEqual(800);
  expect(Math.min(...readings.map(({ points }) => points))).toBe(2);
  expect(ticksOf(pictures, 10).map(({ label }) => label)).toEqual(
    [1, 2, 3, 4].map((number) => `Session ${number}`),
  );

  const shares = [];
  for await (const share of picturesOf(history, { kind: 'campaign' })) shares.push(share);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
