import { expect, test } from 'vitest';
import { fixture, imported, importedInto, inspect, inspectBytes } from '../../support/import';
import { workbookOf } from './workbook';

const OMENS = [
  { low: 1, high: 3, text: 'A crow lands, and watches' },
  { low: 4, high: 6, text: '1d4+1 candles gutter' },
  { low: 7, high: 9, text: 'The well runs salt' },
  { low: 10, high: 10, text: 'Nothing stirs' },
];
const omens = (write, between = '\n') =>
  OMENS.map(({ low, high, text }) => write(low === high ? `${low}` : `${low}-${high}`, text, low, high)).join(
    between,
  );
const rowsOf = ({ rows }) => rows.map(({ low, high, text }) => `${low}-${high} ${text}`);

test.each(['omens.csv', 'omens.md', 'omens.txt', 'omens.json'])(
  '%s is the table of omens, opened or pasted',
  (name) => {
    expect(inspect(fixture(name), name)).toMatchObject({
      tables: [{ name: expect.stringMatching(/^omens$/i), dice: '1d10', rows: OMENS }],
      unread: [],
    });
    expect(inspect(fixture(name)).tables[0].rows).toEqual(OMENS);
  },
);

test.each([
  ['semicolons under a title', `Omens;\n;\nRoll;Result\n${omens((range, text) => `${range};${text}`)}\n;\n`],
  ['tabs and no header', omens((range, text) => `${range}\t${text}`)],
  ['commas that are not quoted', `Roll,Result\n${omens((range, text) => `${range},${text}`)}`],
  ['the text before the roll', `Effect,d10\n${omens((range, text) => `"${text}",${range}`)}`],
  ['a column for each end', `Min,Max,Text\n${omens((_, text, low, high) => `${low},${high},"${text}"`)}`],
  ['weights', `Text,Weight\n${omens((_, text, low, high) => `"${text}",${high - low + 1}`)}`],
  [
    'ranges that a spreadsheet took for dates',
    fixture('omens.csv').replace('1-3', '3-Jan').replace('4-6', '04-Jun').replace('7-9', '2027-09-07'),
  ],
  [
    'two halves side by side',
    'd10|Omen|d10|Omen\n-|-|-|-\n1-3|A crow lands, and watches|7-9|The well runs salt\n4-6|1d4+1 candles gutter|0|Nothing stirs'.replace(
      '|0|',
      '|10|',
    ),
  ],
  [
    'a web page’s table',
    `<table><tr><th>d10<th>Omen${omens((range, text) => `<tr><td>${range}<td><p>${text}</p>`)}</table>`,
  ],
  ['marks after the numbers', omens((range, text) => `${range.replace('-', ' – ')}: ${text}`)],
  ['a Markdown list', omens((range, text) => `- **${range}.** ${text}`)],
  [
    'wrapped lines',
    'd10 Result\n1-3 A crow lands,\nand watches\n4-6\n1d4+1 candles\ngutter\n7-9 The well runs salt\n10 Nothing\nstirs',
  ],
  ['every range before every text', `${omens((range) => range)}\n${omens((_, text) => text)}`],
  ['a code block around it', `\`\`\`json\n${fixture('omens.json')}\`\`\`\n`],
  ['JSON records', JSON.stringify({ name: 'Omens', rows: OMENS })],
  ['JSON keyed by range', `{${omens((range, text) => `"${range}": "${text}"`, ',')}}`],
])('a table with %s reads like a clean one', (_, text) => {
  expect(inspect(text)).toMatchObject({ tables: [{ dice: '1d10', rows: OMENS }], unread: [] });
});

const SURGES = Array.from({ length: 20 }, (_, row) => [
  `${String(5 * row + 1).padStart(2, '0')}–${String((5 * row + 5) % 100).padStart(2, '0')}`,
  row % 3 === 0 ? `1d6 frogs fall within ${5 * row + 6} feet` : `The caster glows for 2-8 rounds.`,
]);

test.each([
  ['on separate lines', SURGES.flat().join('\n')],
  ['run together on one line', SURGES.flat().join(' ')],
  ['run together after a title', `Surges d% Effect ${SURGES.flat().join(' ')}`],
  ['run together with no space after the range', SURGES.map((row) => row.join('')).join('\n')],
  ['run together with no spaces at all between rows', SURGES.flat().join('')],
])('a pasted table with each range and its text %s covers 1 to 100', (_, text) => {
  const { tables, unread } = inspect(text);
  expect(unread).toEqual([]);
  expect(tables).toHaveLength(1);
  expect(tables[0]).toMatchObject({
    dice: '1d100',
    rows: SURGES.map(([, row], index) => ({ low: 5 * index + 1, high: 5 * index + 5, text: row })),
  });
});

test('a wrapped line that begins with a number stays in its row, and a row out of order is still a row', () => {
  const [table] = inspect(
    '1 Fog fills\n30 feet of the road\n2 Rats come, in packs of\n3 or more\n3 Hail\n5 Snow\n4 Sleet\n6 Sun',
  ).tables;
  expect(rowsOf(table)).toEqual([
    '1-1 Fog fills 30 feet of the road',
    '2-2 Rats come, in packs of 3 or more',
    '3-3 Hail',
    '4-4 Sleet',
    '5-5 Snow',
    '6-6 Sun',
  ]);
});

test('a dash between a number and a count is no range', () => {
  expect(rowsOf(inspect('1 - 20 rats\n2 - 1d4 bats\n3 - A cat').tables[0])).toEqual([
    '1-1 20 rats',
    '2-2 1d4 bats',
    '3-3 A cat',
  ]);
});

test('numbers that begin again are the next table, under its own title', () => {
  const { tables } = inspect('Weather\n1 Rain\n2 Fog\n3 Sun\nMoods (2d4)\n2-4 Sour\n5-6 Wary\n7-8 Glad');
  expect(tables).toMatchObject([
    { name: 'Weather', dice: '1d3', rows: { length: 3 } },
    { name: 'Moods (2d4)', dice: '2d4' },
  ]);
  expect(rowsOf(tables[0]).at(-1)).toBe('3-3 Sun');
});

test('rows from 2 to 12 are for 2d6, and 0 is the highest face of a d10', () => {
  expect(inspect('2-6 Low\n7 Middling\n8-12 High').tables[0].dice).toBe('2d6');
  expect(rowsOf(inspect('0 Ten\n1-4 Low\n5-9 High').tables[0])).toEqual(['1-4 Low', '5-9 High', '10-10 Ten']);
});

test('columns of sentences with no rolls are tables side by side, and so is a list with bullets', () => {
  const { tables } = inspect(
    'mild,wild\nYour hair turns blue.,The roof falls in.\nYou hum a tune.,Time stops for you.',
    'surges.csv',
  );
  expect(tables).toMatchObject([
    { name: 'Mild', dice: '1d2' },
    { name: 'Wild', rows: [{ text: 'The roof falls in.' }, { low: 2 }] },
  ]);
  expect(inspect('Names\n- Ada\n- Bors\n- Cael').tables).toMatchObject([{ name: 'Names', dice: '1d3' }]);
});

test('any lines are a table when the GM says so', () => {
  expect(() => inspect('Rain\nFog')).toThrow(
    'It is text, with no stat block, roll table or spell list in it.',
  );
  expect(rowsOf(inspect('Rain\nFog', '', { kind: 'tables' }).tables[0])).toEqual(['1-1 Rain', '2-2 Fog']);
});

test('every row that cannot be read is reported with its line', () => {
  const { tables, unread } = inspect(
    'd6,Omen\n1,"Two\nlines"\n2,\nsix,A toad\n1,Again\n3-6,Rain',
    'omens.csv',
  );
  expect(rowsOf(tables[0])).toEqual(['1-1 Two lines', '3-6 Rain']);
  expect(unread.map((line) => line.split(':')[0]).sort()).toEqual(['Line 4', 'Line 5', 'Line 6']);
});

test('a workbook has a table on each sheet', async () => {
  const { tables } = await inspectBytes(
    workbookOf({
      Omens: [
        ['d4', 'Omen'],
        ['1-3', 'Rain'],
        [4, 'Fog'],
      ],
      Moods: [
        [1, 'Sour'],
        [2, 'Glad'],
      ],
    }),
  );
  expect(tables).toMatchObject([
    { name: 'Omens', dice: '1d4' },
    { name: 'Moods', dice: '1d2' },
  ]);
});

const foundry = (name, results, more = {}) =>
  JSON.stringify({
    name,
    formula: `1d${results.length}`,
    results: results.map((result, index) => ({ range: [index + 1, index + 1], ...result })),
    ...more,
  });

test.each([
  ['0.7', { type: 1, text: 'Storms', collection: 'RollTable', resultId: 'abc' }],
  ['10', { type: 1, text: 'Storms', documentCollection: 'RollTable', documentId: 'abc' }],
  ['12, from a pack', { type: 'pack', text: 'Storms', documentCollection: 'sea.extras', documentId: 'abc' }],
  [
    '13',
    {
      type: 'document',
      name: 'Storms',
      description: '',
      documentUuid: 'Compendium.sea.extras.RollTable.abc',
    },
  ],
  ['11, in its text', { type: 0, text: '@UUID[RollTable.abc]{Storms}' }],
])('a link from Foundry %s leads to its table, though that has been renamed', async (version, link) => {
  const [parent, child] = [
    foundry('Weather', [link, { type: 0, text: 'Calm' }]),
    foundry('Great storms', [{ text: 'Hail' }], { _id: 'abc' }),
  ];
  const { state } = await imported(version.includes('pack') ? `${parent}\n${child}` : [parent, child]);
  expect(state.tables[0].rows).toEqual([
    { low: 1, high: 1, text: 'Storms', table: 'Great storms' },
    { low: 2, high: 2, text: 'Calm' },
  ]);
});

test('a linked table that is missing is named, and can be imported later', async () => {
  const first = await imported(
    foundry('Weather', [{ type: 1, text: '1-3: Storms', collection: 'RollTable' }]),
  );
  expect(first.notes).toEqual([
    'Weather leads to the table “1-3: Storms”, which is not here. Import it too, now or later.',
  ]);
  const { state } = await importedInto(first.runner, foundry('01-03: Storms', [{ text: 'Hail' }]));
  expect(state.tables.map(({ name }) => name)).toEqual(['Weather', '1-3: Storms']);
});

test('Foundry’s rolls, links and HTML become plain text', () => {
  const texts = [
    '[[/r 2d6[fire] # burn]] damage',
    '[[/gmr 1d4]]{a few} rats',
    '<b>Summon</b>&nbsp;@Compendium[sea.beasts.x1]{a shark} &amp; run',
    'HP < 5',
  ];
  const [table] = inspect(
    foundry('Surges', [
      ...texts.map((text) => ({ text })),
      { name: 'Fog', description: '<p>It is thick.</p>' },
    ]),
  ).tables;
  expect(table.rows.map(({ text }) => text)).toEqual([
    '2d6 fire damage',
    'a few (1d4) rats',
    'Summon a shark & run',
    'HP < 5',
    'Fog: It is thick.',
  ]);
});

test('results that share a range are one row, and a formula’s bonus moves the rows', () => {
  const results = [
    { text: 'Gold', range: [3, 4] },
    { text: 'a gem', range: [3, 4] },
    { text: 'Dust', range: [5, 6] },
    { text: 'Lost', range: [9, 2] },
  ];
  const { tables, notes, unread } = inspect(foundry('Loot', results, { formula: '1d4 + 2' }));
  expect(rowsOf(tables[0])).toEqual(['1-2 Gold; a gem', '3-4 Dust']);
  expect([notes.length, unread.length]).toEqual([1, 1]);
});

const tablesIn = (text, name = '') =>
  inspect(text, name).tables.map((table) => `${table.name} ${table.dice}: ${rowsOf(table).join(', ')}`);

test.each([
  ['Swamp\n1-3 Stirges\n4-6 Nothing\n\nWeather', 'Swamp 1d6: 1-3 Stirges, 4-6 Nothing'],
  ['Swamp\n01-99 Stirges\n00 Dragon\n\nWeather\n2d6 Result', 'Swamp 1d100: 1-99 Stirges, 100-100 Dragon'],
])('a numbered table that begins at 2 is not part of the one before it', (above, first) => {
  expect(tablesIn(`${above}\n2-3 Storm\n4-8 Rain\n9-12 Clear`)).toEqual([
    first,
    'Weather 2d6: 2-3 Storm, 4-8 Rain, 9-12 Clear',
  ]);
});

test('"or less" and "or more" run to the ends of the dice, and are no part of the text', () => {
  expect(tablesIn('Mood\n2d6 Result\n2 or less Attack\n3-11 Unsure\n12 or more Friendly')).toEqual([
    'Mood 2d6: 2-2 Attack, 3-11 Unsure, 12-12 Friendly',
  ]);
  const rows = '1d20: 1-5 Attack, 6-15 Unsure, 16-20 Friendly';
  expect(tablesIn('Mood (d20)\n5 or less Attack\n6-15 Unsure\n16+ Friendly')).toEqual([`Mood (d20) ${rows}`]);
  expect(tablesIn('d20,Result\n5 or less,Attack\n6-15,Unsure\n16 or more,Friendly', 'Mood.csv')).toEqual([
    `Mood ${rows}`,
  ]);
});

test('a d66 table is refused, with the cause and the way out', () => {
  const rows = [1, 2, 3, 4, 5, 6].map((tens) => `${tens}1-${tens}6,a cat`);
  expect(() => inspect(`d66,Thing\n${rows.join('\n')}`, 'Things.csv')).toThrow(
    /Things is a d66 table.*1 to 36/,
  );
});

test('several columns of rolls for the same rows are a table each', () => {
  const text =
    'Low,Mid,High,Foe\n01-40,01-10,—,Goblins\n41-90,11-60,01-30,Ogres\n91-100,61-100,31-100,Giants';
  expect(tablesIn(text, 'Foes.csv')).toEqual([
    'Foes (Low) 1d100: 1-40 Goblins, 41-90 Ogres, 91-100 Giants',
    'Foes (Mid) 1d100: 1-10 Goblins, 11-60 Ogres, 61-100 Giants',
    'Foes (High) 1d100: 1-30 Ogres, 31-100 Giants',
  ]);
});

test('a numbered list under its own heading is read beside a Markdown table', () => {
  const text =
    '## Loot\n| d4 | Item |\n|-|-|\n| 1-2 | Gem |\n| 3-4 | Crown |\n\n## Talk\n1. Rats\n1. Wells\n1. Bats\n1. Nothing';
  expect(tablesIn(text)).toEqual([
    'Loot 1d4: 1-2 Gem, 3-4 Crown',
    'Talk 1d4: 1-1 Rats, 2-2 Wells, 3-3 Bats, 4-4 Nothing',
  ]);
});

test('a range that a German spreadsheet turned into a date is the range', () => {
  expect(
    tablesIn('W20;Ergebnis\n01. Mai;Ratten\n06. Okt;Orks\nNov 15;Troll\n16-20;Nichts', 'Wald.csv'),
  ).toEqual(['Wald 1d20: 1-5 Ratten, 6-10 Orks, 11-15 Troll, 16-20 Nichts']);
});
