import { dequal } from 'dequal';
import { shiftsBetween, type Shift } from '../campaign/standing';
import type { Campaign } from '../campaign/state';
import { problemWithIntent } from '../log/check';
import type { Draft, Entry } from '../log/entry';
import { versionsIn } from '../log/history';
import { detailsText, lineText, lostFrom, narrate, type Line } from '../log/line';
import type { LogReader } from '../log/reader';
import type { RecordBody, Revision } from '../log/records';
import { lengthOf, pointersOf, sourceOf, type Timeline } from '../log/timeline';
import { withoutRuling } from '../rules/draft';
import { resolve, type Played } from '../rules/resolve';
import { asStored } from '../rules/stored';
import { pastAt } from './change';
import { follow, type Conflict, type Decision } from './follow';

/** `amend` also brings a voided entry back. `insert` goes before `position`. */
export type Change = { position: number } & ({ kind: 'void' } | { kind: 'amend' | 'insert'; draft: Draft });

/** An entry that the correction changes, or that needs a ruling. */
export interface Row {
  before?: Line;
  after: Line;
  /** How the casters in it would stand once it is played, against how they stood. */
  shifts: Shift[];
  conflict?: Conflict;
}

export interface Plan {
  /** The log that this plan was made for. It is void once another record follows. */
  seq: number;
  /** The GM's own change, with its warnings and questions. A void has none. */
  played?: Played;
  /** The GM's own change first. Empty when it changes nothing. */
  rows: Row[];
  /** How the table would stand now, against how it does. */
  shifts: Shift[];
  revisions: Revision[];
  /** No warning is left to overrule and no die to give. */
  ready: boolean;
}

/** Comparing whole states costs more than following an entry, so it is done this seldom, and more seldom the longer they differ. */
const COMPARE_EVERY = 25;

const declaredOf = ({ intent, answers, rulings }: Draft) => ({ intent, answers, rulings });

function changedEntry(
  state: Campaign,
  stored: Entry,
  change: Change,
): { entry: Entry; played?: Played } | string {
  if (change.position === 0 && (change.kind !== 'amend' || change.draft.intent.type !== stored.intent.type)) {
    return 'Nothing can come before the start of the campaign, or take its place.';
  }
  if (change.kind === 'void') return { entry: { ...stored, voided: true } };
  const problem = problemWithIntent(change.draft.intent);
  if (problem) return problem;
  const played = resolve(state, withoutRuling(change.draft, 'entry'));
  const untouched =
    change.kind === 'amend' && !stored.voided && dequal(declaredOf(change.draft), declaredOf(stored));
  if (untouched) return { entry: stored, played: played.status === 'impossible' ? undefined : played };
  return played.status === 'impossible' ? played.reason : { entry: played.entry, played };
}

/**
 * Works out everything that follows from one change to the past. Nothing is written, and no die is rolled.
 * Returns the reason when the change cannot be made at all.
 */
export async function planCorrection(
  reader: LogReader,
  timeline: Timeline,
  change: Change,
  decisions: Readonly<Record<string, Decision>> = {},
  signal?: { throwIfAborted(): void },
): Promise<Plan | string> {
  const { position } = change;
  const length = lengthOf(timeline);
  const past = await pastAt(reader, timeline, position);
  if (typeof past === 'string') return past;
  const { state: old, entry: target } = past;
  const own = changedEntry(old, target, change);
  if (typeof own === 'string') return own;

  const now = asStored(old);
  const plan: Plan = {
    seq: timeline.seq,
    played: own.played,
    rows: [],
    shifts: [],
    revisions: [],
    ready: false,
  };
  if (change.kind !== 'insert' && dequal(own.entry, target)) return plan;

  /** Folds both versions, and notes the difference. */
  function step(at: number, stored: Entry | undefined, entry: Entry, conflict?: Conflict): void {
    const before = stored && narrate(old, { entry: stored, at: '' }, at);
    const struck = before && entry.voided ? detailsText(before) : undefined;
    const told = narrate(now, { entry, at: '' }, at);
    const after = before && entry.voided ? { ...told, details: before.details } : told;

    const reworded = !before || lineText(before) !== lineText(after);
    const was = struck ?? (before && reworded && (lostFrom(before, after) || lineText(before)));
    const revised = !dequal(stored, entry);
    if (revised) {
      const [pointer = 0] = pointersOf(timeline, at, at + 1);
      const op = stored ? 'replace' : 'insert';
      plan.revisions.push({ op, at: sourceOf(pointer), entry, ...(was && { was }) });
    }
    if (!revised && !reworded && !conflict) return;
    const casters = [...new Set([...(before?.casters ?? []), ...after.casters])];
    plan.rows.push({ before, after, shifts: shiftsBetween(old, now, casters), conflict });
  }

  step(position, change.kind === 'insert' ? undefined : target, own.entry);
  let [at, compareAt] = [position + (change.kind === 'insert' ? 0 : 1), 0];
  let agreed = false;
  for await (const versions of versionsIn({ reader, timeline }, at, length)) {
    signal?.throwIfAborted();
    for (const { entry: stored } of versions) {
      if (at >= compareAt) {
        if ((agreed = dequal(old, now))) break;
        compareAt = at + COMPARE_EVERY + (at - position) / 10;
      }
      const { entry, conflict } = follow(old, now, stored, decisions[stored.id]);
      step(at++, stored, entry, conflict);
    }
    if (agreed) break;
  }

  plan.shifts = agreed ? [] : shiftsBetween(old, now);
  plan.ready =
    (own.played?.status ?? 'done') === 'done' &&
    !plan.rows.some((row) => row.conflict?.accepted?.questions.some((met) => met.open));
  return plan;
}

/** The whole correction as one record. */
export function correctionOf({ revisions }: Plan, reason: string): RecordBody {
  return { kind: 'correction', revisions, ...(reason.trim() && { reason: reason.trim() }) };
}
