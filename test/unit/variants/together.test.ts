/** Each pair of systems. Those of overclocking with limited magic, fumbles and points, and of spell attack rolls with criticals and fumbles, are in their own files. */
import { expect, test } from 'vitest';
import { presentScoreOf } from '@shared/rules/cast/abilities';
import { piles } from '../../support/play';
import { all, asked, conditions, last, oddsOf, traced, under } from './scene';

const ANA = 'add Ana wizard 10 int 18 spellcraft 12 wild magic student 5 overcasting will 4';
const both = (rules, script = '') => under(rules, `${ANA}\n${script}`);

test('limited magic and spell attack rolls: the bonus is the table’s DC less 10', async () => {
  expect(
    last(await both('limited magic, spell attack rolls', 'Ana casts fireball on orc'), 'SpellAttackRolled')
      .bonus,
  ).toBe(4);
});

test('limited and wild magic: surges and the boost check use her own level, and a boosted Heighten raises the table’s', async () => {
  const scene = await both(
    'limited magic, wild magic',
    'Ana casts fireball boosted heightened 5 boost 13 surge 20',
  );
  expect([last(scene, 'BoostChecked'), scene.cast, scene.state.reminders[0].endsAt]).toMatchObject([
    { bonus: 10, dc: 23 },
    { casterLevel: 9, saveDC: 17 },
    600,
  ]);
});

test('limited magic and a 4d6 surge: the modifier adds to the minimum, and a greater surge uses her own level', async () => {
  const scene = await both(
    'limited magic, wild surges',
    'Ana casts fireball wildly faces 5 5 4 1 will save 20 greater surge 73',
  );
  expect([scene.cast.casterLevel, conditions(scene, 'Ana')]).toEqual([7, { blurred: 600 }]);
});

test('limited magic and points: the lower caster level, the usual pool, and Overcasting as Heighten', async () => {
  const scene = await both('limited magic', 'Ana casts fireball overcast 2');
  expect(scene.cast).toMatchObject({ casterLevel: 9, saveDC: 17 });
  expect((await scene.more('adjust Ana ncl 6\nAna casts fireball anyway')).cast.casterLevel).toBe(4);
  expect((await both('limited magic')).ana).toMatchObject({ pool: 14, cap: 5 });
});

test('limited magic with criticals, fumbles and wounds: its lower DC makes fewer and milder criticals and more fumbles', async () => {
  const scene = await both('spell critical hits, spell fumbles, dire casting');
  const line = 'Ana casts fireball on orc';
  expect(oddsOf(scene, line)).toMatchObject({ critical: 4, fumble: 1 });
  const limited = await scene.more(`rule limited magic on\n${line} saves 1 confirm 2`);
  expect([oddsOf(limited, line), last(limited, 'WoundSuffered').severity]).toMatchObject([
    { critical: 3.25, fumble: 1.75 },
    'moderate',
  ]);
});

test('overclocking’s +2 DC counts for the attack roll, the confirmation and the wound', async () => {
  const scene = await both(
    'overclocked spells, spell attack rolls, spell critical hits, dire casting',
    'set orc ref 3\nAna casts fireball on orc overclocked dc spellcraft 11 attack 20 confirm 5',
  );
  expect([
    last(scene, 'SpellAttackRolled').bonus,
    last(scene, 'ThreatRolled').confirmed,
    last(scene, 'WoundSuffered').severity,
  ]).toEqual([9, true, 'serious']);
});

test('overclocking comes before a boost, which is not tried when it fails, and is never Quicken', async () => {
  const scene = await both('overclocked spells, wild magic');
  const line = 'Ana casts shield overclocked boosted extended spellcraft';
  expect([asked(scene, `${line} 15`), asked(scene, `${line} 4`)]).toEqual([
    ['spellcraft', 'boost', 'surge'],
    ['spellcraft'],
  ]);
  await expect(scene.more('Ana casts shield overclocked boosted quickened')).rejects.toThrow('swift action');
});

test('a failed overclocking in a wild zone is a mishap and no surge', async () => {
  const scene = await both('overclocked spells, wild magic', 'zone well\nAna enters well');
  for (const row of [6, 3])
    expect(asked(scene, `Ana casts fireball overclocked spellcraft 1 mishap ${row}`)).not.toContain('surge');
});

test('overclocking, a 4d6 surge and Overcasting add up, and the DC ignores the last', async () => {
  const scene = await both(
    'overclocked spells, wild surges',
    'Ana casts fireball overclocked wildly overcast 1 spellcraft 11 faces 4 4 4 4',
  );
  expect([scene.cast.casterLevel, traced(scene, 'Overclocking DC')]).toEqual([14, 23]);
});

test('both kinds of surge can fire, a zone can force the 4d6 for free, and one table is rolled only once', async () => {
  const scene = await both('wild magic, wild surges', 'zone well\nAna enters well');
  const line = 'Ana casts shield wildly faces 6 6 6 6 will save 20 greater surge 47';
  expect(asked(scene, line)).toEqual(['faces', 'will', 'greater', 'surge']);
  expect(asked(await scene.more('attach wild magic surge to greater surges'), line)).toEqual([
    'faces',
    'will',
    'greater',
  ]);
  const forced = await scene.more('zone well 4d6\nAna casts shield faces 4 4 4 4');
  expect([forced.cast.casterLevel, all(forced, 'WildPointsUsed'), all(forced, 'SurgeRolled')]).toEqual([
    11,
    [],
    [],
  ]);
});

test('a surge and a fumble on the surge table both stand', async () => {
  const scene = await both(
    'wild magic, spell fumbles, wild fumbles',
    'Ana casts fireball on orc forced surge surge 96 saves 20 confirm 20 fumble 18',
  );
  expect(conditions(scene, 'Ana')).toEqual({ hasted: 30, sickened: 30 });
});

test('what a surge does allows no save, so it is never critical and leaves no wound', async () => {
  const scene = await both('wild magic, spell attack rolls, spell critical hits, dire casting');
  expect(asked(scene, 'Ana casts fireball forced surge surge 21')).toEqual(['surge', 'damage']);
});

test('wild magic and points', async () => {
  const wild = (script) => both('wild magic, caster fatigue', script);
  const refunded = await wild('Ana casts fireball overcast 1 forced surge surge 100');
  expect([refunded.ana.spent, refunded.ana.negativeLevels]).toEqual([0, 1]);
  expect(piles((await wild('Ana casts cone of cold boosted extended boost 20 surge 96 anyway')).ana)).toBe(
    '9 / 0 / 5',
  );
  expect(piles((await wild('Ana casts shield forced surge surge 98\nwait 19 min')).ana)).toBe('13 / 1 / 0');
  expect(piles((await wild('Ana casts fireball forced surge surge 55')).ana)).toBe('11 / 0 / 3');
  expect((await wild('adjust Ana ncl +1\nAna casts shield forced surge surge 30')).ana).toMatchObject({
    fatigue: 'fresh',
    negativeLevels: 1,
  });
  expect(piles((await wild('Ana casts shield\nAna surges 15')).ana)).toBe('13 / 1 / 0');
  expect(piles((await wild('Ana casts shield\nAna loses shield dispelled surge 96')).ana)).toBe('13 / 0 / 1');
});

test('a 4d6 surge changes only the spell, while its Wisdom penalty lowers a pool that hangs on Wisdom', async () => {
  const scene = await both('wild surges', 'Ana casts fireball wildly faces 1 1 2 2');
  expect(scene.ana).toMatchObject({ casterLevel: 10, pool: 14, cap: 5 });
  expect(
    (await scene.more('add Odo wizard 5 wis 16 key wis\nOdo casts light wildly faces 4 4 4 4 anyway')).odo
      .pool,
  ).toBe(5 + 2);
});

test('the caster rolls the greater surge’s Will save herself, and it is never critical or a fumble', async () => {
  const scene = await both('wild surges, spell attack rolls, spell critical hits, spell fumbles');
  const line = 'Ana casts shield wildly faces 6 6 6 6 will save';
  expect([asked(scene, `${line} 1`), asked(scene, `${line} 20`)]).toEqual([
    ['faces', 'will'],
    ['faces', 'will', 'greater'],
  ]);
});

test('a critical hit and a fumble both happen, unless the fumble takes the spell away', async () => {
  const line = 'Ana casts fireball on orc, imp saves 1, 20 confirm 20';
  const scene = await both('spell critical hits, spell fumbles', `${line}, 2 fumble 9`);
  expect([all(scene, 'SpellDoubled').length, conditions(scene, 'Ana')]).toEqual([1, { dazed: 6 }]);
  expect(asked(scene, `${line} fumble 4`)).toEqual(['save', 'save', 'confirm', 'fumble', 'row']);
});

test('a critical hit and a wound share one confirmation, and the wound remembers the doubled damage', async () => {
  const scene = await both(
    'spell critical hits, dire casting',
    'Ana casts cone of cold on orc saves 1 confirm 2 damage 30 extra 25',
  );
  expect([all(scene, 'ThreatRolled').length, scene.state.conditions[0].wound]).toEqual([
    1,
    { kind: 'cold', severity: 'serious', damage: 55 },
  ]);
});

test('a wound is as bad from either side of the die, with exact odds too', async () => {
  for (const [save, severity] of [
    [6, 'moderate'],
    [7, 'mild'],
  ]) {
    for (const [rules, roll] of [
      ['', 'saves 1 confirm 1'],
      [', spell attack rolls', 'attack 20 confirm 20'],
      [', spell attack rolls, exact odds', 'attack 20 confirm 20'],
    ]) {
      const scene = await both(
        `dire casting${rules}`,
        `set orc ref ${save}\nAna casts fireball on orc ${roll}`,
      );
      expect(last(scene, 'WoundSuffered').severity).toBe(severity);
    }
  }
});

test('backlash and a redirected spell leave no wound', async () => {
  const scene = await both(
    'spell fumbles, dire casting',
    'Ana casts fireball on orc saves 20, 1 confirm 20 fumble 2',
  );
  expect([last(scene, 'SaveRolled'), scene.state.conditions]).toMatchObject([{ target: 'Ana', roll: 1 }, []]);
});

test('a wound and fatigue add up, and rest clears only the fatigue', async () => {
  const strength = ({ state }) => presentScoreOf(state, Object.values(state.creatures)[0], 'str');
  const scene = await both('dire casting, caster fatigue', 'Ana suffers moderate cold\nadjust Ana ncl +1');
  expect([strength(scene), strength(await scene.more('rest'))]).toEqual([6, 8]);
});

test('a sonic wound’s deafness can lose a spell, which sets off no surge', async () => {
  const scene = await both(
    'dire casting, wild magic',
    'zone well\nAna enters well\nAna suffers mild sonic\nAna casts shield failure 20',
  );
  expect([scene.cast.lost, all(scene, 'SurgeRolled')]).toEqual([true, []]);
});
