import { expect, test } from 'vitest';
import { last, under } from './scene';

const limited = (script) => under('limited magic', script);
const DCS = [10, 11, 13, 14, 16, 17, 19, 20, 22, 23];
const NINE = [1, 1, 3, 5, 7, 9, 11, 13, 15, 17];

test.each([
  ['wizard', NINE],
  ['cleric', NINE],
  ['druid', NINE],
  ['sorcerer', [1, 1, 4, 6, 8, 10, 12, 14, 16, 18]],
  ['bard', [1, 1, 4, 7, 10, 13, 16]],
  ['paladin', [null, 4, 7, 10, 13]],
  ['ranger', [null, 4, 7, 10, 13]],
])('a %s casts at the table’s caster level and DC, and is stopped at a blank cell', async (name, levels) => {
  const scene = await limited(`add Ana ${name} 20 int 22 wis 22 cha 22 slots`);
  for (const [level, saveDC] of DCS.entries()) {
    const cast = scene.more(`Ana casts gleam${level} level ${level} instant`);
    if (levels[level]) expect((await cast).cast).toMatchObject({ casterLevel: levels[level], saveDC });
    else await expect(cast).rejects.toThrow('The limited magic table gives');
  }
});

test('fireball heightened to 5th has DC 17 and 9d6, and its dice stop at 10', async () => {
  const scene = await limited('add Ana wizard 20 int 22 slots\nAna casts fireball heightened 5');
  expect(scene.cast).toMatchObject({ casterLevel: 9, saveDC: 17 });
  expect(last(scene, 'AmountDealt').dice).toBe('9d6');
  expect(last(await scene.more('Ana casts fireball heightened 9'), 'AmountDealt').dice).toBe('10d6');
});

test('no other metamagic raises the caster level or the DC', async () => {
  const { cast } = await limited('add Ana wizard 20 int 22 slots\nAna casts empowered fireball');
  expect(cast).toMatchObject({ casterLevel: 5, saveDC: 14 });
});

test('a sorcerer’s wand casts as any wand does, and is priced at the minimum caster level', async () => {
  const scene = await limited('add Ana sorcerer 12 cha 22 slots\ngive Ana wand of fireball cl 10');
  expect(last(scene, 'ItemPriced').price).toBe(11_250);
  expect((await scene.more('Ana uses fireball')).cast).toMatchObject({ casterLevel: 5, saveDC: 14 });
});

test('a paladin’s potion or scroll goes by the cleric’s spell level', async () => {
  const scene = await limited('add Ana paladin 8 cha 16 slots\ngive Ana potion of lesser restoration');
  expect(last(scene, 'ItemPriced').price).toBe(300);
  expect((await scene.more('Ana uses lesser restoration')).cast).toMatchObject({ casterLevel: 3, level: 2 });
  expect(last(await scene.more('give Ana scroll of light'), 'ItemPriced').price).toBe(12.5);
});

test('a spell-like ability is limited and a supernatural one is not', async () => {
  const scene = await limited(
    'add Efreet cha 20\ngive Efreet spell-like fireball cl 11\ngive Efreet supernatural fear cl 11',
  );
  expect((await scene.more('Efreet uses fireball')).cast).toMatchObject({ casterLevel: 5, saveDC: 14 });
  expect((await scene.more('Efreet uses fear')).cast).toMatchObject({ casterLevel: 11, saveDC: 20 });
});

test('the spell’s rolls use the minimum, and concentration her own level', async () => {
  const scene = await limited(
    'add Ana wizard 12 int 18 slots\nAna casts fireball on drow sr 15 defensively concentration 20 resistance 10',
  );
  expect(last(scene, 'ResistanceChecked').bonus).toBe(5);
  expect(last(scene, 'ConcentrationChecked').bonus).toBe(16);
});

test('Spell Focus adds on top; the suggested changes double it and halve the saving throw feats', async () => {
  const scene = await limited(
    'add Ana wizard 12 int 18 slots spell focus evocation\nadd Tam ref 6 lightning reflexes\nAna casts fireball on Tam',
  );
  expect(last(scene, 'SaveRolled')).toMatchObject({ dc: 15, bonus: 6 });
  expect(
    last(await scene.more('rule limited magic feats on\nAna casts fireball on Tam'), 'SaveRolled'),
  ).toMatchObject({ dc: 16, bonus: 5 });
});

test('a class can be given its own minimums', async () => {
  const scene = await limited(
    'add Ana paladin 20 cha 22 slots\nminimums paladin -/1/4/7/10\nAna casts bless',
  );
  expect(scene.cast.casterLevel).toBe(1);
  expect((await scene.more('minimums paladin off\nAna casts bless')).cast.casterLevel).toBe(4);
});

test('one caster can be let off the rule, and follow the campaign again', async () => {
  const scene = await limited(
    'add Ana wizard 9 int 18\nadd Bo wizard 9 int 18\nrule limited magic off for Ana\nAna casts fireball\nBo casts fireball\nrule limited magic default for Ana\nAna casts fireball',
  );
  expect(scene.casts.map(({ casterLevel }) => casterLevel)).toEqual([9, 5, 5]);
  await expect(scene.more('rule free cantrips off for Ana')).rejects.toThrow('the same for everyone');
});
