import { expect, test } from 'vitest';
import { flawsOf } from '@shared/rules/roll-tables/coverage';
import { diceIn } from '@shared/rules/roll-tables/rolling';
import { RULEBOOK } from '@shared/rules/systems';
import { all, conditions, foresee, ILSE, last, under } from './scene';

const SALT =
  'table Salt d6: 1-3 It rains 2d6+1 frogs; 4-5 Dizzy => caster is dazed; 6 => roll on spell fumbles';
const salted = (script) => under('wild magic', `${ILSE}\n${SALT}\n${script}`);

test('every table of ours covers its dice exactly once, and no two effects share an id', () => {
  expect(RULEBOOK.tables.flatMap(flawsOf)).toEqual([]);
  expect(new Set(RULEBOOK.rowEffects.map(({ id }) => id)).size).toBe(RULEBOOK.rowEffects.length);
});

test('gaps, overlaps and rows out of reach are named', () => {
  const rows = [
    [3, 5],
    [5, 7],
    [10, 11],
    [13, 14],
  ].map(([low, high]) => ({ low, high, text: '' }));
  expect(flawsOf({ name: 'x', dice: { count: 2, sides: 6 }, rows })).toEqual([
    'No row covers 2.',
    'Several rows cover 5; the first counts.',
    'No row covers 8–9.',
    '2d6 never reaches the row 13–14.',
    'No row covers 12.',
  ]);
});

test('a zone rolls on its own table: a row’s dice are rolled, its effect is done and its link is followed', async () => {
  const scene = await salted('zone marsh table Salt\nIlse enters marsh');
  expect((await scene.more('Ilse casts light surge 2 row 7')).said).toContain(
    'It rains 2d6+1 frogs (told by the GM)',
  );
  expect(last(await scene.more('Ilse casts light surge 2 row 7'), 'RowDiceRolled').total).toBe(8);
  expect(all(await scene.more('Ilse casts light surge 6, 10'), 'SurgeRolled')[1].title).toBe('Spell fumbles');
  expect(conditions(await scene.more('Ilse casts light surge 4'), 'Ilse')).toMatchObject({ dazed: 6 });
});

test('a zone’s table comes before the caster’s, and hers before the campaign’s', async () => {
  const scene = await salted(
    'add Odo cleric 5 wis 16\nattach spell fumbles to surges\nattach Salt to surges for Ilse\nzone marsh table universal surge',
  );
  const sides = (now, line) => foresee(now, `${line} forced surge`).question.dice.sides;
  expect([sides(scene, 'Odo casts bless'), sides(scene, 'Ilse casts shield')]).toEqual([10, 6]);
  expect(sides(await scene.more('Ilse enters marsh'), 'Ilse casts shield')).toBe(100);
});

test('a zone whose table was removed asks for another, and never falls silent', async () => {
  const scene = await salted('zone marsh table Salt\nIlse enters marsh\ntable Salt off');
  expect(foresee(scene, 'Ilse casts shield').question.label).toBe(
    'The table “Salt” is gone. Which one instead?',
  );
  expect(all(await scene.more('Ilse casts shield'), 'SurgeRolled').length).toBeGreaterThan(0);
});

test('editing one of ours changes this campaign alone, from then on', async () => {
  const scene = await salted(
    'Ilse surges 79\ntable wild magic surge: 79 Every candle gutters\nIlse surges 79\nIlse surges 80',
  );
  expect(scene.log.slice(-4).map((line) => /Knock|candle/.exec(line)?.[0])).toEqual([
    'Knock',
    undefined,
    'candle',
    'Knock',
  ]);
  expect((await salted('Ilse surges 79')).said).toContain('Knock');
  expect((await scene.more('table wild magic surge off\nIlse surges 79')).said).toContain('Knock');
});

test('a roll that falls in a gap says so, and tables that link in a ring come to an end', async () => {
  expect((await salted('table Holes d6: 1 One\nroll on Holes result 4')).said).toContain(
    'The table has no row for this',
  );
  expect(
    (await salted('table Ring d2: 1-2 Again\ntable Ring: 1-2 => roll on Ring\nroll on Ring')).said,
  ).toContain('links are followed 5 deep');
});

test('dice are found in a row’s text, and other numbers are left alone', () => {
  expect(
    diceIn('Takes 2d6 + 3, then d4-1 rounds, 1d% gp; 3 days, add6, d0').map(({ label }) => label),
  ).toEqual(['2d6+3 (roll 1)', '1d4−1 (roll 2)', '1d100 (roll 3)']);
});

test('a correction that takes a table’s edit away leaves a later surge as it was played', async () => {
  const scene = await salted('table wild magic surge: 10 Bells ring\nIlse surges 10');
  const { said, state } = await scene.more(`void ${scene.entries.length - 1} anyway`);
  expect([said.includes('Bells ring'), state.conditions]).toEqual([true, []]);
});

test('dice that a row multiplies are told multiplied', async () => {
  const { said } = await salted('table Loot d2: 1-2 A gem of 2d6×10 gp\nroll on Loot result 1 row 7');
  expect(said).toContain('2d6: 7, times 10 is 70');
  expect(diceIn('2d6x10gp, (1d4+1) × 1,000 sp, 1d4 x 1d6').map(({ times }) => times)).toEqual([
    10,
    1000,
    undefined,
    undefined,
  ]);
});
