import { readFileSync } from 'node:fs';
import { COMMANDS, readLine } from '@shared/commands/parse';
import { JournalFault } from '@shared/log/journal';
import { loadJournal, verified } from '@shared/log/verify';
import { draftOf } from '@shared/rules/draft';
import { previewOf } from '@shared/rules/preview';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../support/play';
import { journalOf } from '../unit/host/scene';

const runs = (usual: number) => ({ seed: 7428, numRuns: usual * Number(process.env.FUZZ ?? 1) });

const demo = await play(readFileSync(new URL('../../resources/demo.txt', import.meta.url), 'utf8'));
const { records } = demo.runner.store;

const NUMBERS = [0, -1, 1, 2, 1.5, 61, 9999, 1e9, 2 ** 53, 1e308];
const NAMES = ['', '__proto__', 'constructor', 'toString', 'e1', 'e2.1', 'undo', 'entry'];

/** The place of every value in a record. */
const pathsIn = (value, path = []) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

async function isSoundOrRefused(text: string) {
  const lines = text.split('\n');
  await loadJournal(lines)
    .then(async (journal) => (await verified(journal), journal))
    .then(
      ({ timeline }) => expect(timeline.seq).toBeLessThan(lines.length),
      (error) => {
        if (/has no records/.test(error.message)) return;
        expect(error).toBeInstanceOf(JournalFault);
        expect(error.line).toBeLessThanOrEqual(lines.length);
      },
    );
}

test('a real journal with any of its values replaced replays, or is refused at one of its lines', async () => {
  const value = fc.oneof(fc.constantFrom(...NUMBERS, ...NAMES, undefined), fc.jsonValue({ maxDepth: 2 }));
  const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(records)), value), {
    minLength: 1,
    maxLength: 2,
  });
  await fc.assert(
    fc.asyncProperty(changes, (list) => {
      const changed = structuredClone(records);
      for (const [path, next] of list) {
        const holder = path.slice(0, -1).reduce((within, key) => within?.[key], changed);
        if (typeof holder === 'object' && holder) holder[path.at(-1)] = next;
      }
      return isSoundOrRefused(journalOf([]) + changed.map((record) => JSON.stringify(record)).join('\n'));
    }),
    runs(400),
  );
});

test('a real journal with any stretch overwritten, or any record left out, does the same', async () => {
  const text = journalOf(records);
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(3000), fc.string({ unit: 'binary' }))
    .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  const renumbered = fc
    .subarray(records, { minLength: records.length - 5 })
    .map((kept) => journalOf(kept.map((record, index) => ({ ...record, seq: index + 1 }))));
  await fc.assert(fc.asyncProperty(fc.oneof(spliced, renumbered), isSoundOrRefused), runs(300));
});

test('whatever is typed gives an order that can be previewed, or a reason', () => {
  const examples = COMMANDS.flatMap((command) => command.examples).map((line) => line.split(' '));
  const word = fc.oneof(
    fc.constantFrom(...examples.flat()),
    fc.constantFrom(
      ...NUMBERS.map(String),
      ...NAMES,
      '999d999',
      '1d0',
      '"',
      '(',
      ',',
      '\\',
      '#',
      '9'.repeat(400),
    ),
    fc.string({ unit: 'binary' }),
  );
  const mangled = fc
    .tuple(fc.constantFrom(...examples), fc.nat(8), fc.nat(2), fc.array(word, { maxLength: 3 }))
    .map(([words, at, cut, others]) => words.toSpliced(at, cut, ...others).join(' '));
  const repeated = fc
    .tuple(mangled, word, fc.constantFrom(' ', ', ', ''))
    .map(([line, last, gap]) => `${line} ${(last + gap).repeat(4000)}`.slice(0, 11_990));
  fc.assert(
    fc.property(fc.oneof({ arbitrary: mangled, weight: 30 }, { arbitrary: repeated, weight: 1 }), (line) => {
      const { order, error } = readLine(demo.state, line);
      expect(Boolean(order && error)).toBe(false);
      if (order?.kind === 'action')
        expect(previewOf(demo.state, draftOf('efuzz', order.intent))).toBeTruthy();
    }),
    runs(3000),
  );
});
