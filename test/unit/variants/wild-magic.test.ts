import { expect, test } from 'vitest';
import { piles } from '../../support/play';
import { all, asked, conditions, foresee, ILSE, last, under } from './scene';

const wild = (script) => under('wild magic', `${ILSE}\nadd Odo cleric 6 wis 16\nzone the altar\n${script}`);

test('only a caster who stands in the zone surges, with a spell, an item or a spell-like ability', async () => {
  const scene = await wild(
    'give Ilse wand of shield\ngive Ilse spell-like fly\ngive Ilse supernatural fear\nIlse enters the altar',
  );
  for (const line of ['Ilse casts web', 'Ilse uses shield', 'Ilse uses fly'])
    expect(asked(scene, line)).toContain('surge');
  for (const line of ['Ilse uses fear', 'Odo casts bless on Ilse'])
    expect(asked(scene, line)).not.toContain('surge');
  expect(asked(await scene.more('Ilse leaves the altar'), 'Ilse casts web')).not.toContain('surge');
});

test('three targets in a wild zone are one cost and one surge', async () => {
  const scene = await wild(
    'Ilse, orc, goblin, Odo enter the altar\nIlse casts fireball on orc, goblin, Odo surge 96',
  );
  expect([all(scene, 'SurgeRolled').length, piles(scene.ilse)]).toEqual([1, '8 / 0 / 3']);
});

test('a typed 00 is 100 and 07 is 7, 101 is turned down, and one roll asks once', async () => {
  const scene = await wild('Ilse enters the altar');
  expect(last(await scene.more('Ilse casts light surge 00'), 'SurgeRolled').result).toBe(100);
  expect(last(await scene.more('Ilse casts light surge 07'), 'SurgeRolled').result).toBe(7);
  await expect(scene.more('Ilse casts light surge 101')).rejects.toThrow('1 to 100, not 101');
  expect(asked(scene, 'Ilse casts shield')).toEqual(['surge']);
});

test('a failed concentration check surges: rows on the spell go to the universal table, and 100 refunds it', async () => {
  const lost = (dice) => wild(`Ilse casts fireball on orc defensively concentration 1 surge ${dice}`);
  expect(conditions(await lost('45'), 'orc')).toEqual({ invisible: 6 });
  for (const roll of [5, 11, 21, 98, 99])
    expect(all(await lost(`${roll} universal 50`), 'SurgeRolled')[0].unfit).toBe('the spell is lost');
  expect([piles((await lost('96')).ilse), piles((await lost('100')).ilse)]).toEqual([
    '8 / 0 / 3',
    '11 / 0 / 0',
  ]);
  expect(
    asked(await wild('rule concentration surges off'), 'Ilse casts web defensively concentration 1'),
  ).toEqual(['concentration']);
});

test('a counterspell surges on the countered caster, once even in a zone', async () => {
  const line = 'Ilse casts fireball countered by Odo with dispel magic check 20';
  expect(conditions(await wild(`${line} surge 3`), 'Ilse')).toEqual({ slowed: 30 });
  expect(all(await wild(`Ilse, Odo enter the altar\n${line} surge 3`), 'SurgeRolled')).toHaveLength(1);
  expect(conditions(await wild(`rule subjects surge off\n${line} surge 3`), 'Odo')).toEqual({ slowed: 30 });
  expect(asked(await wild(''), line.replace('20', '1'))).not.toContain('surge');
});

test('each dispelled spell surges on its subject at that spell’s level, and a failed check does not', async () => {
  const scene = await under(
    'wild magic',
    `campaign 3.5\n${ILSE}\nadd Odo cleric 6 wis 16\nIlse casts mage armor on orc\nIlse casts fly on orc\nIlse casts haste on orc
    Odo casts dispel magic on orc checks 20, 20, 1 surge 1, 1`,
  );
  expect(all(scene, 'AmountDealt')).toMatchObject([
    { dice: '1d6', to: 'orc' },
    { dice: '3d6', to: 'orc' },
  ]);
});

test('a dispelled area surges on its caster, even when the dispeller is not tracked', async () => {
  expect(conditions(await wild('Ilse casts web\nIlse loses web dispelled surge 3'), 'Ilse')).toEqual({
    slowed: 30,
  });
  expect(asked(await wild('Ilse casts web'), 'Ilse loses web')).toEqual([]);
});

test.each([
  [7, 'fireball boosted empowered boost 15 surge 51', 23, 50],
  [7, 'fireball boosted empowered boost 1 surge 16', 23, 1],
  [9, 'shield boosted quickened boost 11 surge 100', 31, 89],
  [7, 'fireball boosted empowered boost 10 surge 40', 23, 34],
  [7, 'fireball boosted empowered boost 10 surge 3', 23, 1],
])('a failed boost lowers the surge by its shortfall: wizard %i, %s', async (level, line, dc, result) => {
  const scene = await wild(`set Ilse level ${level}\nIlse casts ${line}`);
  expect(last(scene, 'BoostChecked')).toMatchObject({ dc, success: false });
  expect(all(scene, 'SurgeRolled')[0].result).toBe(result);
  expect(scene.cast.lost).toBeUndefined();
});

test('a boost that works adds the feat for nothing, and still surges; a natural 20 is no success by itself', async () => {
  const scene = await wild('Ilse casts fireball boosted empowered boost 16 surge 96 damage 20');
  expect([last(scene, 'AmountDealt').total, piles(scene.ilse), conditions(scene, 'Ilse')]).toEqual([
    30,
    '8 / 0 / 3',
    { hasted: 30 },
  ]);
  expect(
    last(await scene.more('Ilse casts fireball boosted quickened boost 20 surge 99'), 'BoostChecked').success,
  ).toBe(false);
});

test('by another ruling, a failed boost loses the spell', async () => {
  const scene = await wild(
    'rule a failed boost still casts off\nIlse casts fireball boosted empowered boost 15 surge 97',
  );
  expect([scene.cast.lost, conditions(scene, 'Ilse')]).toEqual([true, { hasted: 30 }]);
});

test('a boost in a zone is one surge, with both modifiers', async () => {
  const scene = await wild(
    'zone the altar modifier +10\nIlse enters altar\nIlse casts fireball on orc boosted empowered boost 10 surge 40',
  );
  expect(all(scene, 'SurgeRolled')).toMatchObject([{ modifier: 4, result: 44 }]);
});

test('the GM can force, waive and modify a surge', async () => {
  const scene = await wild('Ilse casts shield forced surge surge modifier +30 surge 90');
  expect(last(scene, 'SurgeRolled').result).toBe(100);
  const waived = await scene.more('Ilse enters altar\nIlse casts web no surge');
  expect([waived.said.includes('The surge is waived'), all(waived, 'SurgeRolled')]).toEqual([true, []]);
});

test('a hidden surge marks all that comes of it as secret, until it is revealed', async () => {
  const scene = await wild('Ilse enters altar\nIlse casts shield hidden surge surge 3');
  expect(scene.entry.events.filter(({ secret }) => secret).map(({ type }) => type)).toEqual([
    'SurgeRolled',
    'ConditionGained',
  ]);
  expect(scene.state.conditions[0].secret).toBe(true);
  const revealed = await scene.more('reveal surge');
  expect([revealed.said, revealed.state.conditions[0].secret, revealed.state.hiddenSurges]).toEqual([
    'A surge comes to light. Ilse is slowed for 5 rounds',
    undefined,
    [],
  ]);
});

test('any creature surges at its character level, which is asked for when it is not known', async () => {
  const scene = await wild('add Grum fighter 5\nadd Ilse cleric 2 wis 12');
  expect((await scene.more('Grum surges 20')).state.reminders[0].endsAt).toBe(5 * 60);
  expect((await scene.more('Ilse surges 20')).state.reminders[1].endsAt).toBe(9 * 60);
  expect(foresee(scene, 'ogre surges 20').question.label).toBe('ogre’s character level or Hit Dice');
});

test('a caster with the rule off does not surge, and one with it on does', async () => {
  const scene = await wild('Ilse, Odo enter altar\nrule wild magic off for Ilse');
  expect([asked(scene, 'Ilse casts shield'), asked(scene, 'Odo casts bless')]).toEqual([[], ['surge']]);
});

test('a corrected surge changes what followed from it, and no later die', async () => {
  const scene = await wild('Ilse enters altar\nIlse casts fireball surge 100 damage 24');
  const corrected = await scene.more('correct last surge 10');
  expect([
    piles(corrected.ilse),
    conditions(corrected, 'Ilse'),
    last(corrected, 'AmountDealt').total,
  ]).toEqual(['8 / 0 / 3', { dazed: 6 }, 24]);
});

test('a GM’s other ways of saying it are understood, and a stray word never becomes part of a name', async () => {
  const scene = await wild('add orc\nrule overclocking on\nIlse is in the altar');
  expect(asked(scene, 'Ilse casts overclocked boosted extended shield')).toEqual([
    'spellcraft',
    'boost',
    'surge',
  ]);
  expect(foresee(scene, 'Ilse casts empowered fireball on orc boosted').draft.intent).toMatchObject({
    boost: { adjective: 'empowered' },
  });
  for (const stray of ['orc wild', 'orc in the altar', 'imp with overclock', 'imp 6d6'])
    await expect(scene.more(`Ilse casts fireball on ${stray}`)).rejects.toThrow('put it in quotes');
  expect(
    (await scene.more('everyone enters the altar\nIlse exits the altar')).state.zones[0].inside,
  ).toHaveLength(2);
});
