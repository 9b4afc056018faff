import { expect, test } from 'vitest';
import { readDomainFile } from '@shared/spells/notation/domain-file';
import { readSpellFile } from '@shared/spells/notation/spell-file';

const SPARK = 'spark [fire] | wizard 1 | V | close | effect: ray | 1 round (D) | Reflex half | SR';
const read = (text, edition = '3.5') => readSpellFile(text, 'evocation', edition);

test('an indented line changes a spell in one edition only', () => {
  const text = `${SPARK}\n  3.5: duration instant | save none | SR no | cast 1 round`;
  expect(read(text, 'pathfinder')).toEqual(read(SPARK));
  expect(read(text)).toStrictEqual([
    {
      name: 'spark',
      school: 'evocation',
      descriptors: ['fire'],
      levels: { wizard: 1 },
      components: ['V'],
      range: { kind: 'close' },
      aim: { kind: 'effect', text: 'ray' },
      duration: { kind: 'instantaneous' },
      castingTime: { kind: 'timed', unit: 'round', amount: 1 },
    },
  ]);
});

test('a spell can belong to one edition', () => {
  expect(read(`${SPARK} | only 3.5`)).toEqual(read(SPARK));
  expect(read(`${SPARK} | only 3.5`, 'pathfinder')).toEqual([]);
});

test('comments, blank lines and Windows line ends are passed over', () => {
  expect(read(`# Sparks\r\n\r\n${SPARK}\r\n`)).toEqual(read(SPARK));
});

test.each([
  [SPARK.replace('close', 'near'), 'spark: cannot read range "near"'],
  [SPARK.replace('1 round', 'a while'), 'spark: cannot read duration "a while (D)"'],
  ['spark | wizard 1', 'spark: cannot read components ""'],
  [`${SPARK} | colour red`, 'spark: cannot read colour "red"'],
  [`${SPARK} | only 4e`, 'spark: cannot read edition "4e"'],
  [`${SPARK}\n  3.5: amount lots`, 'spark: cannot read amount "lots"'],
  [`${SPARK}\n  3.0: save none`, 'spark: cannot read edition "3.0"'],
])('a bad line names its spell and field (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a bad domain is named too', () => {
  expect(() => readDomainFile('Ash | a, b', '3.5')).toThrow('Ash: cannot read nine spells');
  expect(() => readDomainFile('Ash | a, b, c, d, e, f, g, h, i\n  3.5: j', '3.5')).toThrow(
    'Ash: cannot read a level',
  );
});
