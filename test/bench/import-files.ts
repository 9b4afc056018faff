/** Generated files for each importer. Each writer takes a die and a count, and gives the file's content. */
import { capitalised } from '@shared/words/english';
import { strToU8, zipSync } from 'fflate';
import { fixture } from '../support/import';
import { workbookOf } from '../unit/import/workbook';

const KINDS = ['ward', 'bolt', 'mist', 'call', 'song'];
const SCHOOLS = ['abjuration', 'evocation', 'illusion'];
const DURATIONS = ['instantaneous', '1 round/level (D)', '10 min./level or until discharged', 'see text'];
const HEADINGS = 'name,level,school,casting time,components,range,targets,duration,save,sr,description';

const some = (length, make) => Array.from({ length }, (_, index) => make(index));
const pick = (die, items) => items[die(items.length) - 1];
const word = (die) => some(3, () => pick(die, 'bdglmnrstv') + pick(die, 'aeiou')).join('');
const prose = (die, words) => some(words, () => word(die)).join(' ');

/** Each row is about as long as one of a public list, description included. */
const spellRows = (die, count) => [
  HEADINGS.split(','),
  ...some(count, (index) => [
    `${word(die)} ${pick(die, KINDS)} ${index + 10}`,
    `sorcerer/wizard ${die(9)}, cleric ${die(9)}, witch ${die(9)}`,
    ...[pick(die, SCHOOLS), '1 standard action', 'V, S, M', 'close (25 ft. + 5 ft./2 levels)'],
    ...['one creature', pick(die, DURATIONS), 'Will negates', 'yes', prose(die, 140)],
  ]),
];

const tableRows = (die, count) => [
  [`d${count}`, 'Result'],
  ...some(count, (index) => [index + 1, `For 1d4 rounds, ${prose(die, 10)}.`]),
];

const csv = (rows) => rows.map((cells) => `"${cells.join('","')}"`).join('\n');
const html = (rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('\n')}</table>`;
const markdown = ([headings, ...rows]) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const json = ([headings, ...rows]) =>
  JSON.stringify(rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [headings[at], cell]))));
const numbered = ([, ...rows]) => rows.map((cells) => cells.join(' ')).join('\n');
const foundry = ([[die], ...rows]) =>
  JSON.stringify({
    name: 'Omens',
    formula: `1${die}`,
    results: rows.map(([roll, text]) => ({ type: 0, text: `<p>${text}</p>`, range: [roll, roll] })),
  });

const copiesOf = (file, name) => (die, count) =>
  some(count, () => fixture(file).replaceAll(name, capitalised(word(die))));
const portfolio = (blocks) =>
  zipSync(Object.fromEntries(blocks.map((text, at) => [`statblocks_text/${at}.txt`, strToU8(text)])));
const oneAfterAnother = (blocks) => blocks.join('\n\n');

const fileOf = (name, counts, parts, write) => ({
  name,
  counts,
  bytes: (die, count) => Buffer.from(write(parts(die, count))),
});
const spellList = (name, write) => fileOf(name, [30, 3000], spellRows, write);
const table = (name, write) => fileOf(name, [100, 10_000], tableRows, write);
const blocks = (name, parts, write) => fileOf(name, [1, 100], parts, write);

export const SPELLS_CSV = spellList('spells.csv', csv);

export const IMPORT_FILES = [
  SPELLS_CSV,
  spellList('spells.xlsx', (rows) => workbookOf({ Spells: rows })),
  spellList('spells.json', json),
  table('table.txt', numbered),
  table('table.md', markdown),
  table('table.html', html),
  table('foundry.json', foundry),
  blocks('pathfinder.txt', copiesOf('tide-priest.txt', 'Tide Priest'), oneAfterAnother),
  blocks('srd.txt', copiesOf('marsh-oracle.txt', 'Marsh Oracle'), oneAfterAnother),
  blocks('party.por', copiesOf('ash-caller.txt', 'Ash Caller'), portfolio),
];
