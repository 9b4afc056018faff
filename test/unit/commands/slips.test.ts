import { expect, test } from 'vitest';
import { hintsFor } from '@shared/commands/hints';
import { readLine } from '@shared/commands/parse';
import { play } from '../../support/play';

const { state } = await play(`add Ilse Varn wizard 7 int 18
  add Marlee sorcerer 7 cha 18
  add Bone priest cleric 7 wis 16
  add Mira magic-user 9 int 15
  add Mora cleric 3
  add "Orc 1" fighter 2
  add Guard A fighter 2
  add Cultist cleric 1
  rule wild magic on
  "Cultish" is shaken`);
const typed = (line) => readLine(state, line, true);
const targetOf = ({ order: { intent } }) => intent.target ?? intent.targets[0];

test.each([
  ['Bone preist surges 10', 'Bone priest'],
  ['Isle surges 10', 'Ilse Varn'],
  ['Mralee is dazed for 1 round', 'Marlee'],
  ['Ilse casts haste on Mralee', 'Marlee'],
])('“%s” means %s, and the preview says so', (line, name) => {
  const reading = typed(line);
  expect(targetOf(reading)).toEqual({ name, id: expect.any(String) });
  expect(reading.slips).toEqual([expect.stringContaining(`is read as ${name}`)]);
});

test.each(['Orc 2', 'Guard B', 'orcs', 'cultists', 'Cultish', 'goblin', '"Mralee"'])(
  '%s is somebody else',
  (name) => expect(targetOf(typed(`${name} is dazed`))).toEqual({ name: name.replaceAll('"', '') }),
);

test('nothing is guessed between two names, or in a script', () => {
  expect(typed('Mura is dazed').error).toContain('Did you mean Mira or Mora?');
  expect(readLine(state, 'Mralee is dazed').error).toContain('Did you mean Marlee?');
});

test('“travel” waits, and “end session” begins the next', async () => {
  const { state: after } = await play('add Ilse wizard 7\ntravel 2h\nend session\nsession ends');
  expect([after.clock, after.session.number, after.session.title]).toEqual([7200, 3, '']);
});

test('a spell that can be bought up says how, until it is', () => {
  const hints = (line) => hintsFor(typed(line).order.intent);
  expect(hints('mira fireb')).toEqual([expect.stringContaining('“fireball 3 dice” buys more')]);
  expect(hints('mira fireball 3 dice')).toEqual([]);
});

test('a slip brings no stranger into a fight', () => {
  const { arrivals } = typed('fight Mralee 12, Orc 2 9').order.intent;
  expect(arrivals.map(({ target }) => target.name)).toEqual(['Marlee', 'Orc 2']);
});

test('a first name stands for a name with a byname', async () => {
  const { state: later } = await play('add Ilse wizard 7\nadd "Vesna the Gray" wizard 3');
  expect(targetOf(readLine(later, 'Ilse casts mage armor on Vesna', true))).toEqual({
    name: 'Vesna the Gray',
    id: expect.any(String),
  });
});
