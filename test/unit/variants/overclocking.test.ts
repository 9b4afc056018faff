import { expect, test } from 'vitest';
import { piles } from '../../support/play';
import { all, asked, conditions, last, traced, under } from './scene';

const ANA = 'add Ana wizard 10 int 18 slots spellcraft 12';
const overclocked = (script, rules = '') => under(`overclocked spells${rules}`, script);

test.each([
  [ANA, 'fireball overclocked cl spellcraft 11', 23, { casterLevel: 12, saveDC: 17 }],
  [ANA, 'fireball overclocked dc spellcraft 11', 23, { casterLevel: 10, saveDC: 19 }],
  [
    'add Ana bard 10 cha 18 slots spellcraft 12',
    'slow overclocked spellcraft 13',
    25,
    { casterLevel: 12, saveDC: 17 },
  ],
  [ANA, 'daze overclocked spellcraft 1+15', 16, { casterLevel: 12, saveDC: 14 }],
  ['add Ana sorcerer 10 cha 18 slots', 'fireball overclocked spellcraft 20', 24, { casterLevel: 12 }],
  [ANA, 'empowered fireball overclocked spellcraft 11', 23, { casterLevel: 12 }],
  [ANA, 'fireball heightened 4 overclocked spellcraft 14', 26, { casterLevel: 12, saveDC: 18 }],
])('%s casts %s against DC %i', async (caster, line, dc, cast) => {
  const scene = await overclocked(`${caster}\nAna casts ${line}`);
  expect(traced(scene, 'Overclocking DC')).toBe(dc);
  expect(scene.cast).toMatchObject(cast);
});

test('failing by 4 loses the spell and its slot, and failing by 5 is a mishap too', async () => {
  const scene = await overclocked(ANA);
  expect(asked(scene, 'Ana casts fireball overclocked spellcraft 7')).toEqual(['spellcraft']);
  expect(asked(scene, 'Ana casts fireball overclocked spellcraft 6')).toEqual(['spellcraft', 'fumble']);
  const failed = await scene.more('Ana casts fireball overclocked spellcraft 7');
  expect([failed.cast.lost, failed.ana.slots[3]]).toEqual([true, scene.ana.slots[3] - 1]);
});

test('a natural 20 is no success by itself', async () => {
  expect((await overclocked(`${ANA}\nAna casts fireball overclocked spellcraft 20+0`)).cast.lost).toBe(true);
});

test('a mishap is one of the first seven fumbles, rolled again on 8 to 10', async () => {
  const scene = await overclocked(
    `${ANA}\nAna casts fireball overclocked spellcraft 1 mishap 9, 8, 1 row 10`,
  );
  expect(all(scene, 'RowRolled')).toMatchObject([{ title: 'mishap', result: 1 }]);
  expect([last(scene, 'AmountDealt'), conditions(scene, 'Ana')]).toMatchObject([
    { dice: '3d6', to: 'Ana' },
    {},
  ]);
});

test('mishaps 2, 3, 4 and 7 set the spell off without the bonus; the others leave it lost', async () => {
  for (const row of [1, 2, 3, 4, 5, 6, 7]) {
    const { cast } = await overclocked(
      `${ANA}\nAna casts fireball on orc overclocked spellcraft 1 mishap ${row}`,
    );
    expect([cast.lost, cast.casterLevel]).toEqual(
      [2, 3, 4, 7].includes(row) ? [undefined, 10] : [true, undefined],
    );
  }
});

test('it is not for a quickened spell, an item, or a campaign without the rule', async () => {
  const scene = await overclocked(`${ANA}\ngive Ana wand of shield`);
  await expect(scene.more('Ana casts quickened shield as wizard overclocked')).rejects.toThrow(
    'swift action',
  );
  await expect(scene.more('Ana uses shield overclocked')).rejects.toThrow('own spell');
  await expect(scene.more('rule overclocked spells off\nAna casts web overclocked')).rejects.toThrow(
    'is off',
  );
});

test('with limited magic it gives her full caster level and score, no +2, and never less than the table', async () => {
  const scene = await overclocked(
    `${ANA}\nAna casts fireball overclocked dc spellcraft 11`,
    ', limited magic',
  );
  expect(scene.cast).toMatchObject({ casterLevel: 10, saveDC: 17 });
  expect(
    (await scene.more('add Pal paladin 4 cha 14 slots\nPal casts bless overclocked spellcraft 20')).cast
      .casterLevel,
  ).toBe(4);
});

test('with fumbles, the fumble table replaces the mishap, unconfirmed; and the surge table if that is in use', async () => {
  const scene = await overclocked(
    `${ANA}\nAna casts fireball overclocked spellcraft 1 fumble 10`,
    ', spell fumbles',
  );
  expect(Object.keys(conditions(scene, 'Ana'))).toEqual(['−1 Con']);
  const wild = await scene.more(
    'rule wild fumbles on\nAna casts fireball overclocked spellcraft 1 fumble 18',
  );
  expect(conditions(wild, 'Ana')).toHaveProperty('sickened');
});

test('with Magic Points, a failure makes the points spent', async () => {
  expect(
    piles((await overclocked('add Ana wizard 7 int 18\nAna casts haste overclocked spellcraft 5')).ana),
  ).toBe('8 / 0 / 3');
});
