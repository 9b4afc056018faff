import { afterEach, expect, test, vi } from 'vitest';
import { ScriptRunner } from '@shared/commands/script';
import { draftFrom } from '@shared/correction/change';
import { castHooks } from '@shared/rules/magic-points/casting';
import { seededWorld } from '../support/play';
import { forRandomTables, playInputs } from './random-play';

const STACKED = 4;

afterEach(() => vi.restoreAllMocks());

/** Calls `check` for each of several corrections, made one on top of another with play in between. */
async function forCorrections(choice, check) {
  const met = { corrections: 0, conflicts: 0 };
  await forRandomTables(20, async (table) => {
    await table.playRoughly(30);
    for (let count = 0; count < STACKED; count++) {
      const before = { entries: await table.entries(), head: table.head };
      const made = await table.correct(choice);
      if (made) {
        met.corrections += 1;
        met.conflicts += made.plan.rows.filter((row) => row.conflict).length;
        await check(table, before, made);
      }
      await table.play(3);
    }
  });
  expect(met.corrections).toBeGreaterThan(30);
  expect(met.conflicts).toBeGreaterThan(20);
}

test('a correction that changes nothing changes nothing', () =>
  forRandomTables(10, async (table) => {
    await table.playRoughly(40);
    const entries = await table.entries();
    for (const [position, entry] of entries.entries()) {
      const change = entry.voided
        ? { kind: 'void', position }
        : { kind: 'amend', position, draft: draftFrom(entry) };
      expect(await table.plan(change, 'keep')).toMatchObject({ revisions: [], rows: [], shifts: [] });
    }
  }));

test('a change with no effect on the state revises no other entry', () =>
  forRandomTables(10, async (table) => {
    await table.playRoughly(40);
    const draft = { id: 'enote', intent: { type: 'note', text: 'Rain.' }, answers: [], rulings: [] };
    const plan = await table.plan({ kind: 'insert', position: 1, draft }, 'keep');
    expect([plan.revisions.length, plan.rows.length, plan.shifts]).toEqual([1, 1, []]);
  }));

test('with every conflict kept as played, nothing the table saw in other entries changes', () =>
  forCorrections('keep', async (table, before, { plan }) => {
    const seen = (entries) =>
      entries
        .filter(({ id }) => id !== plan.revisions[0].entry.id)
        .map(({ id, intent, answers, outcomes, voided }) => ({ id, intent, answers, outcomes, voided }));
    expect(seen(await table.entries())).toEqual(seen(before.entries));
    expect(table.head.state).toEqual(playInputs(await table.entries()));
  }));

test('with every conflict accepted, the state equals that of playing the corrected inputs from the start', () =>
  forCorrections('accept', async (table, before, { plan }) => {
    const entries = await table.entries();
    expect(table.head.state).toEqual(playInputs(entries));

    const earlier = new Map(before.entries.map((entry) => [entry.id, entry]));
    const pins = ({ rulings }) => rulings.filter(({ kind }) => kind === 'pin');
    for (const entry of entries.filter(({ id }) => id !== plan.revisions[0].entry.id)) {
      expect(entry.intent).toEqual(earlier.get(entry.id).intent);
      expect(entry.answers, 'no die is rerolled').toEqual(
        expect.arrayContaining(earlier.get(entry.id).answers),
      );
      expect(pins(entry), 'no outcome is pinned').toEqual(pins(earlier.get(entry.id)));
    }
  }));

test('with every conflict voided, the rest still plays from the start', () =>
  forCorrections('void', async (table) =>
    expect(table.head.state).toEqual(playInputs(await table.entries())),
  ));

test('undoing a correction restores the exact state, and redo restores the correction', () =>
  forCorrections('accept', async (table, before) => {
    const after = { entries: await table.entries(), state: table.head.state };
    await table.runner.runLine('undo');
    expect(table.head.state).toStrictEqual(before.head.state);
    expect(table.head.lines).toEqual(before.head.lines);
    expect(await table.entries()).toEqual(before.entries);
    await table.runner.runLine('redo');
    expect({ entries: await table.entries(), state: table.head.state }).toEqual(after);
  }));

test('changing a rule’s code leaves a stored campaign’s events as they were', () =>
  forRandomTables(10, async (table) => {
    await table.playRoughly(40);
    const [entries, { state }] = [await table.entries(), table.head];

    const { pay } = castHooks;
    const dearer = vi.spyOn(castHooks, 'pay').mockImplementation((play, cast) => {
      pay(play, cast);
      cast.cost += 1;
    });
    table.runner = await ScriptRunner.open(seededWorld(), table.runner.store.records);
    expect(table.head.state).toEqual(state);
    expect(dearer).not.toHaveBeenCalled();

    const made = await table.correct('keep');
    const paid = ({ events }) => events.filter(({ type }) => ['PointsSpent', 'PointsUsed'].includes(type));
    const casts = entries.filter(
      ({ id, intent }) => intent.type === 'cast' && id !== made?.plan.revisions[0].entry.id,
    );
    const now = new Map((await table.entries()).map((entry) => [entry.id, entry]));
    for (const cast of casts.filter(({ rulings }) => rulings.every(({ kind }) => kind !== 'stand'))) {
      expect(paid(now.get(cast.id))).toEqual(paid(cast));
    }
    dearer.mockRestore();
  }));
