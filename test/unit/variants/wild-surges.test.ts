import { expect, test } from 'vitest';
import { GREATER } from '@shared/rules/wild-surges/table';
import { piles } from '../../support/play';
import { all, asked, conditions, foresee, last, under } from './scene';

const marlee = (script, level = 5) =>
  under('wild surges', `add Marlee wizard ${level} int 18 wis 10 will 4 wild magic student 2\n${script}`);

test('Marlee’s 1, 1, 1, 4 is −2: caster level 3, 520 ft and 3d6, with a Will save at DC 18', async () => {
  const scene = await marlee('Marlee casts fireball wildly faces 1 1 1 4 will save 2');
  expect(last(scene, 'CasterLevelSurged')).toMatchObject({ kept: 6, modifier: -2 });
  expect([
    scene.cast.casterLevel,
    scene.cast.saveDC,
    last(scene, 'AmountDealt').dice,
    last(scene, 'GreaterSurgeTried').check.dc,
  ]).toEqual([3, 17, '3d6', 18]);
  expect(scene.said).toContain('Range 520 ft');
});

test.each([
  ['3 3 3 3', 4, false],
  ['1122', 2, false],
  ['1 3 4 4', 5, true],
  ['4 4 4 4', 6, false],
  ['18', 9, true],
])('the dice %s give caster level %i; a greater surge is possible: %s', async (faces, casterLevel, even) => {
  const scene = await marlee('');
  const line = `Marlee casts web wildly faces ${faces}`;
  expect(asked(scene, line).includes('will')).toBe(even);
  expect((await scene.more(`${line}${even ? ' will save decline' : ''}`)).cast.casterLevel).toBe(casterLevel);
});

test('an area that falls short goes off at its new range, and a targeted spell is wasted', async () => {
  const area = await marlee('Marlee casts fireball on orc wildly distance 600 faces 1 1 1 4 will save 2');
  expect([area.said.includes('goes off at 520 ft'), all(area, 'SaveRolled')]).toEqual([true, []]);
  const aimed = await marlee('Marlee casts charm person on orc wildly distance 35 faces 1 1 1 4 will save 2');
  expect([aimed.said.includes('is wasted at 30 ft'), aimed.state.effects]).toEqual([true, []]);
});

test('it is a made save that brings the greater surge, and she can decline it', async () => {
  const scene = await marlee('');
  const line = 'Marlee casts fireball wildly faces 5 5 4 1 will save';
  expect(['14', '13', 'decline'].map((roll) => asked(scene, `${line} ${roll}`).includes('greater'))).toEqual([
    true,
    false,
    false,
  ]);
});

test('the caster level stops at 1, or by another ruling the spell fizzles', async () => {
  const line = 'Marlee casts shield wildly faces 1 1 2 2';
  expect((await marlee(line, 2)).cast.casterLevel).toBe(1);
  expect((await marlee(`rule surges stop at caster level 1 off\n${line}`, 3)).cast.lost).toBe(true);
});

test('points return with a night’s rest and not with a recovery; without one, a surge costs Wisdom that fades by the day', async () => {
  const surge = 'Marlee casts shield wildly faces 4 4 4 4';
  const scene = await marlee(`${surge}\n${surge}\nMarlee recovers\n${surge}\n${surge}`);
  expect(Object.keys(conditions(scene, 'Marlee'))).toEqual(['−4 Wis']);
  expect(foresee(scene, 'Marlee casts shield wildly faces 4 4 3 1').question.bonus).toBe(4 - 3);
  const rested = await scene.more(`rest 24h\n${surge}`);
  expect([Object.keys(conditions(rested, 'Marlee')), last(rested, 'WildPointsUsed').amount]).toEqual([
    ['−3 Wis'],
    1,
  ]);
});

test('she is helpless while the penalty equals her Wisdom', async () => {
  const surge = 'Marlee casts light wildly faces 4 4 4 4';
  const scene = await marlee(`set Marlee wis 2\n${surge}\n${surge}\n${surge} anyway`);
  await expect(scene.more('Marlee casts light')).rejects.toThrow('helpless');
  expect((await scene.more('wait 1 day\nMarlee casts light')).cast.spell).toBe('light');
});

test('a point needs the feat and an arcane spell', async () => {
  const scene = await marlee('add Odo cleric 5 wis 16');
  await expect(scene.more('Odo casts bless wildly')).rejects.toThrow(/Wild Magic Student.*arcane/);
});

const has = (expected) => (scene) => expect(conditions(scene, 'Marlee')).toEqual(expected);
const dealt = (expected) => (scene) => expect(last(scene, 'AmountDealt')).toMatchObject(expected);
const cast = (expected) => (scene) => expect(scene.cast).toMatchObject(expected);
const lasts =
  (seconds) =>
  ({ state }) =>
    expect(state.effects[0].endsAt).toBe(seconds);
const narrated = (scene) => expect(last(scene, 'RowRolled').narrated).toBe(true);

// The dice are 6, 6, 6, so her spells have caster level 9, while what a row copies has her own 5.
const ROWS = [
  [1, 'fireball', cast({ lost: true })],
  [3, 'web', dealt({ dice: '2d6', to: 'Marlee' })],
  [6, 'slow on orc saves 20', has({ slowed: 54 })],
  [8, 'web', has({ '−1 Con': 86_400 })],
  [10, 'web', has({ dazed: 6 })],
  [
    13,
    'slow on orc catching imp saves 2',
    (scene) => expect(conditions(scene, 'imp')).toEqual({ slowed: 54 }),
  ],
  [16, 'web', has({ 'unable to cast': 6 })],
  [19, 'web', has({ blinded: 6 })],
  [22, 'web', has({ deafened: 60 })],
  [25, 'web', has({ slowed: 30 })],
  [28, 'fireball', dealt({ halved: true })],
  [32, 'shield', lasts(5 * 60)],
  [36, 'fireball', cast({ saveDC: 15 })],
  [40, 'web', has({ sickened: 30 })],
  [43, 'web', has({ 'outlined in faerie fire': 6 })],
  [47, 'web', narrated],
  [51, 'fireball row 2', dealt({ energy: 'cold' })],
  [57, 'web', narrated],
  [61, 'web', ({ said }) => expect(said).toContain('Range 380 ft')],
  [65, 'web row 7', has({ '7 temporary hp': 3600 })],
  [69, 'fireball', cast({ saveDC: 19 })],
  [73, 'web', has({ blurred: 5 * 60 })],
  [77, 'shield', lasts(18 * 60)],
  [81, 'web', cast({ casterLevel: 11 })],
  [85, 'web row 9', dealt({ kind: 'healing', total: 14 })],
  [88, 'web', has({ hasted: 30 })],
  [91, 'fireball damage 30', dealt({ total: 45 })],
  [94, 'web', ({ state }) => expect(Object.values(state.creatures)[0].wildPointsUsed).toBe(0)],
  [97, 'fireball', dealt({ total: 54 })],
  [99, 'fireball', ({ marlee }) => expect(piles(marlee)).toBe('9 / 0 / 0')],
];

test.each(ROWS)('the greater surge from %i does its work on %s', async (roll, line, check) => {
  const [spell, ...dice] = line.split(/ (?=row|damage|catching|saves)/);
  check(
    await marlee(
      `Marlee casts ${spell} wildly faces 6 6 6 1 will save 20 greater surge ${roll} ${dice.join(' ')}`,
    ),
  );
});

test('those are all of its rows, and one that does not suit the spell comes to nothing', async () => {
  expect(GREATER.table.rows.map(({ low }) => low)).toEqual(ROWS.map(([low]) => low));
  const scene = await marlee('Marlee casts web wildly faces 6 6 6 1 will save 20 greater surge 51');
  expect([all(scene, 'RowRolled'), scene.entry.answers.length]).toMatchObject([
    [{ unfit: 'the spell deals no energy damage' }],
    3,
  ]);
});
