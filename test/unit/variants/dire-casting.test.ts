import { expect, test } from 'vitest';
import { presentScoreOf } from '@shared/rules/cast/abilities';
import { all, asked, conditions, ILSE, last, under } from './scene';

const dire = (script) =>
  under(
    'dire casting',
    `${ILSE}\nadd Odo cleric 6 wis 16\nadd Tam str 14 dex 14 ref 0 fort 0 will 0\n${script}`,
  );
const score = ({ state }, ability) => presentScoreOf(state, Object.values(state.creatures)[2], ability);
const SEVERITIES = [
  ['mild', '−1'],
  ['moderate', '−2'],
  ['serious', '−4'],
];

test.each(SEVERITIES)('a %s wound of each kind is worth %s', async (severity, penalty) => {
  const effect = async (kind, edition = 'pathfinder') =>
    last(await under('dire casting', `campaign ${edition}\norc suffers ${severity} ${kind}`), 'WoundSuffered')
      .effect;
  for (const kind of ['fire', 'acid'])
    expect(await effect(kind)).toBe(`scarred, ${penalty} to Charisma-based skills`);
  expect(await effect('cold')).toBe(`${penalty} Str`);
  expect(await effect('lightning')).toBe(`${penalty} Dex`);
  expect(await effect('sonic', '3.5')).toBe(
    `deafened, and ${penalty} to Balance, Climb, Jump, Move Silently, Ride and Tumble`,
  );
  expect(await effect('sonic')).toBe(`deafened, and ${penalty} to Acrobatics, Climb, Ride and Stealth`);
  expect(await effect('force wound wound piercing')).toBe(`as a ${severity} piercing critical`);
  expect(await effect('negative energy wound wound slashing')).toBe(`as a ${severity} slashing critical`);
});

test.each([
  [12, undefined],
  [11, 'mild'],
  [7, 'mild'],
  [6, 'moderate'],
  [2, 'moderate'],
  [1, 'serious'],
])('a confirmed 1 with a bonus of %i against DC 17 is %s', async (bonus, severity) => {
  const scene = await dire(`Ilse casts fireball on Tam saves 1+${bonus} confirm 1`);
  expect(last(scene, 'WoundSuffered')?.severity).toBe(severity);
});

test('the GM can rule another severity, or none', async () => {
  const ruled = async (word) =>
    last(await dire(`Ilse casts fireball on Tam saves 1 confirm 1 severity ${word}`), 'WoundSuffered')
      ?.severity;
  expect([await ruled('mild'), await ruled('none')]).toEqual(['mild', undefined]);
});

test('it needs a save, hit point damage, and a confirmed natural 1', async () => {
  const scene = await dire('');
  for (const line of ['magic missile on Tam', 'web on Tam saves 1', 'fireball on Tam saves 2'])
    expect(asked(scene, `Ilse casts ${line}`)).not.toContain('confirm');
  expect(asked(scene, 'Ilse casts fireball on Tam saves 1 confirm 17')).not.toContain('severity');
  expect(
    asked(await scene.more('rule wounds are confirmed off'), 'Ilse casts fireball on Tam saves 1'),
  ).toContain('severity');
});

test('any save will do, and the kind is the spell’s energy', async () => {
  const kind = async (line) => last(await dire(`${line} saves 1 confirm 1 anyway`), 'WoundSuffered').kind;
  expect(await kind('Ilse casts shout on Tam')).toBe('sonic');
  expect(await kind('Ilse casts lightning bolt on Tam')).toBe('lightning');
  expect(await kind('Ilse casts cone of cold on Tam')).toBe('cold');
  expect(await kind('Odo casts flame strike on Tam')).toBe('fire');
  expect(await kind('Odo casts inflict light wounds on Tam attack 15')).toBe('negative energy');
});

test.each([
  ['serious', 14, 19, 10, false],
  ['mild', 14, 18, 13, false],
  ['mild', 15, 18, 14, true],
  ['mild', 10, 20, 9, false],
])(
  '%s lightning on Dex %i: a %i is checked with the new score',
  async (severity, dex, roll, after, holds) => {
    const scene = await dire(`set Tam dex ${dex}\nTam suffers ${severity} lightning dexterity ${roll}`);
    expect([score(scene, 'dex'), last(scene, 'GripChecked').success]).toEqual([after, holds]);
  },
);

test('fire, acid and sound expose an item, which saves at the same penalty', async () => {
  const scene = await dire('Ilse casts fireball on Tam saves 1 confirm 1 item cloak item save 19');
  expect(last(scene, 'ItemExposed')).toMatchObject({
    item: 'cloak',
    penalty: -4,
    check: { bonus: -4, dc: 17, success: false },
  });
  expect(last(await dire('Ilse casts shout on Tam saves 1+12 confirm 1'), 'ItemExposed')).toMatchObject({
    penalty: -1,
    fragile: true,
  });
  expect(all(await dire('Ilse casts lightning bolt on Tam saves 1 confirm 1'), 'ItemExposed')).toEqual([]);
});

test('only the worst wound of a kind counts, kinds add up, and a score stops at 1', async () => {
  const scene = await dire('Tam suffers moderate cold\nTam suffers mild cold\nTam suffers mild lightning');
  expect([score(scene, 'str'), score(scene, 'dex')]).toEqual([12, 13]);
  expect(score(await scene.more('Tam suffers serious cold'), 'str')).toBe(10);
  expect(score(await scene.more('set Tam str 3'), 'str')).toBe(1);
});

test('a wound outlasts rest, and heals when healing equals the hit or is aimed at it; deafness goes with it', async () => {
  const scene = await dire(
    'Ilse casts shout on Tam saves 1 confirm 1 damage 12\nrest 30 days\nOdo casts cure light wounds on Tam healing 6',
  );
  expect(Object.keys(conditions(scene, 'Tam'))).toEqual(['serious sonic wound', 'deafened']);
  expect(conditions(await scene.more('Odo casts cure light wounds on Tam healing 7'), 'Tam')).toEqual({});
  expect(
    conditions(
      await scene.more('Tam suffers mild fire 50\nOdo casts cure light wounds on Tam mending'),
      'Tam',
    ),
  ).toEqual({});
  expect(conditions(await scene.more('Tam suffers mild cold\nTam is healed of cold'), 'Tam')).toEqual({});
});

test('without critical hits the GM enters any extra damage', async () => {
  const { state } = await dire('Ilse casts lightning bolt on Tam saves 1 confirm 1 damage 20 extra 6');
  expect(state.conditions[0].wound.damage).toBe(26);
});
