import { expect, test } from 'vitest';
import { play } from '../../support/play';

const ODO = 'add Odo cleric 5 wis 16 slots domains fire, water\n';

test.each([
  ['pathfinder', 'wizard 7 int 18', 7, [4, 5, 4, 3, 2]],
  ['pathfinder', 'wizard 1 int 20', 1, [3, 3]],
  ['pathfinder', 'wizard 3 int 10 specialist evocation', 3, [4, 3, 2]],
  ['3.5', 'wizard 3 int 10 specialist evocation', 3, [5, 3, 2]],
  ['3.5', 'cleric 7 wis 16', 7, [6, 6, 5, 4, 2]],
  ['pathfinder', 'druid 4 wis 14', 4, [4, 4, 3]],
  ['3.5', 'sorcerer 6 cha 16', 6, [6, 7, 6, 4]],
  ['3.5', 'bard 2 cha 10', 2, [3]],
  ['3.5', 'bard 2 cha 12', 2, [3, 1]],
  ['pathfinder', 'paladin 4 cha 14', 1, [0, 1]],
  ['3.5', 'paladin 4 wis 14', 2, [0, 1]],
  ['pathfinder', 'ranger 10 wis 16', 7, [0, 3, 2, 1]],
  ['3.5', 'ranger 3 wis 16', 0, [0]],
  ['3.5', 'wizard 20 int 28', 20, [4, 7, 6, 6, 6, 6, 5, 5, 5, 5]],
])('%s %s has caster level %i and slots %j', async (edition, caster, casterLevel, slots) => {
  expect((await play(`campaign ${edition}\nadd Ash ${caster} slots`)).ash).toMatchObject({
    casterLevel,
    slots,
  });
});

test('a spontaneous caster uses a slot of the level with metamagic, takes longer, and regains it by resting', async () => {
  const table = await play('add Ash sorcerer 6 cha 16 slots\nAsh casts empowered magic missile');
  expect(table.ash.slots.slice(1)).toEqual([7, 6, 3]);
  expect(table.said).toContain('taking a full-round action');
  expect((await table.more('rest 7h')).ash.slots[3]).toBe(3);
  expect((await table.more('rest 1h')).ash.slots[3]).toBe(4);
});

test('with a level used up she is warned, and can use a higher slot', async () => {
  const table = await play('add Ash wizard 3 slots\nAsh casts shield\nAsh casts shield');
  await expect(table.more('Ash casts shield')).rejects.toThrow('no slot of level 1 left. Add “slot 2”');
  expect((await table.more('Ash casts shield slot 2')).ash.slots.slice(1)).toEqual([0, 0]);
});

test('a spell needs a score of 10 and its level', async () => {
  await expect(play('add Ash wizard 5 int 12 slots\nAsh casts fly')).rejects.toThrow('needs Intelligence 13');
});

test('cantrips are used up in 3.5, and not in Pathfinder', async () => {
  const script = `add Ash wizard 1 slots\nAsh prepares light\n${'Ash casts light\n'.repeat(2)}`;
  expect((await play(script)).casts).toHaveLength(2);
  await expect(play(`campaign 3.5\n${script}`)).rejects.toThrow('no light left');
  await expect(play(`${script}Ash casts daze`)).rejects.toThrow('not prepared daze');
});

test('a domain slot takes only a domain spell, and a domain spell off the list only that slot', async () => {
  const table = await play(`${ODO}Odo casts burning hands`);
  await expect(table.more('Odo casts burning hands')).rejects.toThrow('no domain slot of level 1 left');
  await expect(play(`${ODO}${'Odo casts prayer\n'.repeat(3)}`)).rejects.toThrow(
    'Line 4: Odo has no slot of level 3 left',
  );
  await expect(play(`${ODO}Odo prepares prayer x3`)).rejects.toThrow('room for 2 of level 3, not 3');
  expect((await play(`${ODO}Odo prepares prayer x2, fireball\nOdo casts fireball`)).odo.slots[3]).toBe(2);
});

test('an opposed school takes two slots in Pathfinder, and is prohibited in 3.5', async () => {
  const wizard = 'add Ash wizard 3 int 12 slots specialist evocation opposed illusion and necromancy\n';
  expect((await play(`${wizard}Ash casts color spray`)).ash.slots[1]).toBe(2);
  await expect(play(`${wizard}Ash prepares color spray x2`)).rejects.toThrow('room for 3 of level 1, not 4');
  await expect(play(`campaign 3.5\n${wizard}Ash casts color spray`)).rejects.toThrow('prohibited school');
});

test('a prepared spell is used up, and metamagic has to be prepared with it', async () => {
  const table = await play(
    'add Ash wizard 5 slots\nAsh prepares extended mage armor, shield\nAsh casts shield',
  );
  await expect(table.more('Ash casts shield')).rejects.toThrow('no shield left');
  await expect(table.more('Ash casts mage armor')).rejects.toThrow('not prepared mage armor');
  expect((await table.more('Ash casts extended mage armor\nAsh regains shield')).ash.slots.slice(1)).toEqual([
    1, 0, 0,
  ]);
});

test('a cleric gives up a prepared spell for a cure, but never her domain spell', async () => {
  const table = await play(
    `${ODO}Odo prepares bless, bane, burning hands\nOdo casts cure light wounds losing bane`,
  );
  expect(table.said).toContain('In place of bane');
  expect((await table.more('Odo casts cure light wounds')).said).toContain('In place of bless');
  await expect(table.more('Odo casts cure light wounds')).rejects.toThrow('nothing left to give up');
  await expect(table.more('Odo casts inflict light wounds')).rejects.toThrow('not prepared');
});

test.each([
  ['cleric 3 inflicts', 'bless', 'inflict light wounds'],
  ['druid 3', 'barkskin', "summon nature's ally I"],
])('a %s turns %s into %s', async (caster, prepared, cast) => {
  expect((await play(`add Ash ${caster} slots\nAsh prepares ${prepared}\nAsh casts ${cast}`)).said).toContain(
    `In place of ${prepared}`,
  );
});

test('prepared spells return when she prepares after a rest, and not before', async () => {
  const table = await play(`${ODO}Odo prepares bless\nOdo casts bless`);
  await expect(table.more('Odo prepares')).rejects.toThrow('has not rested');
  await expect(table.more('rest\nOdo casts bless')).rejects.toThrow('has not prepared since resting');
  expect((await table.more('everyone prepares')).odo.slots[1]).toBe(1);
});

test('a spontaneous caster’s known spells are checked, and bound by her table', async () => {
  await expect(play('add Ash sorcerer 1 slots\nAsh knows shield\nAsh casts sleep')).rejects.toThrow(
    'does not know sleep',
  );
  await expect(play('add Ash sorcerer 1 points\nAsh knows shield, sleep, grease')).rejects.toThrow(
    'room for 2 of level 1',
  );
  await expect(play('add Ash wilder 1\nAsh knows energy ray, mind thrust')).rejects.toThrow(
    'can know 1 power',
  );
});

test('a point caster’s readied list is not used up, and cures are always at hand', async () => {
  const table = await play(
    `add Odo cleric 5 wis 16 points\nOdo readies bless\n${'Odo casts bless\n'.repeat(3)}Odo casts cure light wounds`,
  );
  expect(table.odo.available).toBe(5);
  await expect(table.more('Odo casts bane')).rejects.toThrow('has not readied bane');
  await expect(table.more('Odo casts extended bless')).rejects.toThrow('has not readied extended bless');
  await expect(table.more('Odo readies bane')).rejects.toThrow('has not rested');
});

test('any other class works from typed slots and caster level', async () => {
  const { vex, cast } = await play(
    'add Vex oracle 6 cha 18 slots 0/7/6/4 cl 7 spontaneous like cleric\nVex casts prayer',
  );
  expect([vex.slots, cast.casterLevel, cast.saveDC]).toEqual([[0, 7, 6, 3], 7, 17]);
  await expect(play('add Pim psion 3 slots')).rejects.toThrow('no table of slots');
});

test('one caster’s books can differ in what they pay with', async () => {
  const { odo } = await play(
    'add Odo cleric 3 slots\nadd Odo wizard 1 points\nOdo casts bless\nOdo casts shield\nOdo recovers',
  );
  expect(odo).toMatchObject({
    unconscious: false,
    books: [{ slots: [4, 2, 2] }, { used: 0, casterLevel: 0 }],
  });
});

test.each([
  ['wand of fireball', 'uses wand', { casterLevel: 5, saveDC: 14 }, 49],
  ['scroll of hold person cl 6', 'reads scroll', { casterLevel: 6, saveDC: 14 }, 0],
  ['potion of cure light wounds x2', 'drinks potion', { casterLevel: 1 }, 1],
  [
    'staff of fire with burning hands 1, fireball 2',
    'casts fireball from staff',
    { casterLevel: 9, saveDC: 18 },
    8,
  ],
  ['spell-like charm person 3/day cl 6', 'uses charm', { casterLevel: 6, saveDC: 13 }, 2],
  ['supernatural cause fear 1/day cl 6', 'uses cause fear', { saveDC: 15 }, 0],
  ['wand of web dc 19', 'uses web', { saveDC: 19 }, 49],
])('a %s has its own numbers, and costs no points', async (source, use, numbers, charges) => {
  const { ilse, cast } = await play(
    `add Ilse wizard 9 int 18 cha 14 spell focus evocation\ngive Ilse ${source}\nIlse ${use}`,
  );
  expect(cast).toMatchObject(numbers);
  expect(ilse).toMatchObject({ available: 13, items: [{ charges }] });
});

test('daily uses return with a rest, and charges do not', async () => {
  const table = await play(
    'add Imp\ngive Imp spell-like invisibility\ngive Imp wand of sleep\nImp casts invisibility\nImp casts sleep',
  );
  await expect(table.more('Imp casts invisibility')).rejects.toThrow('That takes 1 use, and Imp has 0.');
  expect((await table.more('rest')).imp.items.map(({ charges }) => charges)).toEqual([1, 49]);
});

test('a copy is rested, and spends apart from the original', async () => {
  const table = await play(
    'add Cultist cleric 1 slots will 4 group Cult\nCultist prepares bless\nCultist casts bless\ncopy Cultist x2\nCultist 2 casts bless',
  );
  expect(['cultist', 'cultist 2', 'cultist 3'].map((name) => table[name].slots[1])).toEqual([0, 0, 1]);
  const { entry, state } = await table.more(
    'add Ilse wizard 5\nIlse casts sleep on Cult saves 7, 7, 6\nshelve Cult',
  );
  expect(Object.values(state.creatures).map(({ shelved }) => shelved)).toEqual([true, true, true, false]);
  expect(entry.intent.casters).toHaveLength(3);
  expect(Object.values((await table.more('undo')).entry.outcomes)).toEqual(['saved', 'saved', 'failed']);
});

test('a scroll above her level takes a check, and is kept if that fails', async () => {
  const script = (roll) =>
    `add Ilse wizard 9\ngive Ilse scroll of true seeing cl 11\nIlse reads scroll reading ${roll}`;
  expect(await play(script(2))).toMatchObject({ cast: { lost: true }, ilse: { items: [{ charges: 1 }] } });
  expect(await play(script(3))).toMatchObject({
    cast: { casterLevel: 11 },
    ilse: { items: [{ charges: 0 }] },
  });
  await expect(play('add Ilse wizard 9\ngive Ilse wand of bless\nIlse uses wand')).rejects.toThrow(
    'none of Ilse’s class lists',
  );
});

test('a supernatural ability needs only a name', async () => {
  const { said, grom } = await play(
    'add Grom\ngive Grom supernatural breath weapon 3/day dc 18\nGrom uses breath on Tam dealing 6d8 fire save 17 damage 30',
  );
  expect([grom.items[0].charges, said]).toEqual([
    2,
    expect.stringMatching(/Tam fails: 17 against DC 18.*30 fire damage/),
  ]);
});

test('an open slot can be filled later in the day, and what was cast stays cast', async () => {
  const { ash } = await play(
    'add Ash wizard 3 slots\nAsh prepares shield\nAsh casts shield\nAsh prepares shield, sleep, web',
  );
  expect(ash.slots.slice(1)).toEqual([1, 1]);
});
