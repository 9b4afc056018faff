import { headerLine, JournalFault, scanJournal } from '@shared/log/journal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { journalOf, linesOf, records } from './scene';

async function read(text: string, check?: (record: any) => void) {
  const found = [];
  for await (const each of scanJournal(text.split('\n'), { check })) {
    if (each instanceof JournalFault) throw each;
    found.push(each.record);
  }
  return found;
}

const [one, two, three] = records(1, 3);

test('a journal reads back as written, even with a byte order mark, CRLF and blank lines', async () => {
  const text = journalOf(records(1, 3));
  expect(await read(text)).toEqual(records(1, 3));
  expect(await read(`\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`)).toEqual(records(1, 3));
});

test.each([
  ['an empty file', '', /^Line 1: the file is empty/],
  ['another kind of file', 'name,level\n', /^Line 1: this is not a Spell Ledger journal/],
  ['a newer header', headerLine('a').replace('1', '2'), /^Line 1: .*newer version/],
  ['a newer record', journalOf([one, { ...two, v: 2 }]), /^Line 3: .*newer version/],
  ['an unknown record', journalOf([{ ...one, kind: 'merge' }]), /^Line 2: .*not understood \(kind/],
  ['a cut line', journalOf([one, two]).slice(0, -9), /^Line 3: .*cut short/],
  ['a gap', journalOf([one, three]), /^Line 3: record 3 stands where record 2 should be/],
  ['a doubled record', journalOf([one]) + '\n' + linesOf([one]), /^Line 4: record 1 stands where record 2/],
])('%s is refused, naming the line and the cause', async (_what, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("the caller's check is reported with its line", async () => {
  const check = ({ seq }: any) => {
    if (seq === 2) throw new Error('no such spell');
  };
  await expect(read(journalOf([one, two]), check)).rejects.toThrow(/^Line 3: .*no such spell/);
});

test('whatever is spliced into a journal, reading gives a fault or records without a gap', async () => {
  const text = journalOf(records(1, 5));
  const splice = fc.tuple(fc.nat(text.length), fc.nat(200), fc.oneof(fc.string(), fc.json()));
  await fc.assert(
    fc.asyncProperty(splice, async ([at, cut, junk]) => {
      await read(text.slice(0, at) + junk + text.slice(at + cut)).then(
        (found) => expect(found.map(({ seq }) => seq)).toEqual(found.map((_, index) => index + 1)),
        (error) => expect(error).toBeInstanceOf(JournalFault),
      );
    }),
    { seed: 7428, numRuns: 1000 },
  );
});
