import { expect, test } from 'vitest';
import { FATIGUE_PENALTY } from '@shared/rules/cast/abilities';
import { piles, play } from '../../support/play';

const ILSE = 'add Ilse wizard 7 int 18 points\n';

test.each([
  ['sorcerer 5', 1, { casterLevel: 4, pool: 5, cap: 2 }],
  ['wizard 9', 2, { casterLevel: 7, pool: 7, cap: 4 }],
  ['bard 5', 1, { casterLevel: 2, pool: 2, cap: 1 }],
  ['paladin 13', 1, { casterLevel: 5, pool: 4, cap: 3 }],
  ['wizard 2 int 18', 5, { casterLevel: 0, pool: 0, cap: 0, unconscious: true }],
])('%s with %i negative levels', async (caster, levels, expected) => {
  expect((await play(`add Ash ${caster}\nadjust Ash negative levels ${levels}`)).ash).toMatchObject(expected);
});

test('by class level instead, a 5th-level bard keeps her pool and cap', async () => {
  const { ash } = await play('rule row by caster level off\nadd Ash bard 5\nadjust Ash ncl 1');
  expect(ash).toMatchObject({ casterLevel: 2, pool: 3, cap: 2 });
});

test('a shrinking pool shows as overdrawn, and running spells keep their points and length', async () => {
  const { ash, state } = await play('add Ash wizard 5\nAsh casts fly\nAsh casts web\nadjust Ash ncl 2');
  expect(ash).toMatchObject({ pool: 3, available: 0, used: 5, overdrawn: 2 });
  expect(state.effects[0].endsAt).toBe(5 * 60);
});

test.each([
  [0, 1],
  [1, 1],
  [2, 2],
  [3, 2],
  [4, 3],
  [5, 3],
  [6, 4],
  [7, 4],
  [8, 5],
  [9, 5],
])('a draining spell of level %i brings %i negative levels', async (level, levels) => {
  const { ash, cast } = await play(`add Ash wizard 20\nAsh casts rift level ${level} instant draining`);
  expect(ash.negativeLevels).toBe(levels);
  expect(cast.casterLevel).toBe(20);
});

test('draining goes by the spell’s flag and base level, and not when the spell is lost', async () => {
  const table = await play(`${ILSE}draining shield on\nIlse casts extended shield`);
  expect(table.ilse.negativeLevels).toBe(1);
  expect((await table.more('Ilse casts shield not draining')).ilse.negativeLevels).toBe(1);
  expect((await table.more('Ilse casts shield defensively concentration 1')).ilse.negativeLevels).toBe(1);
});

test('overcasting by 2 raises spell level, DC and caster level, and is paid for afterwards', async () => {
  const { ilse, cast } = await play('add Ilse wizard 5 int 16 overcasting\nIlse casts fireball overcast 2');
  expect(cast).toMatchObject({ level: 5, casterLevel: 7, saveDC: 18 });
  expect(ilse).toMatchObject({ negativeLevels: 2, casterLevel: 3, spent: 3 });
});

test('paid for at once, overcasting leaves the caster level as it was', async () => {
  const { cast } = await play(`rule overcasting pays afterwards off
    add Ilse wizard 5 int 16 overcasting
    Ilse casts fireball overcast 2`);
  expect(cast).toMatchObject({ level: 5, casterLevel: 5 });
});

test('overcasting warns without the feat, and beyond her caster level', async () => {
  await expect(play(`${ILSE}Ilse casts shield overcast 1`)).rejects.toThrow(
    'does not have the Overcasting feat',
  );
  await expect(play('add Ash wizard 2 overcasting\nAsh casts shield overcast 3')).rejects.toThrow(
    'at most 2',
  );
});

test('a caster is unconscious only when all her books are at 0', async () => {
  const table = await play('add Odo cleric 1\nadd Odo wizard 1\nOdo recovers as cleric');
  expect(table.odo.unconscious).toBe(false);
  await expect(table.more('Odo casts bless')).rejects.toThrow('caster level 0 as a cleric');
  expect((await table.more('Odo recovers as wizard anyway')).odo.unconscious).toBe(true);
  await expect(table.more('Odo casts shield')).rejects.toThrow('Odo is unconscious');
});

test('restoration removes all negative levels and fatigue, and lesser restoration none', async () => {
  const table = await play(`rule caster fatigue on\n${ILSE}add Odo cleric 9\nIlse recovers\nIlse recovers`);
  expect((await table.more('Odo casts lesser restoration on Ilse')).ilse).toMatchObject({
    negativeLevels: 2,
    fatigue: 'fatigued',
  });
  expect((await table.more('Odo casts restoration on Ilse')).ilse).toMatchObject({
    negativeLevels: 0,
    fatigue: 'fresh',
  });
});

test('with the ruling switched, restoration removes one', async () => {
  const { ilse } = await play(`rule full restoration off\n${ILSE}adjust Ilse ncl 3\nrestore Ilse`);
  expect(ilse.negativeLevels).toBe(2);
});

test('caster fatigue is off at first, and then takes one step for each event', async () => {
  expect((await play(`${ILSE}Ilse recovers`)).ilse.fatigue).toBe('fresh');
  const table = await play(`rule caster fatigue on\n${ILSE}Ilse casts fly draining`);
  expect(table.ilse.fatigue).toBe('fatigued');
  expect((await table.more('Ilse recovers')).ilse.fatigue).toBe('exhausted');
  expect((await table.more('Ilse recovers')).ilse.fatigue).toBe('exhausted');
  expect(FATIGUE_PENALTY).toEqual({ fresh: 0, fatigued: -2, exhausted: -6 });
});

test('with a step for each level, a 3rd-level draining spell exhausts', async () => {
  const { ilse } = await play(
    `rule caster fatigue on\nrule one fatigue step off\n${ILSE}Ilse casts fly draining`,
  );
  expect(ilse.fatigue).toBe('exhausted');
});

test('an evening of recovering, draining and resting', async () => {
  const table = await play(`rule caster fatigue on\n${ILSE}Ilse casts mage armor\nwait 2h
    Ilse casts haste\nIlse casts fireball\nIlse casts scorching ray\nIlse casts fireball anyway`);
  expect(table.ilse).toMatchObject({ available: 0, used: 4, spent: 8, overdrawn: 1 });
  expect(piles((await table.more('wait 7 rounds')).ilse)).toBe('0 / 1 / 11');
  expect((await table.more('Ilse recovers')).ilse).toMatchObject({
    casterLevel: 6,
    pool: 10,
    cap: 3,
    available: 9,
    used: 1,
    spent: 0,
    fatigue: 'fatigued',
  });
  expect((await table.more('Ilse casts fly draining')).ilse).toMatchObject({
    casterLevel: 4,
    pool: 8,
    cap: 2,
    available: 4,
    used: 4,
    spent: 0,
    fatigue: 'exhausted',
  });
  expect((await table.more('rest\nIlse reaches level 8')).ilse).toMatchObject({
    pool: 12,
    cap: 4,
    available: 12,
  });
});

test('a paladin too junior to cast is not knocked out by a negative level', async () => {
  expect((await play('add Ash paladin 2\nAsh recovers')).ash.unconscious).toBe(false);
});
