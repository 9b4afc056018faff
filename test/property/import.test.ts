import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { emptyCampaign } from '@shared/campaign/state';
import { openFile } from '@shared/import/files/open';
import { Refusal } from '@shared/import/findings';
import { readContent } from '@shared/import/read';
import { reportLines } from '@shared/import/report';
import { readPrintedDuration } from '@shared/import/spell-lists/printed-duration';
import { Duration } from '@shared/spells/spell';
import { fixture, imported, inspect } from '../support/import';
import { workbookOf } from '../unit/import/workbook';

const runs = (count) => ({ seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? count) });

/** Whatever is given is either refused with a reason, or can be stored in a campaign. */
async function isRefusedOrStored(bytes, name, kind?) {
  let found;
  try {
    found = readContent(await openFile(name, bytes), emptyCampaign(), { kind });
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  reportLines(emptyCampaign(), found);
  if (!found.isEmpty) expect((await imported([found], { updating: true })).entry.intent.type).toBe('import');
}

const TOKENS = [
  ...'()[]{}<>|,;:."\'*\\/+-—\t\n 0123456789',
  ...[
    '00',
    '99999999',
    'd',
    'D',
    'null',
    '__proto__',
    'constructor',
    'ß',
    'İ',
    '😀',
    'x'.repeat(90),
    '-0',
    '1e99',
  ],
  ...[
    '\n9th—',
    ' (99)',
    'CL 0',
    'CL 99',
    'At will—',
    '0/day—',
    '\nWitch Spells Known\n',
    'quickened ',
    'Init +1',
    ' CR 1\n',
    'wand of ',
    'Domains ',
  ],
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 5, 40, 400), fc.constantFrom('', ...TOKENS)),
  { minLength: 1, maxLength: 12, size: 'max' },
);
const edited = (text, changes) =>
  changes.reduce((now, [place, cut, put]) => {
    const at = place % (now.length + 1);
    return now.slice(0, at) + put + now.slice(at + cut);
  }, text);
const kinds = fc.constantFrom(undefined, undefined, undefined, 'creatures', 'tables', 'spells');

test.each([
  'tide-priest.txt',
  'ash-caller.txt',
  'marsh-oracle.txt',
  'omens.csv',
  'omens.md',
  'omens.txt',
  'omens.json',
  'sea-spells.csv',
  'sea-spells.json',
])('damage to %s never crashes its reader, or stores what the log would refuse', (name) =>
  fc.assert(
    fc.asyncProperty(fc.noBias(edits), kinds, (changes, kind) =>
      isRefusedOrStored(strToU8(edited(fixture(name), changes)), name, kind),
    ),
    runs(120),
  ),
);

test('no shape of JSON crashes a reader', () => {
  const key = fc.constantFrom(
    'name',
    'results',
    'range',
    'text',
    'weight',
    'formula',
    'level',
    'duration',
    'wizard',
    '3',
    'spells',
    'type',
    '__proto__',
    'documentUuid',
  );
  const leaf = fc.oneof(
    fc.constantFrom(...TOKENS, 'Rain', '1d6', '2d6-9', '1 round', 'RollTable.a', null, true),
    fc.integer({ min: -2, max: 12 }),
    fc.double(),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      leaf,
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { maxKeys: 5 }),
    ),
  }));
  const result = fc.record(
    { text: leaf, range: fc.array(leaf, { maxLength: 2 }), weight: leaf, type: leaf, documentUuid: leaf },
    { requiredKeys: [] },
  );
  const table = fc.record({ name: leaf, formula: leaf, results: fc.array(result) });
  return fc.assert(
    fc.asyncProperty(fc.oneof(value, table), kinds, (json, kind) =>
      isRefusedOrStored(strToU8(JSON.stringify(json)), 'a.json', kind),
    ),
    runs(400),
  );
});

test.each([
  [
    'workbook',
    workbookOf({
      Omens: [
        ['d4', 'Omen'],
        ['1-3', 'Rain'],
        [4, 'Fog'],
      ],
    }),
  ],
  ['portfolio', zipSync({ 'statblocks_text/1.txt': strToU8(fixture('ash-caller.txt')) })],
  ['web page', strToU8(`<html><table><tr><td>1<td>Rain<tr><td>2<td>Fog</table><ol start="3"><li>Sun</ol>`)],
])('a %s with damaged bytes never crashes its reader', (_, whole) =>
  fc.assert(
    fc.asyncProperty(
      fc.noBias(fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 3 })),
      (changes) =>
        isRefusedOrStored(
          changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), whole),
          'a',
        ),
    ),
    runs(150),
  ),
);

test('any printed duration is a duration', () => {
  const words = fc.constantFrom(
    ...'1 0 2d4 round level / + or and until then instant concentration ( ) , up to see text months @cl permanent'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(words), (all) => Duration.safeParse(readPrintedDuration(all.join(' '))).success),
    runs(1000),
  );
});

test('any table reads back from numbered text, CSV and Markdown', () => {
  const sentence = fc
    .array(fc.constantFrom('rats', '1d6', 'for 3 rounds', 'within 10 feet', 'and,', 'fog'), { maxLength: 4 })
    .map((words) => ['The', ...words, 'end'].join(' '));
  const layouts = [
    (rows) => rows.map(([range, text]) => `${range} ${text}`).join('\n'),
    (rows) => rows.flat().join('\n'),
    (rows) => rows.map(([range, text]) => `${range}. ${text}`).join(' '),
    (rows) => `Roll,Result\n${rows.map(([range, text]) => `${range},"${text}"`).join('\n')}`,
    (rows) => `|Roll|Result|\n|-|-|\n${rows.map(([range, text]) => `|${range}|${text}|`).join('\n')}`,
  ];
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), sentence), { minLength: 2, maxLength: 30 }),
      fc.constantFrom(...layouts),
      (drawn, write) => {
        let high = 0;
        const rows = drawn.map(([width, text]) => ({ low: high + 1, high: (high += width), text }));
        const text = write(
          rows.map((row) => [row.low === row.high ? row.low : `${row.low}–${row.high}`, row.text]),
        );
        expect(inspect(text)).toMatchObject({ tables: [{ rows }], unread: [] });
      },
    ),
    runs(300),
  );
});
