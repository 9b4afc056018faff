import { expect, test } from 'vitest';
import { readPrintedDuration } from '@shared/import/spell-lists/printed-duration';
import { formatDuration } from '@shared/spells/duration';
import { fixture, inspect, inspectBytes, read } from '../../support/import';
import { workbookOf } from './workbook';

const TEN_MINUTES = { kind: 'timed', unit: 'minute', amount: { per: 10 } };
const WARD = { name: 'Salt Ward', levels: { cleric: 2, wizard: 3 }, duration: TEN_MINUTES };

test('a CSV list gives each spell’s mechanics', () => {
  const { spells, unread } = inspect(fixture('sea-spells.csv'), 'sea-spells.csv');
  expect(unread).toEqual([]);
  expect(spells).toEqual([
    {
      ...WARD,
      levels: { cleric: 2, sorcerer: 3, wizard: 3 },
      ...{ dismissible: true, school: 'abjuration', components: ['V', 'S', 'M'], range: { kind: 'touch' } },
      ...{ save: { type: 'will', effect: 'negates', harmless: true }, resistance: 'harmless' },
    },
    {
      ...{
        name: 'Undertow',
        levels: { druid: 4 },
        duration: { kind: 'instantaneous' },
        school: 'evocation',
        descriptors: ['water'],
      },
      ...{
        components: ['V', 'S', 'DF'],
        castingTime: { kind: 'timed', unit: 'round', amount: 1 },
        range: { kind: 'medium' },
      },
      ...{ save: { type: 'reflex', effect: 'half' }, resistance: 'yes' },
    },
    expect.objectContaining({
      name: 'Tide Call, Greater',
      duration: { kind: 'unknown' },
      range: { kind: 'feet', amount: { base: 60 } },
    }),
  ]);
});

const D = '10 min/level';
test.each([
  [
    'semicolons, a title and blank rows',
    `\ufeffMy spells;;\r\n;;\r\nSPELL NAME;LEVEL;DURATION\r\n\r\nSalt Ward;Cleric 2, Wizard 3;${D}\r\n;;\r\n`,
  ],
  ['Excel’s separator line', `sep=|\nName|Level|Duration\nSalt Ward|cleric 2, wizard 3|${D}`],
  ['spaces after its commas', `"Name", "Level", "Duration"\n"Salt Ward", "cleric 2, wizard 3", "${D}"`],
  ['a column for each class', `name\twiz\tcleric\tbard\tduration\nSalt Ward\t3\t2\tNULL\t${D}`],
  ['a row for each class', `Spell,Class,Lvl,Duration\nSalt Ward,Cleric,2nd,${D}\nSalt Ward,Wizard,3rd,${D}`],
  ['a Markdown table', `| Spell | Level | Duration |\n|---|---|---|\n| *Salt Ward* | Clr 2, Wiz 3 | ${D} |`],
  [
    'JSON with levels by class',
    JSON.stringify({
      data: { spells: [{ name: 'Salt Ward', level: { Cleric: 2, Wizard: 3 }, duration: D }] },
    }),
  ],
  [
    'JSON with a list of classes',
    JSON.stringify([
      {
        name: 'Salt Ward',
        classes: [
          { name: 'cleric', level: 2 },
          { name: 'wizard', level: 3 },
        ],
        effect: { duration: D },
      },
    ]),
  ],
  [
    'JSON with the level before the class',
    JSON.stringify([
      {
        name: 'Salt Ward',
        levels: [
          { level: 2, class: 'cleric' },
          { level: 3, class: 'wizard' },
        ],
        duration: D,
      },
    ]),
  ],
  ['JSON keyed by name', JSON.stringify({ 'Salt Ward': { level: 'cleric 2, wizard 3', duration: D } })],
  [
    'JSON filed by class and level',
    JSON.stringify({
      cleric: { 2: [{ name: 'Salt Ward', duration: D }] },
      wizard: { '3rd': [{ name: 'Salt Ward', duration: D }] },
    }),
  ],
  [
    'a Foundry item',
    JSON.stringify({
      name: 'Salt Ward',
      type: 'spell',
      system: {
        level: 3,
        learnedAt: {
          class: [
            ['Cleric', 2],
            ['Wizard', 3],
          ],
        },
        actions: [{ name: 'Use', duration: { value: '10 * @cl', units: 'minute' } }],
      },
    }),
  ],
])('a list with %s reads like a clean one', (_, text) => {
  const { spells, unread } = inspect(text);
  expect(spells.map(({ name, levels, duration }) => ({ name, levels, duration }))).toEqual([WARD]);
  expect(unread).toEqual([]);
});

test('a workbook can have a sheet for each class, and a heading for each level', async () => {
  const sheet = (level) => [['Spell', 'Duration'], [level], ['Salt Ward', D]];
  const { spells } = await inspectBytes(
    workbookOf({ Cleric: sheet('Level 2'), 'Wizard spells': sheet('3rd level') }),
  );
  expect(spells).toEqual([WARD]);
});

test('a sheet that is formatted down to its last row is still small', async () => {
  const cells = (row, texts) =>
    `<row r="${row}">${texts.map((text, at) => `<c r="${'AB'[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
  const xml = `${cells(1, ['Spell', 'Duration'])}${cells(2, ['Salt Ward', D])}<row r="1048576"><c r="XFD1048576" s="0"/></row>`;
  expect((await inspectBytes(workbookOf({ Sheet1: xml }))).spells).toHaveLength(1);
});

test('columns that no heading names are matched by hand', () => {
  const text = `Zauber;Grad;Dauer\nSalt Ward;cleric 2, wizard 3;${D}`;
  expect(() => read(text, 'zauber.csv')).toThrow('a spreadsheet that begins “Zauber, Grad, Dauer”');
  expect(read(text, 'zauber.csv', { kind: 'spells' }).matched).toEqual({
    headings: ['Zauber', 'Grad', 'Dauer'],
    columns: {},
  });
  const columns = { name: 'Zauber', levels: 'Grad', duration: 'Dauer' };
  expect(read(text, 'zauber.csv', { kind: 'spells', columns }).spells).toEqual([WARD]);
});

test('a list with no header loses no spell to it', () => {
  const columns = { name: 'Column 1', levels: 'Column 2' };
  expect(read('Salt Ward,2\nUndertow,4', 'mine.csv', { kind: 'spells', columns }).spells).toMatchObject([
    { levels: { any: 2 } },
    { levels: { any: 4 } },
  ]);
});

test('a row that is lost or doubtful is reported', () => {
  const { spells, unread } = inspect(
    `Name,Level,Duration\nSalt Ward,2,${D}\n,3,${D}\nSalt Ward,5,${D}\nUndertow,high,instant\nTide Call,Clr 1,Wiz 2,instant`,
    'mine.csv',
  );
  expect(spells.map(({ name }) => name)).toEqual(['Salt Ward', 'Undertow']);
  expect(unread.map((line) => line.split(':')[0])).toEqual(['Line 3', 'Line 4', 'Line 5', 'Line 6']);
});

test.each([
  ['1 min./ level (D)', '1 minute/level'],
  ['2 hrs/lvl (d); see text', '2 hours/level'],
  ['(c), ≤ 1 rd/lvl', 'concentration, up to 1 round/level'],
  ['Concentration (maximum 10 rounds)', 'concentration, up to 10 rounds'],
  ['Concentration + 2 rounds', 'concentration'],
  ['1 round + 1 round per three levels', '1 round + 1 round/3 levels'],
  ['Sixty days or until discharged', '60 days or until discharged'],
  ['Until landing or 1 round/level', '1 round/level or until discharged'],
  ['Permanent until triggered, then 1 round/level', 'until discharged'],
  ['Instantaneous (1d4 rounds); see text', 'instantaneous'],
  ['Instantaneous and 1 minute', '1 minute'],
  ['1d4 rounds or 1 round; see text', '1d4 rounds'],
  ['1 round/level or 1 hour/level; see text', 'see text'],
  ['One usage per two levels', 'see text'],
  ['', 'see text'],
])('the printed duration “%s” is %s', (printed, meant) => {
  expect(formatDuration(readPrintedDuration(printed))).toBe(meant);
});
