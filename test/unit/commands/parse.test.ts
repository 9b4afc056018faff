import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatSpan, readSpan } from '@shared/campaign/time';
import { COMMANDS, readLine } from '@shared/commands/parse';
import { readThrow } from '@shared/dice/dice';
import { draftOf } from '@shared/rules/draft';
import { previewOf } from '@shared/rules/preview';
import { piles, play } from '../../support/play';

const PARTY = `add Ilse wizard 7 int 18
  add Odo cleric 7 wis 16 slots
  add Odo ranger 4
  add Pim psion 7
  Ilse casts mage armor
  give Ilse wand of magic missile
  Odo as cleric prepares bless x2
  Odo casts bless
  Odo rests
  Ilse casts mage armor
  spell salt ward level 2
  remind in 1h the tide
  add Mira magic-user 9 int 15
  add Zed elf 5 int 14
  orc is blinded
  rule wild magic on
  zone the altar
  Ilse enters the altar
  orc surges 20 hidden
  fight Ilse 17, Orcs 9, Odo 6
`;
const { state } = await play(PARTY);
const intent = (line) => readLine(state, line).order?.intent ?? readLine(state, line).error;

test('the fixed lines play, with their comments, in any letter case', async () => {
  const script = `
    campaign pathfinder                 # or 3.5
    rule caster fatigue on              # an optional rule
    add Ilse wizard 7 int 18 points     # points
    add Odo cleric 5 wis 14 points
    Ilse casts mage armor
    Ilse casts fireball on orc, goblin
    Ilse casts fireball anyway          # overrules
    Ilse ends mage armor
    Ilse recovers                       # five minutes pass
    Ilse, Odo recover
    wait 2h                             # 3 rounds, 10 min, 8 days
    undo
    redo`;
  for (const text of [
    script,
    script.toUpperCase(),
    script.toLowerCase(),
    `\ufeff${script.replaceAll('\n', '\r\n')}`,
  ]) {
    const { ilse, clock } = await play(text);
    expect([piles(ilse), ilse.casterLevel, clock]).toEqual(['9 / 0 / 0', 5, 7800]);
  }
});

test.each(COMMANDS.flatMap((command) => command.examples))(
  'the help’s example “%s” is understood',
  (line) => {
    expect(readLine(state, line)).toMatchObject({ order: expect.anything() });
  },
);

test.each([
  ['il fireb', 'fireball'],
  ['Ilse casts magic mi', 'magic missile'],
  ['Ilse casts mage', 'mage armor'],
  ['Ilse casts silent image', 'silent image'],
  ['Ilse casts silent silent image', 'silent image'],
  ['Odo casts cure light as cleric', 'cure light wounds'],
  ['Odo casts bulls strength as cleric', "bull's strength"],
  ['Ilse casts summon monster ii', 'summon monster II'],
  ['Odo casts restoration lesser', 'lesser restoration'],
])('“%s” means %s', (line, name) => {
  expect(intent(line).spell?.name ?? intent(line)).toBe(name);
});

test.each(
  [
    ['Ilse casts wall of', 'could be'],
    ['Ilse casts firebal on orc orc saves', 'Expected the save roll'],
    ['Ilse casts fierball', 'Did you mean fireball?'],
    ['Isle casts fireball', 'Did you mean Ilse?'],
    ['add Ansa hexer 9 int 15', 'No class is called “hexer”'],
    ['add Mira wizard 900', 'The level can be at most 60.'],
    ['add Mira wizard', 'Give a name, a class and a level'],
    ['wait a while', 'Expected a length of time'],
    ['wait 999999 days', 'can be at most'],
    ['rule weather on', 'No rule is called “weather”'],
    ['Ilse ends haste', 'No running spell of Ilse’s is called “haste”'],
    ['Ilse casts fireball on orc x9999', 'at most 100 targets'],
    ['note', 'The text is missing.'],
    [`note ${'x'.repeat(20_000)}`, 'A line can be at most'],
  ].map(([line, error]) => [line.slice(0, 40), error, line]),
)('“%s” is turned down: %s', (_, error, line) => {
  expect(readLine(state, line).error).toContain(error);
});

test('a note keeps every character, even “anyway” and “#”', () => {
  expect(intent('note Ilse casts  "x" in room # 3, anyway').text).toBe('Ilse casts  "x" in room # 3, anyway');
});

test('a caster can have any name, even a command’s', async () => {
  const table =
    await play(`add Rest wizard 3\nadd "Orc 2" wizard 3\nadd Йося wizard 3\nadd Salt and Pepper psychic warrior 4
    Rest casts shield\nOrc 2 casts shield\nйося casts shield\nSalt and Pepper, Rest recover`);
  expect(table.casts.map((cast) => cast.caster)).toEqual(['Rest', 'Orc 2', 'Йося']);
  expect(table['salt and pepper'].negativeLevels).toBe(1);
});

test('a target is a tracked caster where the name fits, unless it is quoted', () => {
  expect(intent('Ilse casts haste on od, "Pi" and orc, orc').targets).toEqual([
    { id: expect.any(String), name: 'Odo' },
    { name: 'Pi' },
    { name: 'orc 1' },
    { name: 'orc 2' },
  ]);
});

test('the last name on a line can be completed', () => {
  expect(readLine(state, 'Ilse casts fireb').completion).toEqual({
    start: 11,
    options: ['fireball', 'delayed blast fireball'],
  });
  expect(readLine(state, 'Ilse casts haste on O').completion).toEqual({ start: 20, options: ['Odo'] });
  expect(readLine(state, 'wai').completion.options).toEqual(['wait']);
  expect(readLine(state, 'Ilse rec').completion.options[0]).toBe('recovers');
});

test('a refused script names its line', async () => {
  await expect(play('add Ash wizard 1\n\nAsh casts fireball')).rejects.toThrow(/^Line 3: .*“anyway”/);
});

test.each([
  ['00', 100, 1, 100],
  ['07', 100, 1, 7],
  ['101', 100, 1, '1d100 shows 1 to 100, not 101.'],
  ['6', 6, 7, '7d6 shows 7 to 42, not 6.'],
  ['1 2 6', 6, 3, 9],
  ['1 2 7', 6, 3, 'A d6 cannot show 7.'],
])('a typed “%s” on d%i', (typed, sides, count, expected) => {
  const read = readThrow({ count, sides }, typed);
  expect(read.total ?? read).toBe(expected);
});

test('a minute is ten rounds, and any length reads back as itself', () => {
  expect(
    ['10 rounds', '1 min', '2h', '1.5 hours', 'an hour', '1h30m'].map((text) => readSpan(text, state)),
  ).toEqual([60, 60, 7200, 5400, 3600, 5400]);
  fc.assert(
    fc.property(
      fc.oneof(
        fc.nat(200),
        fc.nat(200).map((turns) => 600 * turns),
        fc.nat(2e8),
      ),
      fc.constantFrom('3.5', 'becmi'),
      (seconds, edition) => readSpan(formatSpan(seconds, { edition }), { edition }) === seconds,
    ),
    { seed: 1 },
  );
});

test('any jumble of words gives an order or an error, never a crash', () => {
  const vocabulary = [
    ...new Set(COMMANDS.flatMap((command) => command.examples).flatMap((line) => line.split(' '))),
  ];
  const word = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.constantFrom(...vocabulary, 'constructor', '__proto__', '""', ',', '-1', '0', '99999'),
    },
    fc.string({ unit: 'grapheme', maxLength: 5 }),
  );
  const stem = fc.constantFrom(...COMMANDS.flatMap((command) => command.examples));
  fc.assert(
    fc.property(stem, fc.nat(8), fc.array(word, { maxLength: 4 }), (example, keep, words) => {
      const line = [...example.split(' ').slice(0, keep), ...words].join(' ');
      const { order, error } = readLine(state, line);
      if (order?.kind === 'action') expect(previewOf(state, draftOf('e99', order.intent))).toBeTruthy();
      expect(order && error).toBeFalsy();
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test('a kind of creature is not short for a tracked one of that kind, and a target’s name can have “at” in it', async () => {
  const { state: table } = await play('add Ilse Varn wizard 7\nadd Orc chief');
  const { targets } = readLine(table, 'il casts haste on orc, chief, ilse, guard at the gate').order.intent;
  expect(targets.map(({ name }) => name)).toEqual(['orc', 'Orc chief', 'Ilse Varn', 'guard at the gate']);
});

test('in a fight, a spell alone is cast by the caster whose turn it is', () => {
  expect(intent('fireb')).toMatchObject({ caster: { name: 'Ilse' }, spell: { name: 'fireball' } });
});

test.each([
  ['Ilse casts fierball', 'fireball'],
  ['Isle casts firebal on orc', 'fireball'],
  ['Isle casts magic missle', 'magic missile'],
  ['firbe', 'fireball'],
  ['Ilse casts lightening bolt', 'lightning bolt'],
  ['Mira casts sleeep', 'sleep'],
])('the command bar reads “%s” as %s, and says so; a script does not', (line, spell) => {
  const { order, slips } = readLine(state, line, true);
  expect([(order.intent.spell ?? order.intent.parts[0].spell).name, slips.length > 0]).toEqual([spell, true]);
  expect(readLine(state, line).error).toBeDefined();
});

test('a slip that is as near to two names is not guessed at', async () => {
  const twins = await play('add Anna wizard 5\nadd Anne wizard 5');
  expect(readLine(twins.state, 'Anni casts shield', true).error).toBe('“Anni” could be Anna or Anne.');
});

test('a cast’s options are completed', () => {
  expect(readLine(state, 'Ilse casts fireball on orc def').completion.options).toContain('defensively');
  expect(readLine(state, 'Ilse casts fireball emp').completion).toEqual({
    start: 20,
    options: ['empowered'],
  });
  expect(readLine(state, 'Mira casts shield sus').completion.options).toContain('sustained');
});
