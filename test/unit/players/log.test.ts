import { expect, test } from 'vitest';
import { fixture, imported } from '../../support/import';
import { play } from '../../support/play';
import { everyFormat, exported, session } from '../export/scene';

const OPENING = `add Ilse wizard 7 int 18
  add Odo cleric 7 wis 16
  add Shade wizard 7 int 18 hidden
  `;

/** The players' Markdown, once it is certain that no format holds any of the `secrets`. */
async function told(table, secrets = /shade/i, options = {}) {
  expect(await everyFormat(table, options)).not.toMatch(secrets);
  return exported(table, { players: true, ...options });
}
const toldOf = async (script, secrets?) => told(await play(OPENING + script), secrets);

test('a hidden caster’s own deeds are not there, nor their endings', async () => {
  const log = await toldOf(
    'Shade casts mage armor\nShade casts slow on Odo saves 1\nwait 8h\nIlse casts shield',
    /shade|mage armor|slow/i,
  );
  expect(log).toContain('· 1 spell*');
});

test('a hidden target is left out of the list, the saves and the damage', async () => {
  const log = await toldOf(
    'Ilse casts fireball on orc, Shade, goblin saves 2, 19, 3 damage 24',
    /shade|takes 12|19/i,
  );
  expect(log).toContain('casts fireball on orc and goblin. Orc fails and goblin fails. 24 fire damage. ');
});

test('a lasting spell on the hidden alone is told without a target', async () => {
  expect(await toldOf('Ilse casts slow on Shade saves 2')).toContain('**Ilse** casts slow. *(CL 7');
});

test('a critical hit on a hidden target is not confirmed in the open', async () => {
  expect(
    await toldOf('Ilse casts acid arrow on Shade attack 20 confirm 19', /shade|critical|hits/i),
  ).toContain('casts acid arrow.');
});

test('a spell countered from hiding is only lost', async () => {
  const log = await toldOf('Ilse casts fireball countered by Shade with fireball', /shade|counter/i);
  expect(log).toContain('**Ilse** loses fireball. *(CL 7, 3 points spent)*');
});

test('a player who counters a hidden caster still pays in the open', async () => {
  const log = await toldOf('Shade casts haste countered by Ilse with slow', /shade|haste/i);
  expect(log).toContain('**Ilse** casts slow as a counterspell. *(3 points spent)*');
});

test('a spell dispelled from hiding is seen to go, and a hidden spell is dispelled unseen', async () => {
  const log = await toldOf(
    `Ilse casts mage armor
    Shade casts dispel magic on Ilse check 20
    Shade casts slow on Odo saves 1
    Odo casts dispel magic on Odo check 20`,
    /shade|slow/i,
  );
  expect(log).toContain('Ilse’s mage armor is dispelled.');
});

test('a hidden combatant has no place in the order, and a hidden group has no name', async () => {
  const log = await toldOf(
    'group Shade as Stalkers\nfight Ilse 17, Stalkers 13, Odo 6\nnext\nIlse casts shield',
    /shade|stalkers|13|out of turn/i,
  );
  expect(log).toContain('Initiative: Ilse on 17 and Odo on 6.');
});

test('a fight among the hidden never happened', async () => {
  await toldOf('fight Shade 3\nnext\nIlse casts shield\nend fight', /shade|fight|round \d|turn/i);
});

test('the time that a hidden recovery takes is a wait', async () => {
  const log = await toldOf('Ilse casts haste\nShade recovers', /shade|recover/i);
  expect(log).toContain('Time passes: **5 min**. Ilse’s haste ends');
});

test('a creature revealed later appears then, under her new name, with nothing from before', async () => {
  const log = await toldOf(
    'Shade casts mage armor\nrename Shade to Old man\nreveal Old man\nOld man casts shield',
    /shade|casts mage armor/i,
  );
  expect(log).toMatch(/\*\*Old man\*\* appears\.\n- \*\*Old man\*\* casts shield/);
});

test('hiding reaches back to the start of the session, even in an excerpt', async () => {
  const table = await play(
    'add Ilse wizard 7\nadd Shade wizard 5\nShade casts mage armor\nIlse casts shield\nhide Shade\nsession\nreveal Shade',
  );
  await told(table, /shade/i, session(1));
  await told(table, /shade/i, { scope: { kind: 'range', first: 1, last: 5 } });
});

test('hiding leaves earlier sessions as they were posted', async () => {
  const table = await play('add Ilse wizard 7\nadd Hag wizard 5 dice app\nHag casts shield\nsession');
  const posted = await exported(table, { players: true, ...session(1) });
  expect(posted).toContain('**Hag** casts shield.');
  expect(await exported(await table.more('hide Hag'), { players: true, ...session(1) })).toBe(posted);
});

test('someone added at the end of one session and hidden in the next is on no sheet', async () => {
  await told(await play('add Ilse wizard 7\nadd Shade wizard 5\nsession\nhide Shade'), /shade/i, session(1));
});

test('numbered namesakes go by letters when a hidden one would leave a gap', async () => {
  const log = await toldOf(
    'add Cultist wizard 3 dice app\ncopy Cultist x2\nhide Cultist 2\nIlse casts fireball on Cultist, Cultist 2, Cultist 3',
    /cultist \d/i,
  );
  expect(log).toContain('casts fireball on Cultist A and Cultist B.');
});

test('a hidden name does not blot out a spell or a creature that only contains it', async () => {
  const table = await play(`add Ilse wizard 7 int 18
    add Shadow hidden
    add Orc hidden
    add Orc chief
    Ilse casts shadow conjuration on "Orc chief"`);
  expect(await exported(table, { players: true })).toContain('casts shadow conjuration on Orc chief.');
});

test('notes are the GM’s unless she narrates them, and none that names the hidden is told', async () => {
  const log = await toldOf(
    'note The ferryman lies.\nnarrate The tide turns.\nnarrate SHADE’s cloak is on the stair.\ntitle What Shade did',
    /shade|ferryman/i,
  );
  expect(log).toContain('> The tide turns.');
});

test('reminders, reasons, warnings and voided entries are the GM’s', async () => {
  const log = await toldOf(
    `remind in 20 min the ambush
    wait 2h
    remind in 1h the traitor
    adjust Ilse pool +2 because the cursed ring
    Ilse casts fireball damage 20
    correct last damage 22 because fudged
    Shade casts hold person on Odo saves 1
    Odo casts bless anyway
    Ilse casts web
    void last because misheard`,
    /shade|ambush|traitor|cursed|fudged|paralyzed|web|misheard|of 2 h|20 fire/i,
  );
  expect(log).toContain('22 fire damage. *(CL 7, 3 points spent)* *Corrected.*');
});

test('the deeds of a known foe are told, and not her numbers', async () => {
  const log = await toldOf(
    'add Hag sorcerer 9 cha 16 slots dice app\ngive Hag wand of web\nHag casts haste\nrest',
    /sorcerer|wand|CL 9|slot/i,
  );
  expect(log).toContain('**Hag** casts haste.\n');
});

test('a BECMI cast is told without its hidden target', async () => {
  const table = await play(`campaign becmi
    add Mira magic-user 9 int 15 rating
    add Shade magic-user 9 int 15 rating hidden
    Mira casts magic missile on orc, Shade
    Shade casts magic missile on Mira`);
  expect(await told(table)).toMatch(/· 1 spell[^]*\*\*Mira\*\* [a-z ]+ magic missile on orc\b/);
});

const WILD = `rule wild magic on
  table Odd d2: 1-2 The world spins => caster is sickened
  attach Odd to surges
  `;

test('a hidden surge is left out with all that came of it, and the cast stays', async () => {
  const script = `${WILD}zone the pit hidden\nIlse enters the pit\nIlse casts shield\nOdo surges hidden`;
  expect(await exported(await play(OPENING + script))).toContain('The world spins');
  expect(await toldOf(script, /surge|pit\b|zone|spins|sickened/i)).toContain('**Ilse** casts shield.');
});

test('a surge is told when it is revealed, and without a hidden caster', async () => {
  const log = await toldOf(`${WILD}Shade surges hidden\nreveal surge`);
  expect(log).toContain('**A surge comes to light**. The world spins.');
});

test('a table that is rolled on for nobody is the GM’s own', async () => {
  await toldOf(`${WILD}roll on Odd`, /odd|spins/i);
});

test('a spell that a hidden caster parries has simply failed', async () => {
  const duel =
    'add Mira magic-user 9 int 15\nadd Wraith magic-user 20 int 18 hidden\nMira casts sleep parried by Wraith 20 parry 1 roll 30';
  expect(await toldOf(duel, /wraith|parr|snuffed/i)).toContain('**Mira** fails to cast sleep.');
});

const surging = (effect) => `rule wild magic on\ntable Odd d2: 1-2 Odd => ${effect}\nattach Odd to surges\n`;

test('damage that a hidden surge halved is told as what it came to', async () => {
  const log = await toldOf(
    `${surging('spell deals half damage')}Ilse casts fireball on orc saves 1 damage 25 forced surge hidden surge`,
    /surge|halved|\b25\b/i,
  );
  expect(log).toContain('12 fire damage.');
});

test('a spell that a hidden surge shaped keeps its plain name', async () => {
  await toldOf(
    `${surging('spell is extended')}Ilse casts shield forced surge hidden surge`,
    /surge|extended/i,
  );
  await toldOf(`${surging('spell is empowered')}Ilse casts fireball forced surge hidden surge`, /empowered/i);
});

test('a spell that a hidden surge made free is told at its usual cost', async () => {
  const table = await play(`${OPENING}${surging('spell costs no slot')}
    Ilse casts fireball forced surge hidden surge
    Ilse casts shield forced surge hidden surge`);
  expect(await told(table, /surge|seeming/i)).toMatch(/3 points spent[^]*1 point used/);
  expect(table.ilse).toMatchObject({ spent: 0, used: 0 });
  expect(await exported(table)).toContain('A surge from Ilse’s fireball is still hidden: Odd.');
});

test('the former names of a hidden creature stay hidden, unless a known one has taken them', async () => {
  const renamed = 'rename Shade to Wisp\nnarrate The Shade is near.\nIlse casts mage armor on Shade';
  expect(await toldOf(renamed, /shade|wisp/i)).toContain('**Ilse** casts mage armor.');
  await toldOf('narrate A Lurker?\nadd Lurker hidden\nrename Lurker to Wisp', /lurker/i);
  expect(await toldOf('rename Shade to Wisp\nsession\nadd Shade\nnarrate Shade bows.', /wisp/i)).toContain(
    'Shade bows.',
  );
});

test('a distinctive part of a hidden name is that creature, and a common word is not', async () => {
  const log = await toldOf(
    `add "Vesna the Gray" hidden
    add "Tide Priest" hidden
    add "Orc Chief" hidden
    Ilse casts mage armor on Vesna
    Ilse casts fireball on vesna, goblin saves 1, 1
    narrate Vesna’s cloak is on the stair.
    narrate The tide turns under a gray sky.
    narrate Orc drums begin.`,
    /vesna/i,
  );
  expect(log).toMatch(/casts mage armor\. [^]*casts fireball on goblin\.[^]*The tide turns[^]*Orc drums/);
});

test('a creature who is imported hidden leaves no trace', async () => {
  const before = await exported(await play(`campaign pathfinder\n${OPENING}`), { players: true });
  const table = await imported(
    fixture('tide-priest.txt'),
    { hidden: true },
    `campaign pathfinder\n${OPENING}`,
  );
  expect(await exported(table, { players: true })).toBe(before);
  await told(
    await table.more(
      'Tide casts bestow curse on Odo\nTide uses wand of silence\nIlse casts fireball on Tide\nrest',
    ),
    /tide|priest|curse|wand|silence|salt tongue|import/i,
  );
});

test('a rule that is switched for one of the party is still the GM’s business', async () => {
  await toldOf('rule spell attack rolls on for Odo', /spell attack rolls/i);
});
