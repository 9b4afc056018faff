import { expect, test } from 'vitest';
import { piles, play } from '../../support/play';

const ILSE = 'add Ilse wizard 7 int 18 points\n';
const FIFTH = 'add Ilse wizard 5 int 16\n';

test('a lasting spell’s points are used, and an instantaneous one’s are spent', async () => {
  const table = await play(`${FIFTH}Ilse casts haste`);
  expect(piles(table.ilse)).toBe('5 / 3 / 0');
  expect(piles((await table.more('Ilse casts fireball')).ilse)).toBe('2 / 3 / 3');
});

test('used points become spent when the spell runs out, and not a round sooner', async () => {
  const table = await play(`${FIFTH}Ilse casts haste\nIlse casts fireball\nwait 4 rounds`);
  expect(piles(table.ilse)).toBe('2 / 3 / 3');
  expect(piles((await table.more('wait 1 round')).ilse)).toBe('2 / 0 / 6');
});

test('a long wait lists what ended, in order', async () => {
  const { said } = await play(`${ILSE}Ilse casts mage armor\nIlse casts shield\nwait 8h`);
  expect(said).toMatch(/7 min in, Ilse’s shield ends.*7 h in, Ilse’s mage armor ends/);
});

test('a dismissed spell’s points become spent', async () => {
  expect(piles((await play(`${ILSE}Ilse casts mage armor\nIlse ends mage armor`)).ilse)).toBe('10 / 0 / 1');
});

test('a spell that is not dismissible can be lost, or ended by overruling', async () => {
  const table = await play(`${ILSE}Ilse casts haste`);
  await expect(table.more('Ilse ends haste')).rejects.toThrow('cannot dismiss haste');
  expect(piles((await table.more('Ilse ends haste anyway')).ilse)).toBe('8 / 0 / 3');
  expect(piles((await table.more('undo\nIlse loses haste')).ilse)).toBe('8 / 0 / 3');
});

test('two casters’ spells on one target end separately', async () => {
  const { ilse, odo } = await play(`${ILSE}add Odo wizard 3
    Ilse casts mage armor on Tam
    Odo casts mage armor on Tam
    Odo loses mage armor`);
  expect([ilse.used, odo.used]).toEqual([1, 0]);
});

test('a cast beyond the points available draws a warning, and overruling it overdraws', async () => {
  const table = await play(`${FIFTH}Ilse casts fireball\nIlse casts fireball`);
  await expect(table.more('Ilse casts fireball')).rejects.toThrow('Fireball costs 3 points; Ilse has 2.');
  const { ilse, lines } = await table.more('Ilse casts fireball anyway');
  expect(ilse).toMatchObject({ available: 0, spent: 9, overdrawn: 1 });
  expect(lines.at(-1).overruled).toEqual(['Fireball costs 3 points; Ilse has 2.']);
});

test('metamagic adds its levels to the cost, and counts against the cap', async () => {
  expect((await play(`${FIFTH}Ilse casts silent magic missile`)).ilse.spent).toBe(2);
  await expect(play(`${FIFTH}Ilse casts silent fireball`)).rejects.toThrow(
    'takes 4 points at once; Ilse’s limit is 3',
  );
});

test('extended mage armor at caster level 4 lasts 8 hours and holds 2 points', async () => {
  const { ilse, state } = await play('add Ilse wizard 4\nIlse casts extended mage armor');
  expect(ilse.used).toBe(2);
  expect(state.effects[0].endsAt).toBe(8 * 3600);
});

test.each([
  ['scorching ray', 1],
  ['fireball', 2],
  ['magic missile', 1],
  ['silent magic missile', 1],
  ['ray of frost', 0],
  ['dispel magic', 3],
])('an evoker pays for %s with %i', async (spell, cost) => {
  const { ilse } = await play(`add Ilse wizard 7 specialist evocation\nIlse casts ${spell}`);
  expect(ilse.spent).toBe(cost);
});

test('the specialist’s discount does not beat the cap', async () => {
  await expect(play('add Ilse wizard 4 specialist evocation\nIlse casts fireball')).rejects.toThrow(
    'limit is 2',
  );
});

test('cantrips are free, unless they heal or the rulings are switched', async () => {
  const cost = async (rule, spell) =>
    (await play(`campaign 3.5\n${rule}\nadd Odo cleric 3\nOdo casts ${spell}`)).odo.available;
  expect(await cost('', 'light')).toBe(4);
  expect(await cost('', 'cure minor wounds')).toBe(3);
  expect(await cost('rule healing cantrips cost off', 'cure minor wounds')).toBe(4);
  expect(await cost('rule free cantrips off', 'light')).toBe(3);
});

test('a permanent spell’s points are spent, or held if the ruling is switched', async () => {
  expect(piles((await play(`${ILSE}Ilse casts continual flame`)).ilse)).toBe('9 / 0 / 2');
  const held = await play(
    `rule permanent spells are spent off\n${ILSE}Ilse casts continual flame\nwait 9 days`,
  );
  expect(piles(held.ilse)).toBe('9 / 2 / 0');
});

test('a level gained with points out raises only the available pile', async () => {
  const { ilse, casts } = await play(`${ILSE}Ilse casts mage armor\nIlse casts fireball\nIlse levels up`);
  expect(ilse).toMatchObject({ pool: 12, cap: 4, available: 8, used: 1, spent: 3 });
  expect(casts.map((cast) => cast.casterLevel)).toEqual([7, 7]);
});

test('a cleric/wizard’s two books spend and recover separately', async () => {
  const table = await play(`add Odo cleric 3 wis 14\nadd Odo wizard 5 int 16
    Odo casts cure light wounds
    Odo casts fireball`);
  expect(table.odo.books.map(piles)).toEqual(['5 / 0 / 1', '5 / 0 / 3']);
  await expect(table.more('Odo recovers')).rejects.toThrow('“as cleric” or “as wizard”');
  expect((await table.more('Odo recovers as wizard')).odo.books).toMatchObject([
    { casterLevel: 3, spent: 1 },
    { casterLevel: 4, spent: 0 },
  ]);
});

test.each([
  [4, 3, '5d6'],
  [3, 3, '4d6'],
  [0, 1, '1d6'],
])('augmenting a 1st-level power by %i costs %i points and deals %s', async (augment, cost, dice) => {
  const { pim, entry } = await play(`add Pim psion 7\nPim manifests energy ray augment ${augment} attack 15`);
  expect(pim.spent).toBe(cost);
  expect(entry.answers.at(-1).dice).toBe(dice);
});

test('augmenting is bound by manifester level and by the cap', async () => {
  await expect(play('add Pim psion 4\nPim manifests energy ray augment 4')).rejects.toThrow('5 power points');
  await expect(play('add Pim wilder 5\nPim manifests energy ray augment 4')).rejects.toThrow('limit is 2');
});

test('with Magic Points off, a cast is timed and costs nothing', async () => {
  const { ilse, state } = await play(`${ILSE}rule magic points off\nIlse casts haste\nIlse casts fireball`);
  expect(piles(ilse)).toBe('11 / 0 / 0');
  expect(state.effects).toHaveLength(1);
});

test('a rule changed later leaves earlier casts as played', async () => {
  const { ilse } = await play(
    `${ILSE}Ilse casts ray of frost\nsession\nrule free cantrips off\nIlse casts ray of frost`,
  );
  expect(ilse.spent).toBe(1);
});
