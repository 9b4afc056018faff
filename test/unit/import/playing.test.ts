import { expect, test } from 'vitest';
import { PAGE } from '@shared/log/timeline';
import { spellNamed } from '@shared/rules/cast/spellbook';
import { RULEBOOK } from '@shared/rules/systems';
import { fixture, imported, importedInto, inspect } from '../../support/import';
import { play } from '../../support/play';

const PRIEST = fixture('tide-priest.txt');
const CALLER = fixture('ash-caller.txt');
const SPELLS = fixture('sea-spells.csv');
const creatures = (state) => Object.values<any>(state.creatures);

test('stat blocks, a table and spells are one entry, which reads well and is undone in one step', async () => {
  const before = await play('campaign pathfinder');
  const after = await importedInto(before.runner, [PRIEST + CALLER, fixture('omens.md'), SPELLS]);
  expect(after.said).toBe(
    'Tide Priest and Ash Caller join the campaign; the table Omens is imported; 3 spells are imported. ' +
      'Tide Priest: cleric 7 with 22 spells, 2 spell-like abilities and 3 items. Ash Caller: sorcerer 12 with 10 spells, 3 spell-like abilities and 1 item',
  );
  expect((await after.more('undo')).state).toEqual(before.state);
  expect((await after.more('redo')).state).toEqual(after.state);
});

test('an imported cleric casts what she has prepared, with the block’s DCs and concentration', async () => {
  const table = await imported(PRIEST);
  expect((await table.more('Tide casts bestow curse on orc')).cast).toMatchObject({
    casterLevel: 7,
    saveDC: 18,
  });
  expect((await table.more('Tide casts salt tongue on orc')).cast).toMatchObject({ saveDC: 18 });
  const { entry } = await table.more('Tide casts extended prayer defensively');
  expect(entry.trace['Concentration'].reduce((total, { amount }) => total + amount, 0)).toBe(13 + 4);
  await expect(table.more('Tide casts resist energy')).rejects.toThrow('no resist energy left');
  await expect(table.more('Tide casts aid')).rejects.toThrow('not prepared aid');
  expect((await table.more('Tide uses wand of silence')).cast).toMatchObject({ casterLevel: 5 });
  expect((await table.more('Tide uses icicle')).said).toContain('1 use gone');
});

test('slots come from the class’s table where the block agrees with it, and from the block where it does not', async () => {
  const { state } = await imported([PRIEST, CALLER, CALLER.replace('(8/day)', '(2/day)')]);
  expect(creatures(state).map(({ books }) => books[0].slots?.[1])).toEqual([undefined, undefined, 2]);
});

test('a spell that a sorcerer knows at another level than her class has it takes a slot of that level', async () => {
  const { said } = await (await imported(CALLER)).more('Ash casts bless');
  expect(said).toContain('2nd-level slot');
});

test('a 3.5 block’s base save DC stands, even where its scores would give another', async () => {
  const table = await imported(fixture('marsh-oracle.txt'), {}, 'campaign 3.5');
  expect((await table.more('Elder casts entangle on orc')).cast).toMatchObject({
    casterLevel: 5,
    saveDC: 15,
  });
});

test('metamagic from beyond the core rules comes along, so that the spell can be cast', async () => {
  const table = await imported('Evoker Spells Prepared (CL 11th)\n4th—intensified fireball');
  expect((await table.more('Imported casts intensified fireball')).said).toContain('4th-level slot');
});

test('the preview’s choices hide, group, rename and leave out', async () => {
  const choices = {
    hidden: true,
    group: 'Cult',
    names: { 'creature/Tide Priest': 'Mother Brine' },
    leftOut: { 'creature/Ash Caller': true },
  };
  const { state } = await imported(PRIEST + CALLER, choices);
  expect(creatures(state)).toMatchObject([
    { name: 'Mother Brine', npc: true, hidden: true, group: 'Cult', dice: 'app' },
  ]);
  expect(spellNamed(state, 'cinder step')).toBeUndefined();
});

test('an import replaces nothing unasked', async () => {
  const { runner } = await imported([PRIEST, fixture('omens.md')]);
  const { state } = await importedInto(runner, [PRIEST, fixture('omens.md')]);
  expect([...creatures(state), ...state.tables].map(({ name }) => name)).toEqual([
    'Tide Priest',
    'Tide Priest 2',
    'Omens',
    'Omens 2',
  ]);
  await expect(
    importedInto(runner, PRIEST, { names: { 'creature/Tide Priest 3': 'tide priest' } }),
  ).rejects.toThrow('The name tide priest is taken.');
});

test('a table with the name of one of ours is kept beside it', async () => {
  const [{ name }] = RULEBOOK.tables;
  const { state } = await imported(fixture('omens.md').replace('Omens', name));
  expect(state.tables).toMatchObject([{ name: `${name} 2` }]);
});

test('a list leaves the catalogue’s spells alone unless asked, and then keeps what it does not say', async () => {
  const list = 'Name,Level,Duration\nFireball,witch 4,1 round\nUndertow,druid 4,instant';
  expect((await imported(list)).state.customSpells.map(({ name }) => name)).toEqual(['undertow']);
  const fireball = spellNamed((await imported(list, { updating: true })).state, 'fireball');
  expect(fireball).toMatchObject({
    levels: { wizard: 3, witch: 4 },
    duration: { kind: 'timed' },
    amount: { energy: 'fire' },
  });
});

test('a list fills in a spell that a stat block brought by name alone', async () => {
  const { state } = await importedInto(
    (await imported(PRIEST)).runner,
    'Name,Level,Duration\nSalt Tongue,cleric 4,1 hour',
  );
  expect(spellNamed(state, 'salt tongue')?.duration).toEqual({
    kind: 'timed',
    unit: 'hour',
    amount: { base: 1 },
  });
});

test('an imported spell is cast by its spoken name, and asks for a duration that the list did not give', async () => {
  const table = await imported(SPELLS, {}, 'add Ilse wizard 13 int 18 slots');
  expect((await table.more('Ilse casts salt ward')).state.effects).toMatchObject([{ endsAt: 130 * 60 }]);
  const { entry } = await table.more('Ilse casts greater tide call');
  expect(entry.rulings).toContainEqual({ kind: 'skip', key: 'duration' });
});

test('checkpoints hold imported spells once, however many there are', async () => {
  const list = `Name,Level,Duration\n${Array.from({ length: 3000 }, (_, index) => `Ward ${index + 10},1,1 round`).join('\n')}`;
  const { runner, state } = await (await imported(list)).more('wait 1 min\n'.repeat(3 * PAGE));
  const sizes = [...runner.store.caches.values()].map((value) => JSON.stringify(value).length);
  expect(sizes.filter((size) => size > 100_000)).toHaveLength(1);
  const reopened = await runner.constructor.open(undefined, runner.store.records);
  for (const [key, value] of runner.store.caches) reopened.store.cache(key, value);
  expect(await reopened.reader.stateAt(runner.head.timeline, 3 * PAGE + 2)).toEqual(state);
});

const HAG = 'Hag CR 7\nInit +2\nFort +6, Ref +8, Will +9\n';

test('the metamagic of a spell-like ability or a wand is built in', async () => {
  const table = await imported(
    `${HAG}Spell-Like Abilities (CL 9th)\n3/day—empowered scorching ray\nCombat Gear wand of maximized magic missile (CL 7th)`,
  );
  for (const verb of ['uses', 'casts']) {
    const { said } = await table.more(
      `Hag ${verb} empowered scorching ray on orc attacks 19, 19 vs 10 damage 10, 10`,
    );
    expect(said.match(/15 fire damage/g)).toHaveLength(2);
  }
  expect((await table.more('Hag uses wand on orc')).said).toContain('20 force damage');
});

test('spells that a footnote marks as already cast are spent, or else the preview says so', async () => {
  const list = '(CL 3rd)\n2nd—web†\n1st—†mage armor, shield\n† Already cast';
  const table = await imported(`${HAG}Wizard Spells Prepared ${list}`);
  await expect(table.more('Hag casts web')).rejects.toThrow('no web left');
  await expect(table.more('Hag casts mage armor')).rejects.toThrow('no mage armor left');
  expect((await table.more('Hag casts shield')).cast.spell).toBe('shield');
  expect(inspect(`${HAG}Sorcerer Spells Known ${list}`).notes).toContain(
    'Hag: no slot is used for what is marked as cast: web and mage armor.',
  );
});
