import { expect, test } from 'vitest';
import { readLine } from '@shared/commands/parse';
import { draftOf, rollingOwn } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { readSpellFields, writeSpellFields } from '@shared/spells/editing';
import { catalogueOf } from '@shared/spells/catalogue';
import { domainsOf } from '@shared/spells/domains';
import { domainLevelsOf, findSpells } from '@shared/spells/finding';
import { piles, play } from '../../support/play';

const ILSE = 'add Ilse wizard 7 int 18 dex 14\n';
const running = ({ state }) =>
  state.effects.map(({ name, targets }) => [name, ...targets.map((target) => target.name)].join(' '));

test('each ray is an attack of its own, and a touch AC typed once is remembered', async () => {
  const { entry, said } = await play(`${ILSE}Ilse casts scorching ray on ogre attacks 7 vs 12, 6 damage 14`);
  expect(entry.outcomes).toEqual({ shots: 2, 'attack/1': 'hit', 'attack/2': 'missed', 'damage/1': 14 });
  expect(said).toContain('Misses ogre: 6 +5 against touch AC 12');
});

test('a confirmed natural 20 doubles the dice of that ray alone', async () => {
  const dice = async (attacks) =>
    (await play(`${ILSE}Ilse casts scorching ray on ogre attacks ${attacks}`)).entry.answers
      .filter(({ key }) => key.startsWith('damage'))
      .map((roll) => roll.dice);
  expect(await dice('20, 15 confirm 15')).toEqual(['8d6', '4d6']);
  expect(await dice('20, 15 confirm 1')).toEqual(['4d6', '4d6']);
});

test('a touch that misses allows no save and holds no points', async () => {
  const { entry, ilse } = await play(`${ILSE}Ilse casts ghoul touch on ogre attack 1`);
  expect([entry.answers.length, piles(ilse)]).toEqual([1, '9 / 0 / 2']);
});

test('missiles are shared out among their targets', async () => {
  const { said } = await play(`${ILSE}Ilse casts magic missile on a, b, c damage 5, 2, 3`);
  expect(said).toMatch(/7 force damage to a \(5 on 2d4, \+2\).*3 force damage to b.*4 force damage to c/);
});

test('spell resistance comes before the save, with Spell Penetration, and has no natural 20', async () => {
  const table = await play(
    `${ILSE}set drow sr 18\nIlse casts fireball on drow, orc resistance 10 saves 2 damage 20`,
  );
  expect(table.said).toContain('drow takes none');
  expect(Object.keys(table.entry.outcomes)).toEqual(['resistance/drow', 'save/orc', 'damage']);
  expect(
    (await table.more('set Ilse spell penetration\nIlse casts sleep on drow resistance 9')).entry.outcomes[
      'resistance/drow'
    ],
  ).toBe('overcome');
  expect(
    (await table.more('Ilse casts sleep on titan sr 40 resistance 20')).entry.outcomes['resistance/titan'],
  ).toBe('resisted');
  expect((await table.more('Ilse casts grease on drow')).entry.outcomes['resistance/drow']).toBeUndefined();
});

test('evasion turns half into none, and improved evasion all into half', async () => {
  const { said } = await play(
    `${ILSE}set rogue evasion\nset monk evasion 2\nIlse casts fireball on rogue, monk saves 20, 1 damage 21`,
  );
  expect(said).toContain('rogue takes none and monk takes 10');
});

test('a save against disintegrate leaves 5d6', async () => {
  const dice = async (save) =>
    (await play(`add Ash wizard 11\nAsh casts disintegrate on orc attack 15 save ${save}`)).entry.answers.at(
      -1,
    ).dice;
  expect([await dice(20), await dice(1)]).toEqual(['5d6', '22d6']);
});

test('Spell Focus raises one school’s DCs, and a penalty to the key ability lowers DCs and pool', async () => {
  const { casts, ilse } = await play(`${ILSE}set Ilse spell focus evocation 2
    Ilse casts burning hands\nIlse casts sleep\nIlse has -4 int for 1 min\nIlse casts sleep`);
  expect([...casts.map(({ saveDC }) => saveDC), ilse.pool]).toEqual([17, 15, 13, 9]);
});

test('Combat Casting adds 4, and being entangled calls for a check unasked', async () => {
  expect(
    (await play(`${ILSE}set Ilse combat casting\nIlse casts fly defensively`)).entry.events[0].bonus,
  ).toBe(15);
  expect((await play(`${ILSE}Ilse is entangled\nIlse casts fly`)).entry.events[0].dc).toBe(18);
});

test('custom metamagic costs its levels and multiplies dice, duration and range', async () => {
  const table = await play(
    `${ILSE}metamagic twinned +1 dice x2\nmetamagic lasting +1 duration x10 range x3\nIlse casts twinned fireball damage 20`,
  );
  expect([table.entry.outcomes.damage, table.ilse.spent]).toEqual([40, 4]);
  const draft = draftOf('e99', readLine(table.state, 'Ilse casts lasting sleep').order.intent);
  expect(resolve(table.state, draft).facts).toEqual(expect.arrayContaining(['510 ft', '1 h 10 min']));
});

test('the same spell counters without a roll, and both casters pay', async () => {
  const { ilse, odo, said, state } = await play(
    `${ILSE}add Odo sorcerer 6 cha 16 slots\nIlse casts haste countered by Odo`,
  );
  expect([piles(ilse), odo.slots[3], state.effects]).toEqual(['8 / 0 / 3', 3, []]);
  expect(said).toContain('Odo counters it with haste');
});

test('dispel magic counters on 11 and the caster level, and is spent either way', async () => {
  const script = (roll) =>
    `${ILSE}add Odo cleric 5\nIlse casts haste\nOdo counters with dispel magic check ${roll}`;
  const [failed, countered] = [await play(script(12)), await play(script(13))];
  expect([piles(failed.ilse), failed.odo.spent]).toEqual(['8 / 3 / 0', 3]);
  expect([piles(countered.ilse), countered.odo.spent]).toEqual(['8 / 0 / 3', 3]);
  await expect(play(`${ILSE}add Odo cleric 5\nIlse casts haste countered by Odo with bless`)).rejects.toThrow(
    'Bless does not counter haste',
  );
});

const BUFFED = `${ILSE}add Ash wizard 3\nadd Odo cleric 15\nIlse casts mage armor on Tam\nAsh casts mage armor on Tam\n`;

test('in Pathfinder one dispel check ends the strongest spell that it beats, and leaves the other', async () => {
  const used = async (roll) => {
    const { ilse, ash } = await play(`${BUFFED}Odo casts dispel magic on Tam check ${roll}`);
    return [ilse.used, ash.used];
  };
  expect([await used(3), await used(2)]).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('in 3.5 each spell has its own check, at no more than +10', async () => {
  const { ilse, ash } = await play(`campaign 3.5\n${BUFFED}Odo casts dispel magic on Tam checks 7, 4`);
  expect([ilse.used, ash.used, ash.spent]).toEqual([1, 0, 1]);
});

test('a spell dispelled from one of its targets runs on for the others', async () => {
  const table = await play(
    `${ILSE}add Odo cleric 9\nIlse casts haste on Tam, Pim\nOdo casts dispel magic on Tam check 20`,
  );
  expect([running(table), table.ilse.used]).toEqual([['haste Pim'], 3]);
  expect(running(await table.more('Ilse casts dispel magic against haste'))).toEqual([]);
});

test('the app rolls for a creature set to it, and stops at a die that is the table’s', async () => {
  const { state } = await play(`${ILSE}add Imp wizard 5 dice app`);
  const rolled = (line) =>
    rollingOwn(state, draftOf('e99', readLine(state, line).order.intent), () => 6).answers.map(
      ({ key }) => key.split('/')[0],
    );
  expect(rolled('Imp casts fireball')).toEqual(['damage']);
  expect(rolled('Imp casts fireball on Ilse')).toEqual([]);
  expect(rolled('Ilse casts fireball on Imp')).toEqual(['save']);
});

test('every catalogue spell reads back from the spell editor’s fields as it is', () => {
  for (const spell of [...catalogueOf('3.5'), ...catalogueOf('pathfinder')]) {
    expect({ ...spell, ...readSpellFields(writeSpellFields(spell)) }).toEqual(spell);
  }
});

test('a dispel on a creature leaves her web and her summons alone, and finds what she cast on herself', async () => {
  const table = await play(
    `campaign 3.5\n${ILSE}add Odo cleric 9\nIlse casts web\nIlse casts summon monster 2\nIlse casts mage armor on herself\nIlse casts shield`,
  );
  expect(running(await table.more('Odo casts dispel magic on Ilse checks 20, 20'))).toEqual([
    'web',
    'summon monster II',
  ]);
});

test('chain lightning’s later targets take half in 3.5, and save against 2 less in Pathfinder', async () => {
  const script = 'add Ash wizard 11 int 16\nAsh casts chain lightning on a, b saves 2, 17 damage 40';
  expect((await play(`campaign 3.5\n${script}`)).said).toMatch(/B fails: 17 against DC 19.*b takes 20/);
  expect((await play(script)).said).toContain('B saves: 17 against DC 17');
});

test('dice that count something other than hit points are asked for too', async () => {
  expect((await play(`${ILSE}Ilse casts false life empowered effect 6`)).said).toContain(
    '19 temporary hit points',
  );
});

test('a spell imposes its condition or bonus for as long as it runs', async () => {
  const table = await play(
    `${ILSE}add Odo cleric 9\nIlse casts fox's cunning\nIlse casts fox's cunning\nOdo casts hold person on Ilse save 1`,
  );
  expect(table.ilse.pool).toBe(13);
  await expect(table.more('Ilse casts sleep')).rejects.toThrow('Ilse is paralyzed.');
  expect(
    (await table.more('Odo ends hold person\nIlse casts sleep\nIlse casts light')).casts.at(-2).saveDC,
  ).toBe(17);
});

test('a penalty can leave her key score too low for a spell', async () => {
  await expect(play(`${ILSE}Ilse takes 6 int damage\nIlse casts fly`)).rejects.toThrow(
    'needs Intelligence 13; Ilse has 12',
  );
});

test('a deafened caster loses a spell with words on 20 or less', async () => {
  const lost = async (roll) =>
    (await play(`${ILSE}Ilse is deafened\nIlse casts shield failure ${roll}`)).cast.lost;
  expect([await lost(20), await lost(21)]).toEqual([true, undefined]);
});

test('grappled in Pathfinder, the grappler’s CMB is asked for', async () => {
  const { state } = await play(`${ILSE}Ilse is grappled`);
  expect(resolve(state, draftOf('e99', readLine(state, 'Ilse casts shield').order.intent)).question.key).toBe(
    'cmb',
  );
});

test.each([
  ['fireb', 'fireball', 'haste'],
  ['firball', 'fireball', 'haste'],
  ['sonic', 'shout', 'fireball'],
  ['cleric 3', 'prayer', 'hold person'],
  ['fire 3', 'fireball', 'burning hands'],
  ['evocation wizard 1', 'magic missile', 'shield'],
])('searching the spells for “%s” finds %s, and not %s', (text, found, left) => {
  const names = findSpells(catalogueOf('pathfinder'), domainLevelsOf(domainsOf('pathfinder')), text).map(
    ({ name }) => name,
  );
  expect([names.includes(found), names.includes(left)]).toEqual([true, false]);
});

test('a touch AC that is typed after the last ray holds for every ray at that target, and no other', async () => {
  const acs = async (line) =>
    (await play(`${ILSE}Ilse casts scorching ray on ${line}`)).entry.events
      .filter(({ type }) => type === 'AttackRolled')
      .map(({ dc, success }) => `${dc} ${success}`);
  expect(await acs('drow attacks 8, 8 vs 18')).toEqual(['18 false', '18 false']);
  expect(await acs('orc, drow attacks 8, 8 vs 18')).toEqual(['10 true', '18 false']);
});
