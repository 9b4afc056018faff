import { expect, test } from 'vitest';
import { play } from '../../support/play';

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const numbers = (text) => text.split(' ').map(Number);
const each = (formula) => LEVELS.map(formula);

// Each column of the three charts, read downwards. A dash counts as 0.
const SLOW_LEVEL = numbers('1 1 2 3 3 4 5 6 6 7 8 9 9 10 11 12 12 13 14 15');
const SLOW_CAP = numbers('1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7');
const FULL_LEVEL = LEVELS;
const FULL_CAP = each((level) => Math.ceil(level / 2));
const BARD = [SLOW_LEVEL, numbers('0 1 2 3 3 4 5 6 6 7 8 9 9 10 11 12 12 13 14 15'), SLOW_CAP];
const WIZARD = [FULL_LEVEL, LEVELS, FULL_CAP];
const PRIEST = [FULL_LEVEL, each((level) => level + 1), FULL_CAP];
const SORCERER = [
  FULL_LEVEL,
  numbers('2 3 4 5 7 8 9 10 12 13 14 16 17 18 19 20 22 23 24 25'),
  numbers('1 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10'),
];
const RANGER = [
  numbers('0 0 0 1 1 2 2 3 4 4 5 5 6 7 7 8 8 9 10 10'),
  numbers('0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8'),
  numbers('0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4'),
];

async function columnOf(className, added) {
  const script = LEVELS.map((level) => `add c${level} ${className} ${level}`).join('\n');
  const table = await play(`rule added classes ${added}\n${script}`);
  return ['casterLevel', 'pool', 'cap'].map((figure) => each((level) => table[`c${level}`][figure]));
}

test.each([
  ['sorcerer', SORCERER],
  ['wizard', WIZARD],
  ['priest', PRIEST],
  ['mystic', [FULL_LEVEL, each((level) => level + 1), SLOW_CAP]],
  ['cleric', [SLOW_LEVEL, numbers('1 2 3 4 4 5 6 7 7 8 9 10 10 11 12 13 13 14 15 16'), SLOW_CAP]],
  ['druid', BARD],
  ['bard', BARD],
  ['arcanist', BARD],
  ['mage', BARD],
  ['ranger', RANGER],
  ['paladin', RANGER],
  ['psion', WIZARD],
  ['psychic warrior', BARD],
  ['wilder', SORCERER],
])('with the added classes, the %s follows the charts at every level', async (className, column) => {
  expect(await columnOf(className, 'on')).toEqual(column);
});

test('without the added classes, clerics use the priest’s column and druids the wizard’s', async () => {
  expect(await columnOf('cleric', 'off')).toEqual(PRIEST);
  expect(await columnOf('druid', 'off')).toEqual(WIZARD);
});

test('an added class draws a warning while they are off', async () => {
  await expect(play('add Zed priest 3')).rejects.toThrow('one of the added classes');
});

test.each([
  ['wizard 19 int 20', { casterLevel: 19, pool: 24, cap: 10 }],
  ['sorcerer 3 cha 16', { casterLevel: 3, pool: 7, cap: 1 }],
  ['bard 1 cha 14', { casterLevel: 1, pool: 2, cap: 1 }],
  ['paladin 4 cha 14', { casterLevel: 1, pool: 2, cap: 1 }],
  ['cleric 9 wis 16', { casterLevel: 9, pool: 13, cap: 5 }],
  ['druid 9 wis 16', { casterLevel: 9, pool: 12, cap: 5 }],
  ['wizard 1 int 6', { pool: 0 }],
  ['paladin 3 cha 18', { casterLevel: 0, pool: 0, cap: 0, unconscious: false }],
  ['wizard 25 int 10', { casterLevel: 20, pool: 20, cap: 10 }],
  ['mystic 4 cha 18 anyway', { pool: 9 }],
])('the key ability adds to the pool: %s', async (caster, expected) => {
  expect((await play(`add Ash ${caster}`)).ash).toMatchObject(expected);
});

test('a 3.5 paladin’s key ability is Wisdom', async () => {
  expect((await play('campaign 3.5\nadd Ash paladin 4 wis 14 cha 20')).ash.pool).toBe(2);
});
