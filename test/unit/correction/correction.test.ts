import { afterEach, expect, test, vi } from 'vitest';
import { changeOrdered, pastAt } from '@shared/correction/change';
import { readLine } from '@shared/commands/parse';
import { correctionOf, planCorrection } from '@shared/correction/plan';
import { lineText } from '@shared/log/line';
import { answering } from '@shared/rules/draft';
import { castHooks } from '@shared/rules/magic-points/casting';
import { look, piles, play } from '../../support/play';

afterEach(() => vi.restoreAllMocks());

// The campaign's start is entry 1, and Ilse's arrival entry 2.
const ILSE = 'add Ilse wizard 7 int 18\n';
const never = () => expect.unreachable('No die may be rolled.');

async function plan({ runner, state }, line, decisions = {}) {
  const { reader, head } = runner;
  const { order } = readLine(state, line);
  const past = await pastAt(reader, head.timeline, order.entry - 1);
  const change = changeOrdered(past, order, 'enew', never);
  return typeof change === 'string' ? change : planCorrection(reader, head.timeline, change, decisions);
}

const conflicts = ({ rows }) =>
  rows.flatMap(({ after, conflict }) => (conflict ? [[after.position + 1, ...conflict.reasons]] : []));

async function apply({ runner }, made) {
  await runner.commit(correctionOf(made, ''));
  return look(runner);
}

test('a corrected die changes its own entry, and the log keeps what it said', async () => {
  const table = await play(`${ILSE}Ilse casts fireball on orc saves 3 damage 24\nIlse casts shield`);
  const { lines, log, runner } = await table.more('correct 3 save 18 because misread');
  expect(log[2]).toContain('orc takes 12');
  expect(lines[2].correction).toMatchObject({
    how: 'direct',
    reason: 'misread',
    was: expect.stringContaining('orc fails: 3'),
  });
  expect(lines[3].correction).toBeUndefined();
  expect(runner.head.undo.label).toBe('correction (fireball)');
});

test('voiding a recovery removes its negative level and its five minutes, while points run short', async () => {
  const table = await play(`${ILSE}Ilse casts fireball\nIlse casts fireball\nIlse recovers
    Ilse casts fly\nIlse casts web\nIlse casts haste`);
  const made = await plan(table, 'void 5');
  expect(conflicts(made)).toEqual([[8, 'Haste costs 3 points; Ilse has 0.']]);
  expect(made.rows.map(({ after }) => after.position + 1)).toEqual([5, 6, 7, 8]);
  expect(made.shifts).toEqual([
    { who: 'Ilse', before: '2 / 8 / 0, CL 6', after: '0 / 8 / 6, 3 overdrawn, CL 7' },
  ]);

  const { ilse, clock, lines, casts } = await apply(table, made);
  expect([ilse.negativeLevels, clock, casts.at(-1).casterLevel]).toEqual([0, 0, 7]);
  expect(lines[4]).toMatchObject({
    voided: true,
    headline: [{ name: 'Ilse' }, ' recovers for five minutes'],
  });
});

test('a conflict can be voided instead', async () => {
  const table = await play(
    `add Ilse wizard 5\nIlse casts fireball\nIlse casts shield\nIlse casts mage armor`,
  );
  const { ilse, lines } = await apply(
    table,
    await plan(table, 'insert 3 Ilse casts grease', { [table.entry.id]: { choice: 'void' } }),
  );
  expect(piles(ilse)).toBe('0 / 2 / 3');
  expect(lines.map(({ voided }) => voided)).toEqual([false, false, false, false, false, true]);
});

test('a 6d6 total is no 7d6 total: kept, the damage stands; accepted, it is asked for', async () => {
  const table = await play(`${ILSE}Ilse recovers\nIlse casts fireball damage 20`);
  const kept = await plan(table, 'void 3');
  expect(conflicts(kept)).toEqual([[4, 'Damage now needs 7d6, and 6d6 was rolled.']]);
  expect(kept.revisions[1].entry.outcomes).toEqual({ damage: 20 });

  const { id } = table.entry;
  const asking = await plan(table, 'void 3', { [id]: { choice: 'accept' } });
  expect(asking.ready).toBe(false);
  const { draft, questions } = asking.rows[1].conflict.accepted;
  const answered = await plan(table, 'void 3', {
    [id]: { choice: 'accept', draft: answering(draft, questions[0].question, '30', never) },
  });
  const after = await apply(table, answered);
  expect(after.entry.outcomes).toEqual({ damage: 30 });

  expect((await after.more('unvoid 3 anyway')).entry.answers.map(({ dice, total }) => [dice, total])).toEqual(
    [
      ['6d6', 20],
      ['7d6', 30],
    ],
  );
});

test('a DC with the same verdict is bookkeeping; with another it is a conflict', async () => {
  const table = await play(
    `${ILSE}Ilse casts charm person on orc saves 19\nIlse casts charm person on ogre saves 15`,
  );
  const made = await plan(table, 'correct 2 to add Ilse wizard 7 int 20');
  expect(lineText(made.rows[1].after)).toContain('against DC 16');
  expect(conflicts(made)).toEqual([[4, 'Ogre’s Will save would be failed, not saved.']]);
  expect((await apply(table, made)).said).toContain('Ogre saves: 15 against DC 16, by ruling');
});

test('what was kept as played is not asked again', async () => {
  const table = await play(
    `${ILSE}Ilse casts charm person on ogre saves 15\ncorrect 2 to add Ilse wizard 7 int 20 anyway`,
  );
  expect(conflicts(await plan(table, 'correct 2 to add Ilse wizard 7 int 22'))).toEqual([]);
});

test('a lost spell corrected to a success asks for its saves, and then ends on the clock', async () => {
  const table = await play(`${ILSE}Ilse casts hold person on orc defensively concentration 2\nwait 1 min`);
  const asking = await plan(table, 'correct 3 concentration 19');
  expect([asking.ready, asking.played.question.key]).toEqual([false, 'save/orc']);
  const { log, state } = await table.more('correct 3 concentration 19 save 4');
  expect(log[3]).toContain('Ilse’s hold person ends');
  expect(state.effects).toEqual([]);
});

test('a voided caster’s casts, and a voided spell’s ending, are conflicts', async () => {
  const table = await play(`${ILSE}Ilse casts shield\nIlse ends shield`);
  expect(conflicts(await plan(table, 'void 3'))).toEqual([[4, 'Ilse’s shield is not running.']]);
  expect(conflicts(await plan(table, 'void 2'))).toEqual([
    [3, 'Ilse is not in the campaign.'],
    [4, 'Ilse’s shield is not running.'],
  ]);
  const { log, state } = await table.more('void 2 anyway');
  expect([log[2], state.creatures]).toEqual([expect.stringContaining('Ilse casts shield'), {}]);
  expect((await table.more('unvoid 2')).state).toEqual(table.state);
});

test('a cast made on her turn is not called out of turn once the caster is voided', async () => {
  const table = await play(`${ILSE}fight Ilse 17, Orcs 9\nIlse casts shield`);
  const { log } = await table.more('void 2 anyway');
  expect(log[3]).toContain('Ilse casts shield');
  expect(log[3]).not.toContain('out of turn');
});

test('the ending of a spell does not end another that the cast is corrected to', async () => {
  const table = await play(`${ILSE}Ilse casts mage armor\nIlse ends mage armor`);
  expect(conflicts(await plan(table, 'correct 3 to Ilse casts shield'))).toEqual([
    [4, 'Ilse’s mage armor is not running.'],
  ]);
  expect(piles((await table.more('correct 3 to Ilse casts shield anyway')).ilse)).toBe('10 / 1 / 0');
});

test('a voided entry goes on saying what it said', async () => {
  const table = await play(`${ILSE}Ilse casts haste\nIlse casts fireball\nIlse recovers`);
  expect((await table.more('void 5')).said).toBe(table.said);
});

test('the caster and the spell can be changed, and dice that still fit are used', async () => {
  const table = await play(`${ILSE}add Odo sorcerer 7 cha 18\nIlse casts fireball on orc saves 3 damage 24`);
  const { ilse, odo, said } = await apply(
    table,
    await plan(table, 'correct 4 to Odo casts lightning bolt on orc'),
  );
  expect([ilse.spent, odo.spent]).toEqual([0, 3]);
  expect(said).toContain('24 electricity damage');
});

test('when the rules have changed since, an entry that the correction touches is a conflict', async () => {
  const table = await play(`${ILSE}add Odo cleric 3\nIlse recovers\nIlse casts shield\nOdo casts bless`);
  const { pay } = castHooks;
  vi.spyOn(castHooks, 'pay').mockImplementation((run, cast) => (pay(run, cast), void cast.cost++));
  const made = await plan(table, 'void 4');
  expect(conflicts(made)).toEqual([[5, 'The rules have changed since this was played.']]);
  expect(made.revisions[1].entry.events).toEqual(table.entries[4].events);
  const accepted = await apply(
    table,
    await plan(table, 'void 4', { [table.entries[4].id]: { choice: 'accept' } }),
  );
  expect([accepted.ilse.used, accepted.odo.used]).toEqual([2, 1]);
});

test('a correction in an earlier session stops where the states agree', async () => {
  const table = await play(
    `${ILSE}Ilse casts fireball\nrest\nsession\n${'Ilse casts shield\nrest\n'.repeat(30)}`,
  );
  const made = await plan(table, 'correct 3 to Ilse casts maximized magic missile');
  expect([made.rows.length, made.shifts]).toEqual([2, []]);
});

test.each([
  ['void 1', 'Nothing can come before the start'],
  ['void 9', 'There is no entry 9.'],
  ['unvoid 2', 'Entry 2 is not void.'],
  ['correct 3 damage 99', '7d6 shows 7 to 42, not 99.'],
  ['correct 3 healing 4', 'Nothing here asks for “4” (healing)'],
  ['insert 2 Ilse casts shield', 'No caster is called “Ilse”'],
  ['void 2', 'Entry 3 needs a ruling: Ilse is not in the campaign.'],
])('“%s” is refused, and nothing is written', async (line, reason) => {
  const table = await play(`${ILSE}Ilse casts fireball`);
  await expect(table.more(line)).rejects.toThrow(reason);
  expect(table.runner.store.records).toHaveLength(3);
});
