import { headerLine, JournalFault, recordText, scanJournal } from '@shared/log/journal';
import { linesIn, withinLimit } from '@shared/log/journal-text';
import { expect, test } from 'vitest';
import { journalOf, records } from './scene';

/** A file without end, so a reader that waits for the end of it never returns. */
async function* endless(start: string, piece: string) {
  yield start;
  for (;;) yield piece;
}

async function firstFault(pieces) {
  for await (const found of scanJournal(linesIn(pieces)))
    if (found instanceof JournalFault) return found.message;
}

const [record] = records(1, 1);
const nested = (levels) =>
  journalOf([record]).replace('"of"', `"deep":${'['.repeat(levels)}${']'.repeat(levels)},"of"`);

test.each([
  ['a first line without end', endless('', 'x'.repeat(1000)), /^Line 1: this is not a Spell Ledger journal/],
  [
    'a record without end',
    endless(headerLine('a'), ' '.repeat(1e6)),
    /^Line 2: .*at most 128,000,000 characters/,
  ],
  [
    'blank lines without end',
    endless(headerLine('a'), '\n'.repeat(1000)),
    /^Line 1002: more than 1,000 lines/,
  ],
  ['deep nesting', [nested(200_000)], /^Line 2: .*nested at most 1000 deep/],
  [
    'too many records',
    [headerLine('a'), JSON.stringify({ ...record, seq: 5e6 + 1 })],
    /^Line 2: .*at most 5,000,000 records/,
  ],
])('%s is refused, naming the limit', async (_what, pieces, message) => {
  expect(await firstFault(pieces)).toMatch(message);
});

test('what is within the limits is read', async () => {
  expect(await firstFault([nested(999)])).toBeUndefined();
});

test('text stops at the limit on a file’s size, however small it was when zipped', async () => {
  let pieces = 0;
  const reading = async () => {
    for await (const piece of withinLimit(endless('', 'x'.repeat(1e8)))) pieces += Math.sign(piece.length);
  };
  await expect(reading()).rejects.toThrow(/at most 2 GB/);
  expect(pieces).toBe(20);
});

test('a record that could not be read back is never written', () => {
  expect(() => recordText({ ...record, seq: 5e6 + 1 })).toThrow(/at most 5,000,000 records/);
});

test('lines are the same wherever the pieces are cut, and only a line feed ends one', async () => {
  const text = 'one\r\n\ntwo\u2028too\nthree';
  for (let cut = 0; cut <= text.length; cut++) {
    const lines = [];
    for await (const line of linesIn([text.slice(0, cut), text.slice(cut)])) lines.push(line);
    expect(lines).toEqual(['one\r', '', 'two\u2028too', 'three']);
  }
});
