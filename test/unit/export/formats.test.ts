import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { addNote } from '@shared/rules/table/campaign';
import { look, play } from '../../support/play';
import { exported, written } from './scene';

const NAMES = [
  '<b>',
  'a|b*',
  '=1+1',
  '@everyone',
  '<@123>',
  '+cmd',
  '-2',
  '||x||',
  ':fire:',
  'https://x.example',
];

async function withNotes(script, ...notes) {
  const { runner } = await play(script);
  for (const text of notes) await runner.act(addNote.intent({ text }));
  return look(runner);
}

const named = (name) => withNotes(`add "${name}" wizard 3 int 14\n"${name}" casts mage armor`, name);
const piecesOf = async (table) => (await written(table, { format: 'discord' })).pieces;
const rowsOf = async (table, options?) =>
  parse(await exported(table, { format: 'csv', ...options }), { bom: true, columns: true });

/** What Discord shows of a text in which every mark is escaped. */
const unescaped = (text) => text.replace(/\\(\W|_)/gu, '$1').replaceAll('\u200b', '');

test.each(NAMES)('on Discord, %s stays text and calls nobody', async (name) => {
  const text = (await piecesOf(await named(name))).join('\n');
  expect(unescaped(text)).toContain(`**${name}** casts mage armor.`);
  expect(text).not.toMatch(/@(?!\u200b)|(?<!\\)[<|]|(?<!\\):(\/\/|fire:)/);
});

test('Discord pieces hold at most 2,000 characters, lose nothing, and never end on a heading or inside a character', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.tuple(
          fc.constantFrom('*', '@', '🜂', 'word ', 'One more. ', '\\', 'x_'),
          fc.integer({ min: 1, max: 990 }),
        ),
        { minLength: 1, maxLength: 5 },
      ),
      async (runs) => {
        const notes = runs.map(([text, times]) => text.repeat(times));
        const pieces = await piecesOf(await withNotes('add Ilse wizard 7\nfight Ilse 3', ...notes));
        for (const piece of pieces) {
          expect(piece.length).toBeLessThanOrEqual(2000);
          expect(piece.isWellFormed()).toBe(true);
          expect(piece.split('\n').at(-1)).not.toMatch(/^(#|__)/);
        }
        const quoted = pieces.flatMap((piece) => piece.match(/(?<=^> ).*/gm) ?? []);
        expect(quoted.map(unescaped).join('').replaceAll(' ', '')).toBe(notes.join('').replaceAll(' ', ''));
      },
    ),
    { seed: 2027, numRuns: 40 },
  ));

test('a caster’s closing numbers stay in one Discord piece with her name', async () => {
  const casters = Array.from(
    { length: 40 },
    (_, index) => `add Mage${index} wizard 7\nMage${index} casts shield`,
  );
  const pieces = await piecesOf(await play(casters.join('\n')));
  expect(pieces.length).toBeGreaterThan(3);
  expect(pieces.filter((piece) => piece.startsWith(' '))).toEqual([]);
});

test.each([...NAMES, '</title><script>x()</script>'])('in HTML, %s stays text', async (name) => {
  const table = await (await named(name)).more(`title ${name}`);
  const page = parseDocument(await exported(table, { format: 'html' }));
  const textsOf = (tag) => DomUtils.getElementsByTagName(tag, page).map(DomUtils.textContent);
  expect(textsOf('h1')).toEqual([`Session 1: ${name}`]);
  expect(textsOf('li').join()).toContain(`${name} casts mage armor.`);
  expect(textsOf('blockquote').join().trim()).toBe(name);
  expect(textsOf('h3')).toEqual([name]);
  expect(textsOf('script')).toEqual([]);
});

test('the HTML page fetches nothing', async () => {
  const html = await exported(await named('Ilse'), { format: 'html' });
  expect(html).toMatch(/^<!doctype html>/);
  expect(html).not.toMatch(/\b(src|href)=|url\(|@import/);
});

test('CSV has a row for each event, and one for an entry without any', async () => {
  const table = await withNotes(
    'add Ilse wizard 7 int 18\nIlse casts fireball on orc saves 18 damage 24',
    'Rain, "hard".\nThen sun.',
  );
  const rows = await rowsOf(table);
  expect(rows.filter(({ entry }) => entry === '3').map(({ event }) => event)).toEqual(
    table.entries[2].events.map(({ type }) => type),
  );
  expect(rows.find(({ event }) => event === 'SaveRolled')).toMatchObject({
    ...{ session: '1', day: '1', time: '08:00', actor: 'Ilse', spell: 'fireball' },
    ...{ who: 'orc', roll: '18', text: 'Orc saves: 18 against DC 17' },
  });
  expect(rows.find(({ event }) => event === 'PointsSpent')).toMatchObject({ amount: '3' });
  expect(rows.at(-1)).toMatchObject({ entry: '4', kind: 'note', action: 'Rain, "hard".\nThen sun.' });
});

test.each(['=1+1', '+cmd', '-2', '@everyone'])('in CSV, %s is no formula', async (name) => {
  const table = await withNotes(
    `add "${name}" wizard 3 int 14\n"${name}" casts mage armor`,
    `${name}\nmore`,
    ` ${name}`,
  );
  const cells = [...(await rowsOf(table)), ...(await rowsOf(table, { sheet: true }))].flatMap(Object.values);
  expect(cells).toContain(`'${name}`);
  expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});
