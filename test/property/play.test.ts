import { expect, test } from 'vitest';
import { subjectsOf } from '@shared/campaign/state';
import { ScriptRunner } from '@shared/commands/script';
import { asCorrected, asFirstPlayed, stateAfter } from '@shared/log/history';
import { lengthOf, PAGE } from '@shared/log/timeline';
import { RULEBOOK } from '@shared/rules/systems';
import { seededWorld } from '../support/play';
import { entriesInEffect, forRandomTables, RandomTable, replay } from './random-play';

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

test('random play reaches every action and every event of every system', async () => {
  const table = await RandomTable.open(1);
  const missing = new Set(
    RULEBOOK.systems.flatMap(({ actions, events }) => [...actions, ...events]).map(({ type }) => type),
  );
  for (let round = 0; round < 12 && missing.size > 0; round++) {
    await table.play(500);
    for (const { intent, events } of await table.entries())
      for (const { type } of [intent, ...events]) missing.delete(type);
  }
  expect([...missing]).toEqual([]);
});

test('a replay of the journal equals the live state, and changes no record', () =>
  forRandomTables(20, async (table) => {
    await table.playRoughly(60);
    const records = deepFreeze(JSON.parse(JSON.stringify(table.runner.store.records)));
    expect(replay(entriesInEffect(records))).toStrictEqual(table.head.state);
    const reopened = await ScriptRunner.open(seededWorld(), records);
    expect({ ...reopened.head, earlier: [] }).toEqual({ ...table.head, earlier: [] });
  }));

test('in a campaign just opened, each undo and redo shows what opening it again would', () =>
  forRandomTables(4, async (table) => {
    await table.playRoughly(30);
    await table.correct('keep');
    await table.play(18);
    const reopen = ({ store }) => ScriptRunner.open(seededWorld(), [...store.records]);
    const runner = await reopen(table.runner);
    for (const move of ['undo', 'redo'].flatMap((each) => Array(20).fill(each))) {
      await runner.runLine(move);
      expect(runner.head.state).toEqual(replay(entriesInEffect(runner.store.records)));
      expect(runner.head.lines).toEqual((await reopen(runner)).head.lines);
    }
  }));

test('undo steps back through every earlier state, and redo changes nothing', () =>
  forRandomTables(15, async (table) => {
    const states = [table.head.state];
    for (let step = 0; step < 25; step++) {
      const { seq } = table.head.timeline;
      await (step % 5 === 4 ? table.correct('keep') : table.play(1));
      if (table.head.timeline.seq > seq) states.push(table.head.state);
    }
    const entries = await table.entries();
    for (const state of states.slice(0, -1).reverse()) {
      await table.runner.runLine('undo');
      expect(table.head.state).toEqual(state);
    }
    for (const state of states.slice(1)) {
      await table.runner.runLine('redo');
      expect(table.head.state).toEqual(state);
    }
    expect(await table.entries()).toEqual(entries);
  }));

test('points are conserved: the piles add up to the pool, and only a cast, recovery, rest or hand moves the total', () =>
  forRandomTables(20, async (table) => {
    const books = (state) =>
      Object.values(state.creatures)
        .flatMap((caster) => subjectsOf(state, caster))
        .filter(({ book }) => book.engine === 'points')
        .map((subject) => ({ id: subject.book.id, ...RULEBOOK.engineOf(subject).report(subject) }));
    for (let step = 0; step < 60; step++) {
      const { state, timeline } = table.head;
      await table.play(1);
      if (table.head.timeline === timeline) continue;
      const { intent, trace, events } = table.runner.store.records.at(-1).entry;
      const paid = (label) => (trace[label] ?? []).reduce((total, { amount }) => total + amount, 0);
      for (const { id, pool, available, used, spent, overdrawn } of books(table.head.state)) {
        expect(available + used + spent - overdrawn).toBe(pool);
        expect(Math.min(available, used, spent, overdrawn)).toBeGreaterThanOrEqual(0);
        const before = books(state).find((book) => book.id === id) ?? { used, spent };
        const cost =
          intent.book === id ? paid('Cost') : intent.counter?.book === id ? paid('Cost (counter)') : 0;
        if (events.some(({ type, book }) => type === 'PointsRecovered' && book === id)) {
          expect(intent.type === 'adjust' || spent === 0).toBe(true);
        } else if (!intent.type.startsWith('adjust'))
          expect(used + spent).toBe(before.used + before.spent + cost);
      }
    }
  }));

test('a state reached through checkpoints equals a full replay, even after corrections reach behind them', () =>
  forRandomTables(2, async (table) => {
    const { reader, store } = table.runner;
    while (lengthOf(table.head.timeline) < 2 * PAGE + 20) await table.playRoughly(30);
    reader.snapshot(table.head.timeline);
    for (const move of ['correct', 'correct', 'undo', 'correct', 'undo', 'redo', 'undo', 'undo']) {
      await (move === 'correct' ? table.correct('keep', 2 * PAGE) : table.attempt(move));
      const entries = entriesInEffect(store.records);
      for (const count of [PAGE - 1, PAGE, PAGE + 1, 2 * PAGE, entries.length]) {
        expect(await reader.stateAt(table.head.timeline, count)).toEqual(replay(entries.slice(0, count)));
      }
      expect(table.head.state).toEqual(replay(entries));
    }
    expect([...store.caches.keys()]).toEqual(expect.arrayContaining(['timeline', 'state/present/2']));
    expect(await reader.timeline()).toEqual(table.head.timeline);
  }));

test('as first played, every entry shows the state and the words that the table saw', () =>
  forRandomTables(10, async (table) => {
    const seen = new Map();
    for (let step = 0; step < 50; step++) {
      const { seq } = table.head.timeline;
      await (step % 6 === 5 ? table.correct('keep') : table.playRoughly(1));
      const record = table.runner.store.records[seq];
      if (record?.kind === 'entry')
        seen.set(record.entry.id, { state: table.head.state, line: table.head.lines.at(-1) });
    }
    const history = asFirstPlayed(table.runner.reader, table.head.timeline);
    const lines = (await history.lines(0, history.length)).filter(({ id }) => seen.has(id));
    expect(lines.length).toBeGreaterThan(5);
    for (const line of lines) {
      expect(line).toEqual({ ...seen.get(line.id).line, position: line.position });
      expect(await stateAfter(history, line.position)).toEqual(seen.get(line.id).state);
    }
    const corrected = asCorrected(table.runner.reader, table.head.timeline);
    expect(await stateAfter(corrected, corrected.length - 1)).toEqual(table.head.state);
  }));
