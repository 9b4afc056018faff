import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { EDITIONS } from '@shared/campaign/edition';
import { Lexicon } from '@shared/import/lexicon';
import { catalogueOf } from '@shared/spells/catalogue';
import { formatDuration } from '@shared/spells/duration';
import { imported, inspect, inspectBytes, read, wrapped } from '../support/import';
import { listedIn, plainName } from './import/listed';
import { readSample, samplePath } from './samples';

const filesIn = (folder) => readdirSync(samplePath(folder)).map((name) => `${folder}/${name}`);
const rate = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const say = (line) => process.stdout.write(`${line}\n`);
const textsIn = (folder) => filesIn(`statblocks/${folder}`).filter((name) => name.endsWith('.txt'));

test.each(['pathfinder', 'srd35', 'herolab'])(
  'the spells of the %s stat blocks arrive at their levels',
  (folder) => {
    let [listed, arrived, unread] = [0, 0, 0];
    const missed = [];
    for (const file of textsIn(folder)) {
      const text = readSample(file);
      const report = inspect(text);
      const left = report.casters.flatMap(({ spells }) => spells);
      unread += report.unread.length;
      for (const { printed, name, level, count } of listedIn(text)) {
        listed++;
        const same = left.filter((spell) => plainName(spell.name) === name && spell.level === level);
        if (same.reduce((total, spell) => total + spell.count, 0) >= count) arrived++;
        else
          missed.push({
            printed,
            told: [...report.unread, ...report.notes].some((line) => line.includes(printed)),
          });
      }
    }
    say(
      `Stat blocks, ${folder}: ${rate(arrived, listed)} spells by name, level and count; unread lines: ${unread}`,
    );
    for (const { printed } of missed) say(`  not as printed: ${printed}`);
    expect(arrived / listed).toBeGreaterThanOrEqual(0.98);
    expect(missed.filter(({ told }) => !told)).toEqual([]);
  },
);

test('stat blocks read the same pasted together, and with their lines wrapped', () => {
  for (const folder of ['pathfinder', 'herolab']) {
    const texts = textsIn(folder).map(readSample);
    const alone = texts.flatMap((text) => inspect(text).casters);
    expect(inspect(texts.join('\n')).casters).toEqual(alone);
    for (const width of [38, 45, 52, 61, 75])
      expect(inspect(wrapped(texts.join('\n'), width)).casters).toEqual(alone);
  }
  const spellsOf = (text) =>
    inspect(text).casters.flatMap(({ spells, spellLike }) => [...spells, ...spellLike]);
  for (const text of textsIn('srd35').map(readSample))
    for (const width of [45, 61])
      expect(spellsOf(text.replace(/^[^\t\n]*$/gm, (line) => wrapped(line, width)))).toEqual(spellsOf(text));
});

test('a Hero Lab portfolio gives its party, as its text output does', async () => {
  const { casters } = await inspectBytes(readFileSync(samplePath('statblocks/herolab/party.por')));
  expect(casters.map(({ name }) => name)).toEqual(['Zephia', 'Davven Onyxarm', 'ivan milner', 'Marstine']);
  expect(casters[0]).toEqual(inspect(readSample('statblocks/herolab/cleric14.txt')).casters[0]);
});

test.each([
  ['pathfinder', 'pathfinder'],
  ['herolab', 'pathfinder'],
  ['srd35', '3.5'],
])(
  'every spell of the %s stat blocks can be cast at once, from a slot of its level',
  async (folder, edition) => {
    let casts = 0;
    const refused = [];
    for (const file of textsIn(folder)) {
      const { runner, state } = await imported(readSample(file), {}, `campaign ${edition}`);
      for (const { name, books } of Object.values<any>(state.creatures)) {
        for (const book of books) {
          for (const { spell, slot, metamagic = [] } of book.list) {
            const line = `${name} casts ${[...metamagic.map(({ adjective }) => adjective), spell].join(' ')} as ${book.class}`;
            casts++;
            try {
              await runner.runLine(line);
              const { events } = runner.store.records.at(-1).entry;
              const paid = events.find(({ type }) => type === 'SlotsUsed')?.level ?? slot;
              if (paid !== slot) refused.push(`${line}: a slot of level ${paid}`);
              await runner.runLine('undo');
            } catch (error: any) {
              refused.push(`${line}: ${error.message}`);
            }
          }
        }
      }
    }
    say(`Casting, ${folder}: ${rate(casts - refused.length, casts)} with no warning`);
    for (const each of refused) say(`  ${each}`);
    expect(refused.length / casts).toBeLessThan(0.02);
  },
);

test('every roll table covers its die', async () => {
  let [tables, rows] = [0, 0];
  const gaps = [];
  for (const file of filesIn('tables')) {
    for (const table of read(readSample(file), file).tables) {
      tables++;
      rows += table.rows.length;
      const faces = table.rows.reduce((total, { low, high }) => total + high - low + 1, 0);
      if (faces !== table.dice.sides) gaps.push(`${file}: ${rate(faces, table.dice.sides)}`);
      expect(table.rows.filter(({ text }) => /\[\[|<\/|\*\*/.test(text))).toEqual([]);
    }
  }
  say(`Roll tables: ${rate(tables - gaps.length, tables)} cover their die, with ${rows} rows`);
  expect(gaps).toEqual([]);
});

test('linked Foundry tables find one another', async () => {
  const { state, notes } = await imported(
    filesIn('tables')
      .filter((name) => /v9|v0/.test(name))
      .map(readSample),
  );
  const links = state.tables.flatMap(({ rows }) => rows.flatMap(({ table }) => table ?? []));
  const found = links.filter((link) => state.tables.some(({ name }) => name === link));
  // Two of the 0.7 parent's three children are not among the samples.
  expect([links.length, found.length, notes.length]).toEqual([7, 5, 2]);
});

test.each([
  ['andargor-spells.csv', '3.5'],
  ['andargor-powers.csv', '3.5'],
  ['player-sheet-spells.tsv', '3.5'],
  ['spell_full-core-ru.csv', 'pathfinder'],
  ['d20pfsrd-12col.json', 'pathfinder'],
] satisfies [string, (typeof EDITIONS)[number]][])(
  'the spells of %s arrive with their durations',
  async (name, edition) => {
    const text = readSample(`spells/${name}`);
    const records = name.endsWith('.json')
      ? JSON.parse(text)
      : parse(text, {
          columns: true,
          bom: true,
          ...(name.endsWith('.tsv') && { delimiter: '\t', quote: null }),
        });
    const names = new Set(
      records.map((record) => plainName(`_${record.name ?? record.name_en ?? record.Spell}`)),
    );
    const found = read(text, name);
    const understood = found.spells.filter(({ duration }) => duration.kind !== 'unknown');
    const catalogue = new Lexicon(catalogueOf(edition));
    const shared = understood.filter(
      (spell) => (catalogue.named(spell.name)?.duration.kind ?? 'unknown') !== 'unknown',
    );
    const length = ({ duration: { unless, ...duration } }: any) => formatDuration(duration);
    const agreeing = shared.filter((spell) => length(spell) === length(catalogue.named(spell.name)));
    say(
      `${name}: ${rate(found.spells.length, names.size)} spells; ${rate(understood.length, found.spells.length)} durations, of which ${rate(agreeing.length, shared.length)} agree with the catalogue`,
    );
    expect(found.spells.length).toBe(names.size);
    expect(understood.length / found.spells.length).toBeGreaterThanOrEqual(0.94);
    expect(agreeing.length / shared.length).toBeGreaterThanOrEqual(0.97);
    const { state } = await imported([found], { updating: true }, `campaign ${edition}`);
    expect(state.customSpells.length / names.size).toBeGreaterThan(0.99);
  },
);

test.each([
  'spells/andargor-domains.csv',
  'classes/andargor-class_table.csv',
  'classes/pf-prd-progression.csv',
  'SOURCES.md',
  'licences/andargor-OGL.txt',
  'licences/OGL-3.5-srd.md',
  'licences/OGL-statblock-library.txt',
])('%s is named as something else', (name) =>
  expect(() => read(readSample(name), name)).toThrow(/no stat block, roll table or spell list/),
);
