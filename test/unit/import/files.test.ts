import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { startCli } from '../../browser/support/cli-process';
import { fixture, inspectBytes } from '../../support/import';
import { workbookOf } from './workbook';

const bytes = (text) => Uint8Array.from(text, (letter: string) => letter.charCodeAt(0));
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join('\n');

test.each([
  ['a PDF', bytes('%PDF-1.7\n'), 'a.pdf'],
  ['a picture', bytes('\x89PNG\r\n'), 'a.png'],
  ['a Word document', zipSync({ 'word/document.xml': bytes('<w/>') }), 'a.docx'],
  ['an older Excel', bytes('\xd0\xcf\x11\xe0'), 'a.xls'],
  ['a zip file, but no', zipSync({ 'notes.txt': bytes('hello') }), 'a.zip'],
  ['a zip file that is damaged', workbookOf({ Sheet1: [[1, 'Rain']] }).slice(0, 100), 'a.xlsx'],
  ['UTF-16', bytes('\xff\xfeN\0'), 'a.txt'],
  ['not UTF-8', bytes('1\x962 Rain'), 'a.csv'],
  ['not text', bytes('\x7fELF\0\0'), 'a'],
  ['empty', bytes(' \n'), 'a.txt'],
  ['JSON with a mistake on line 2', bytes('{"name": "Omens",\n "results": [1 2]}'), 'a.json'],
  ['JSON that begins “name, version”', bytes('{"name": "left-pad", "version": "1.0.0"}'), 'package.json'],
  ['a campaign’s journal', bytes('{"format":"spell-ledger-journal","version":1}\n{"seq":1}\n'), 'a.jsonl'],
  ['a Foundry actor', bytes('{"name": "Orc", "prototypeToken": {}, "items": []}'), 'a.json'],
  ['Hero Lab’s XML', bytes('<?xml version="1.0"?><document signature="Hero Lab">'), 'a.xml'],
  [
    'a spreadsheet that begins “Date, Payee, Amount”',
    bytes('Date,Payee,Amount\n2027-01-02,Grocer,12\n2027-01-03,Baker,4'),
    'a.csv',
  ],
  [
    'a stat block for fifth edition',
    bytes('Mage\nArmor Class 12\nHit Points 40\nSenses passive Perception 11\n1st level (4 slots): shield'),
    '',
  ],
])('a file of the wrong kind is named as such: %s', async (kind, content, name) => {
  await expect(inspectBytes(content, name)).rejects.toThrow(`It is ${kind}`);
});

test('a quotation mark that is never closed is named by its line', async () => {
  await expect(inspectBytes(bytes('d4,Omen\n1,Rain\n2,"Fog\n3,Sun\n4,Hail'), 'a.csv')).rejects.toThrow(
    'A quotation mark on line 3',
  );
});

/** Its header says that it unzips to a hundred bytes. */
function lying(zip) {
  new DataView(zip.buffer).setUint32(22, 100, true);
  return zip;
}

test.each([
  ['larger than 20 MB', () => new Uint8Array(20e6 + 1)],
  [
    'unzips to more than 50 MB',
    () => lying(zipSync({ 'xl/workbook.xml': new Uint8Array(51e6) }, { level: 1 })),
  ],
  ['50,000 rows', () => strToU8(`Name,Duration\n${times(50_001, (n) => `Spell ${n},1 round`)}`), 'a.csv'],
  ['50,000 rows', () => workbookOf({ Sheet1: '<row r="900000"><c r="A900000"><v>1</v></c></row>' })],
  ['500 columns', () => strToU8('a,'.repeat(501)), 'a.csv'],
  ['10,000 spells', () => strToU8(`Name,Duration\n${times(10_001, (n) => `Spell ${n},1 round`)}`)],
  ['the largest die is a d10000', () => strToU8('1-5 Rain\n6-20000 Fog')],
  ['40 levels of nesting', () => strToU8('['.repeat(100_000)), 'a.json'],
  ['500 levels of nesting', () => strToU8('<div>'.repeat(100_000))],
  ['200 stat blocks', () => strToU8(fixture('tide-priest.txt').repeat(201))],
  ['2,000,000 characters', () => strToU8('Rain and fog. '.repeat(150_000))],
])('input past a limit is refused: %s', async (limit, content, name = '') => {
  await expect(inspectBytes(content(), name)).rejects.toThrow(limit);
});

test('inspect prints what it reads as JSON, and names a file that it cannot read', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'spell-ledger-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const run = async (name, text, ...options) => {
    await writeFile(join(folder, name), text);
    return startCli(['inspect', join(folder, name), ...options]).ended;
  };
  const table = JSON.parse((await run('omens.md', fixture('omens.md'), '--json')).stdout);
  expect(table).toMatchObject({ tables: [{ name: 'Omens' }], spells: [], casters: [], unread: [] });
  expect(table.tables[0].rows[3]).toEqual({ low: 10, high: 10, text: 'Nothing stirs' });
  expect((await run('priest.txt', fixture('tide-priest.txt'))).stdout).toContain(
    '3rd: bestow curse ×2, dispel magic, water breathing*',
  );
  expect(await run('map.png', bytes('\x89PNG'), '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('map.png: It is a picture'),
  });
});
