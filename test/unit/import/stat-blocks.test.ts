import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fixture, inspect, inspectBytes, read, wrapped } from '../../support/import';

const PRIEST = fixture('tide-priest.txt');
const CALLER = fixture('ash-caller.txt');
const ORACLE = fixture('marsh-oracle.txt');

const spellsOf = ({ spells }) =>
  spells.map(
    ({ name, level, count, metamagic = [], special }) =>
      `${level} ${[...metamagic, name].join(' ')}${count > 1 ? ` x${count}` : ''}${special ? '*' : ''}`,
  );
const listed = (lines) => spellsOf(inspect(`Wizard Spells Prepared (CL 17th)\n${lines}`).casters[0]);

test('a Pathfinder block gives its class, numbers, spells, abilities and items', () => {
  const {
    casters: [priest],
    unread,
  } = inspect(PRIEST);
  expect(unread).toEqual([]);
  expect(priest).toMatchObject({
    name: 'Tide Priest',
    classes: [
      {
        class: 'cleric',
        level: 7,
        casterLevel: 7,
        concentration: 13,
        domains: ['Water', 'Weather'],
        inflicts: true,
      },
    ],
    abilities: { str: 12, dex: 8, con: 14, int: 10, wis: 18, cha: 13 },
    stats: { fortitude: 7, reflex: 1, will: 9, ac: 9, sr: 15, initiative: -1, melee: 6, ranged: 4 },
    feats: { 'combat casting': 1, 'spell focus necromancy': 1 },
    spellLike: [{ name: 'icicle', uses: 7, casterLevel: 7 }, { name: 'storm burst' }],
    items: [
      { name: 'potion of cure moderate wounds', uses: 2, casterLevel: 3 },
      { name: 'scroll of lesser restoration', uses: 1 },
      { name: 'wand of silence', uses: 12, casterLevel: 5 },
    ],
  });
  expect(spellsOf(priest).slice(0, 6)).toEqual([
    '4 control water*',
    '4 salt tongue',
    '4 extended prayer',
    '3 bestow curse x2',
    '3 dispel magic',
    '3 water breathing*',
  ]);
  expect(priest.spells).toHaveLength(19);
});

test('“maximized fireball (2, DC 21)” is two 6th-level castings', () => {
  const [wizard] = inspect('Wizard Spells Prepared (CL 11th)\n6th—maximized fireball (2, DC 21)').casters;
  expect(wizard.spells).toMatchObject([{ name: 'fireball', level: 6, count: 2, metamagic: ['maximized'] }]);
});

test('lines wrapped by a PDF read the same, at any width', () => {
  const { casters } = inspect(PRIEST + CALLER);
  expect(casters).toHaveLength(2);
  for (let width = 30; width < 100; width++)
    expect(inspect(wrapped(PRIEST + CALLER, width)).casters, `width ${width}`).toEqual(casters);
});

test.each([
  ['Windows line ends and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['a blank line after every line', (text) => text.replaceAll('\n', '\n\n')],
  ['hyphens for dashes', (text) => text.replaceAll('—', ' - ').replaceAll('–', '-')],
  ['colons for dashes', (text) => text.replaceAll('—', ': ')],
  ['no dashes at all', (text) => text.replaceAll('—', ' ')],
  ['non-breaking spaces and ligatures', (text) => text.replaceAll(' ', '\u00a0').replaceAll('fl', 'ﬂ')],
  ['a word broken over a line', (text) => text.replace('breathing', 'breath-\ning')],
  ['capitals', (text) => text.replace('APG', '').toUpperCase()],
  [
    'spell names in title case',
    (text) => text.replace(/(?<=^\d\w\w—.*)\b[a-z]/gm, (letter) => letter.toUpperCase()),
  ],
  [
    'Markdown',
    (text) =>
      `## ${text.replace(/^(Init|AC|Fort|Str|Cleric Spells Prepared|Combat Gear)/gm, '**$1**').replace('dispel magic', '*dispel magic*')}`,
  ],
  [
    'a forum’s tags',
    (text) => text.replace(/^(Tide Priest|Init|Fort|Cleric Spells Prepared)/gm, '[b]$1[/b]'),
  ],
  [
    'a saved web page',
    (text) =>
      `<html><style>p{}</style><p>${text.replaceAll('\n', '<br>\n').replace('waterD', '<i>water</i><sup>D</sup>')}`,
  ],
  [
    'one long line',
    (text) =>
      text
        .replace(/\n(DEFENSE|TACTICS|STATISTICS)\n/g, (_, word) => word[0] + word.slice(1).toLowerCase())
        .replaceAll('\n', ' '),
  ],
  [
    'a description above it, under the same name',
    (text) => `Tide Priest CR 6\nShe smells of low tide.\n${text}`,
  ],
  ['its rating on a line of its own', (text) => text.replace(' CR 6', '\nCR 6\nSource Drowned Coast pg. 12')],
])('a block with %s reads like a clean one', (_, change) => {
  expect(inspect(change(PRIEST)).casters).toEqual(inspect(PRIEST).casters);
});

test.each([
  ['3rd—fireball x2, 2x haste, slow (x3), fly [2]', ['3 fireball x2', '3 haste x2', '3 slow x3', '3 fly x2']],
  [
    '2nd—web (DC 15, 2), acid arrow (2d4), blur (2; 1 already cast)',
    ['2 web x2', '2 acid arrow', '2 blur x2'],
  ],
  [
    '6th—dispel magic, greater (DC 20), suggestion (mass), greater heroism',
    ['6 greater dispel magic', '6 mass suggestion', '6 greater heroism'],
  ],
  [
    '8th—power word, stun, Mordenkainen’s sword, and Otto’s irresistible dance',
    ['8 power word stun', "8 mage's sword", '8 irresistible dance'],
  ],
  [
    '5th—summon monster VD, summon monster IVAPG, cloudkillD, UM (DC 20)',
    ['5 summon monster V*', '5 summon monster IV', '5 cloudkill*'],
  ],
  [
    '4th—silent image, silent fireball, still silent web, silent table',
    ['4 silent image', '4 silent fireball', '4 stilled silent web', '4 silent table'],
  ],
  [
    '4th—intensified fireball, heightened web, scorching ray (empowered)',
    ['4 intensified fireball', '4 heightened web', '4 empowered scorching ray'],
  ],
  ['1st—shield (self only) sleep, ear-piercing screamUM', ['1 shield', '1 sleep', '1 ear-piercing scream']],
  ['Level 1: shield\nsleep\nCantrips: light', ['1 shield', '1 sleep', '0 light']],
])('reads “%s”', (lines, spells) => expect(listed(lines)).toEqual(spells));

test('Hero Lab’s text gives slots per day, and its portfolio gives the same', async () => {
  const notice =
    'Hero Lab and the Hero Lab logo are Registered Trademarks.\nPathfinder® and associated marks are used under license.';
  const { casters } = inspect(CALLER + notice + PRIEST);
  expect(casters.map(({ name }) => name)).toEqual(['Ash Caller', 'Tide Priest']);
  expect(casters[0]).toMatchObject({
    classes: [{ class: 'sorcerer', level: 12, perDay: [null, 8, 7, 7, null, null, 3] }],
    feats: { 'spell focus evocation': 2, 'spell penetration': 1 },
    spellLike: [
      { name: 'endure elements' },
      { name: 'dancing lights', uses: 1 },
      { name: 'ghost sound', saveDc: 15 },
    ],
    items: [{ name: 'wand of magic missile', uses: 20 }],
  });
  const portfolio = zipSync({
    'index.xml': strToU8('<document/>'),
    'statblocks_text/1_Ash.txt': strToU8(CALLER + notice),
    'statblocks_text/2_Tide.txt': strToU8(PRIEST),
  });
  expect((await inspectBytes(portfolio, 'party.por')).casters).toEqual(casters);
});

test('creatures side by side in the Monster Manual’s layout each get their own column and text', () => {
  const {
    casters: [oracle, elder],
    notes,
  } = inspect(ORACLE);
  expect(oracle).toMatchObject({
    name: 'Marsh Oracle',
    classes: [{ class: 'sorcerer', level: 4, perDay: [6, 7, 4], concentration: 7 }],
    stats: { fortitude: 3, reflex: 7, will: 7, ac: 11 },
    spellLike: [
      { casterLevel: 6 },
      { casterLevel: 6 },
      { name: 'fog cloud', uses: 2, casterLevel: 6 },
      { casterLevel: 9 },
    ],
  });
  expect(spellsOf(oracle).at(-1)).toBe('2 acid arrow');
  expect(elder).toMatchObject({
    name: 'Marsh Oracle Elder',
    classes: [{ class: 'druid', level: 5 }],
    stats: { will: 12, sr: 16 },
    items: [{ uses: 9 }, { uses: 2 }],
  });
  expect(notes).toEqual([
    'Marsh Oracle: commune with nature is 1/week, but here its uses return with each rest.',
  ]);
});

test('3.5 blocks that are one paragraph each are told apart', () => {
  const { casters, unread } =
    inspect(`Corvin: Male elf Ill5; CR 5; Medium humanoid; HD 5d4; hp 14; Init +3; Spd 30 ft.; AC 13, touch 13; SV Fort +1, Ref +4, Will +5; Str 8, Dex 16, Con 10, Int 17, Wis 12, Cha 10.
Skills and Feats: Concentration +8, Spellcraft +11; Spell Focus (illusion).
Wizard Spells Prepared (5/5/4/3; base DC 13 + spell level): 0—daze, light; 1st—color spray (2); 2nd—blur; 3rd—major image. Barred schools: evocation, necromancy.
Spellbook: 0—all; 1st—alarm, color spray.
Possessions: Dagger, wand of sleep (14 charges).
Sister Ana, female human Clr3: CR 3; Medium humanoid; HD 3d8; hp 17; Init +0; SV Fort +3, Ref +1, Will +5; Str 10, Dex 10, Con 10, Int 10, Wis 15, Cha 12.
Spells Prepared (4/3+1/2+1): 0—light; 1st—bless, sanctuary*; 2nd—aid*. *Domain spell. Domains: Good (good spells at +1 caster level), Protection.`);
  expect(unread).toEqual([]);
  expect(casters).toMatchObject([
    {
      name: 'Corvin',
      classes: [
        {
          class: 'wizard',
          level: 5,
          school: 'illusion',
          opposed: ['evocation', 'necromancy'],
          concentration: 8,
        },
      ],
      items: [{ uses: 14 }],
    },
    {
      name: 'Sister Ana',
      classes: [{ class: 'cleric', level: 3, perDay: [4, 4, 3], domains: ['Good', 'Protection'] }],
    },
  ]);
  expect(casters.map(spellsOf)).toEqual([
    ['0 daze', '0 light', '1 color spray x2', '2 blur', '3 major image'],
    ['0 light', '1 bless', '1 sanctuary*', '2 aid*'],
  ]);
});

test('a late 3.5 block, with its gear above its spells and a class that we have never met', () => {
  const [caster] = inspect(`BRINE SINGER CR 4
Female merfolk wavecaller 4
N Medium humanoid (aquatic)
Init +1; Senses Listen +2, Spot +2
AC 12, touch 11, flat-footed 11
Fort +1, Ref +5, Will +6
Combat Gear potion of blur
Wavecaller Spells Known (CL 4th):
2nd (3/day)—sound burst (DC 15)
1st (6/day)—sleep (DC 14), ray of enfeeblement (+3 ranged touch)
Abilities Str 9, Dex 13, Con 11, Int 10, Wis 14, Cha 17
Possessions combat gear plus coral harp`).casters;
  expect(caster).toMatchObject({
    name: 'Brine Singer',
    classes: [{ class: 'wavecaller', level: 4, key: 'cha', spontaneous: true }],
    items: [{ name: 'potion of blur' }],
  });
  expect(spellsOf(caster)).toEqual(['2 sound burst', '1 sleep', '1 ray of enfeeblement']);
});

test('a block typed by hand, with its levels on lines of their own and no heading', () => {
  const [caster] = inspect(
    'Old Wick\nHuman druid 3\nInit +1\nFort +4, Ref +2, Will +6\nOrisons\nLight, Flare\nLevel 1\nEntangle, Bog Step\n2nd level\nBarkskin',
  ).casters;
  expect(caster).toMatchObject({ name: 'Old Wick', classes: [{ class: 'druid', level: 3 }] });
  expect(spellsOf(caster)).toEqual(['0 light', '0 flare', '1 entangle', '1 bog step', '2 barkskin']);
});

test.each([
  [
    'pipes',
    (rows) =>
      rows
        .map((row) => `| ${row.split('\t').join(' | ')} |`)
        .toSpliced(1, 0, '|---|---|---|')
        .join('\n'),
  ],
  [
    'HTML',
    (rows) =>
      `<table>${rows.map((row) => `<tr><td>${row.split('\t').join('</td><td>')}</td></tr>`).join('')}</table>`,
  ],
])('a Markdown page whose statistics are a table of %s reads as the copied page does', (_, tableOf) => {
  const [title, ...lines] = ORACLE.split('\n');
  const [rows, prose] = [
    lines.filter((line) => line.includes('\t')),
    lines.filter((line) => !line.includes('\t')),
  ];
  expect(inspect(`## ${title}\n\n${tableOf(rows)}\n\n${prose.join('\n\n')}`).casters).toEqual(
    inspect(ORACLE).casters,
  );
});

test('nothing that looks like a spell is dropped in silence', () => {
  const broken = PRIEST.replace('dispel magic, ', 'dispel magic, ???x?, ')
    .replace('\n2nd', '\nDrowned Coast Bestiary\n2nd')
    .replace('TACTICS', 'TACTICS\n5th—flame strike\nIn Reserve: bless, aid, prayer')
    .replace('41 gp', 'staff of frost\nMist Walk (Sp) Once a day she can turn to mist.');
  const { casters, unread } = inspect(broken);
  expect(casters[0].spells).toHaveLength(19);
  for (const text of [
    '???x?',
    'Drowned Coast Bestiary',
    'flame strike',
    'In Reserve',
    'staff of frost',
    'Mist Walk',
  ])
    expect(unread.join('\n')).toContain(text);
  expect(read(PRIEST).unused).toContain('Melee mwk trident +7 (1d8+1)');
});

test('a name that is one letter out is mended, and the GM is told', () => {
  const { casters, notes } = inspect('Wizard Spells Prepared (CL 3rd)\n2nd—scorchng ray', 'Apprentice.txt');
  expect(spellsOf(casters[0])).toEqual(['2 scorching ray']);
  expect(notes).toEqual(['Apprentice: “scorchng ray” was read as scorching ray.']);
});
