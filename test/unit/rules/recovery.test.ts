import { expect, test } from 'vitest';
import { piles, play } from '../../support/play';

const ILSE = 'add Ilse wizard 7 int 18 points\n';

test('recovering returns spent points and leaves used ones', async () => {
  const { ilse } = await play(`${ILSE}Ilse casts mage armor\nIlse casts fireball\nIlse recovers`);
  expect(ilse).toMatchObject({ casterLevel: 6, available: 9, used: 1, spent: 0 });
});

test('one recovery takes five minutes, and costs a 5th-level wizard her fireball', async () => {
  const { ilse, clock } = await play('add Ilse wizard 5 int 16\nadjust Ilse spent 8\nIlse recovers');
  expect(ilse).toMatchObject({ available: 7, used: 0, spent: 0, negativeLevels: 1, casterLevel: 4, cap: 2 });
  expect(clock).toBe(300);
});

test('a spell that ends during the five minutes is recovered too', async () => {
  expect(piles((await play(`${ILSE}Ilse casts haste\nIlse recovers`)).ilse)).toBe('10 / 0 / 0');
});

test('recovering together moves the clock once', async () => {
  const { ilse, odo, clock } = await play(`${ILSE}add Odo cleric 5\nIlse, Odo recover`);
  expect([ilse.negativeLevels, odo.negativeLevels, clock]).toEqual([1, 1, 300]);
});

test('an interrupted recovery returns nothing and costs nothing', async () => {
  const { ilse, clock } = await play(`${ILSE}Ilse casts fireball\nIlse recovers interrupted after 2 min`);
  expect(ilse).toMatchObject({ spent: 3, negativeLevels: 0 });
  expect(clock).toBe(120);
});

test('recovering at caster level 1 knocks a caster out, after a warning', async () => {
  expect((await play('add Ash wizard 2\nAsh recovers')).ash).toMatchObject({
    casterLevel: 1,
    unconscious: false,
  });
  await expect(play('add Ash bard 2\nAsh recovers')).rejects.toThrow('will leave Ash unconscious');
  const { ash, said } = await play('add Ash bard 2\nAsh recovers anyway');
  expect(ash).toMatchObject({ casterLevel: 0, unconscious: true });
  expect(said).toContain('Ash falls unconscious');
});

test('time unconscious is rest, and her spells run on', async () => {
  const table = await play(
    'add Ash wizard 1\nAsh casts ward level 1 for 1 day\nAsh recovers anyway\nwait 4h',
  );
  expect(table.ash.unconscious).toBe(true);
  const { ash, said } = await table.more('wait 4h');
  expect(ash).toMatchObject({ unconscious: false, casterLevel: 1, used: 1 });
  expect(said).toContain('Ash wakes');
});

test('Hidden Reserve waives the negative level once a day for each time it is taken', async () => {
  const table = await play(`rule caster fatigue on\nadd Ash wizard 1 hidden reserve 2\nAsh casts magic missile
    Ash recovers with reserve\nAsh recovers with reserve`);
  expect(table.ash).toMatchObject({ negativeLevels: 0, spent: 0, fatigue: 'fresh' });
  expect(table.clock).toBe(600);
  await expect(table.more('Ash recovers with reserve')).rejects.toThrow('no Hidden Reserve left');
  expect((await table.more('rest\nAsh recovers with reserve')).ash.negativeLevels).toBe(0);
});

test('eight hours clear negative levels and spent points, and used points stay', async () => {
  const { ilse } = await play(`add Ilse wizard 5 int 16\nIlse casts extended mage armor\nIlse casts fireball
    adjust Ilse ncl 3\nrest`);
  expect(ilse).toMatchObject({ negativeLevels: 0, casterLevel: 5, used: 2, spent: 0 });
});

test('with the ruling switched, rest leaves spent points', async () => {
  const { ilse } = await play(
    `rule rest restores points off\n${ILSE}Ilse recovers\nIlse casts fireball\nrest`,
  );
  expect(ilse).toMatchObject({ negativeLevels: 0, spent: 3 });
});

test.each([
  ['rest 7h', 3],
  ['wait 8h', 3],
  ['rest 4h\nwait 1 min\nrest 4h', 3],
  ['rest 4h\nIlse casts light\nrest 4h', 3],
  ['rest 4h\nrest 4h', 0],
])('only eight unbroken hours count: %j', async (script, spent) => {
  expect((await play(`${ILSE}Ilse casts fireball\n${script}`)).ilse.spent).toBe(spent);
});

test('one caster’s rest moves the clock for all, and restores only her', async () => {
  const { ilse, odo } = await play(
    `${ILSE}add Odo cleric 5\nIlse casts fireball\nOdo casts bless\nIlse rests`,
  );
  expect([ilse.spent, odo.used, odo.spent]).toEqual([0, 0, 1]);
});

test('an hour turns exhaustion into fatigue, which goes at the ninth', async () => {
  const table = await play(`rule caster fatigue on\n${ILSE}Ilse recovers\nIlse recovers\nrest 1h`);
  expect(table.ilse).toMatchObject({ fatigue: 'fatigued', negativeLevels: 2 });
  expect((await table.more('rest 7h')).ilse).toMatchObject({ fatigue: 'fatigued', negativeLevels: 0 });
  expect((await table.more('rest 1h')).ilse.fatigue).toBe('fresh');
});
