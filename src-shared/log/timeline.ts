/**
 * The timeline is the log with undo and corrections applied: for each entry in order of play, a pointer to
 * the record that holds its present version. It holds no entry itself, so it is small and quick to copy.
 *
 * Invariants:
 * - Actions (entries and corrections) in effect form a stack in order of `seq`, and each is applied to the same
 *   timeline whenever it is redone.
 * - So a timeline's first N entries are fully named by N and the highest `seq` they point to, their *stamp*.
 *   Anything derived from those entries is stored with that stamp and used only while it matches. A cache can
 *   therefore be missing, but never stale.
 */
import { MAX_REVISIONS, type LogRecord, type Revision, type Source } from './records';

/** The entries between two checkpoints. */
export const PAGE = 200;

/** A `Source` packed into one number. Pointers compare as their records' numbers do. */
export type Pointer = number;

export const pointerTo = ([seq, index]: Source): Pointer => seq * MAX_REVISIONS + index;
export const seqOf = (pointer: Pointer): number => Math.floor(pointer / MAX_REVISIONS);
export const sourceOf = (pointer: Pointer): Source => [seqOf(pointer), pointer % MAX_REVISIONS];

interface Page {
  pointers: Float64Array;
  /** Of all entries up to the end of this page. */
  stamp: number;
}

interface Correction {
  seq: number;
  /** For each revision, the version that it replaces. An insertion has the negative of the entry it precedes. */
  targets: readonly number[];
}

export interface Timeline {
  /** The last record applied. */
  readonly seq: number;
  readonly pages: readonly Page[];
  /** The entries after the last full page. */
  readonly tail: readonly Pointer[];
  readonly corrections: readonly Correction[];
  /** What redo can bring back, the next last. */
  readonly undone: readonly (number | Correction)[];
  /** A view of the past keeps its caches apart from the present's. */
  readonly view: 'present' | 'past';
}

export const EMPTY_TIMELINE: Timeline = {
  seq: 0,
  pages: [],
  tail: [],
  corrections: [],
  undone: [],
  view: 'present',
};

export const lengthOf = ({ pages, tail }: Timeline): number => pages.length * PAGE + tail.length;

export const noEntryAt = (position: number): string => `There is no entry ${position + 1}.`;

export function pointersOf(timeline: Timeline, from: number, to: number): Pointer[] {
  const { pages, tail } = timeline;
  const pointers: Pointer[] = [];
  for (let position = from, end = Math.min(to, lengthOf(timeline)); position < end; position++) {
    const pointer = (pages[Math.floor(position / PAGE)]?.pointers ?? tail)[position % PAGE];
    if (pointer !== undefined) pointers.push(pointer);
  }
  return pointers;
}

/** The timeline with `pointers` in place of everything from position `from` on. */
function spliced(timeline: Timeline, from: number, pointers: readonly Pointer[]): Timeline {
  const whole = Math.floor(from / PAGE);
  const rest = pointersOf(timeline, whole * PAGE, from).concat(pointers);
  if (whole === timeline.pages.length && rest.length < PAGE) return { ...timeline, tail: rest };

  const pages = timeline.pages.slice(0, whole);
  let start = 0;
  for (; start + PAGE <= rest.length; start += PAGE) {
    const page = rest.slice(start, start + PAGE);
    pages.push({
      pointers: Float64Array.from(page),
      stamp: Math.max(pages.at(-1)?.stamp ?? 0, seqOf(Math.max(...page))),
    });
  }
  return { ...timeline, pages, tail: rest.slice(start) };
}

/** The action that undo would take back. The entry that began the campaign stays. */
export function lastAction({ pages, tail }: Timeline): number | undefined {
  const seq = Math.max(pages.at(-1)?.stamp ?? 0, seqOf(Math.max(0, ...tail)));
  return seq > 1 ? seq : undefined;
}

export function nextRedo({ undone }: Timeline): number | undefined {
  const next = undone.at(-1);
  return typeof next === 'object' ? next.seq : next;
}

function positionOf({ pages, tail }: Timeline, pointer: Pointer): number {
  for (let page = pages.length; page >= 0; page--) {
    const offset = (pages[page]?.pointers ?? tail).indexOf(pointer);
    if (offset >= 0) return page * PAGE + offset;
  }
  return -1;
}

function corrected(timeline: Timeline, correction: Correction): Timeline {
  const { seq, targets } = correction;
  const from = positionOf(timeline, Math.abs(targets[0] ?? 0));
  let next = 0;
  const pointers = (from < 0 ? [] : pointersOf(timeline, from, lengthOf(timeline))).flatMap((pointer) => {
    const inserted = targets[next] === -pointer ? [pointerTo([seq, next++])] : [];
    return [...inserted, targets[next] === pointer ? pointerTo([seq, next++]) : pointer];
  });
  if (next < targets.length) throw new Error(`Record ${seq} corrects an entry that is not in the log.`);
  return { ...spliced(timeline, from, pointers), corrections: [...timeline.corrections, correction] };
}

type Targets = ReadonlyMap<number, Correction['targets']>;

const targetsAfter = ({ corrections }: Timeline, seq: number): Targets =>
  new Map(corrections.filter((each) => each.seq > seq).map((each) => [each.seq, each.targets]));

/** The version that an entry had before the corrections given. Negative when one of them inserted it. */
function traceBack(pointer: Pointer, corrections: Targets): number {
  let earlier = pointer;
  for (let targets; earlier > 0 && (targets = corrections.get(seqOf(earlier)));) {
    earlier = targets[earlier % MAX_REVISIONS] ?? -1;
  }
  return earlier;
}

/** The positions of the entries that a correction inserted. */
export function insertionsIn(timeline: Timeline): number[] {
  if (!timeline.corrections.some(({ targets: [first = 0] }) => first < 0)) return [];
  const corrections = targetsAfter(timeline, 0);
  return pointersOf(timeline, 0, Infinity).flatMap((pointer, at) =>
    traceBack(pointer, corrections) < 0 ? at : [],
  );
}

/** The timeline without the corrections made after record `seq`. */
function uncorrectedAfter(timeline: Timeline, seq: number): Timeline {
  const later = targetsAfter(timeline, seq);
  if (later.size === 0) return timeline;
  const untouched = timeline.pages.findIndex((page) => page.stamp > seq);
  const from = (untouched < 0 ? timeline.pages.length : untouched) * PAGE;
  const pointers = pointersOf(timeline, from, Infinity)
    .map((pointer) => traceBack(pointer, later))
    .filter((pointer) => pointer > 0);
  return {
    ...spliced(timeline, from, pointers),
    corrections: timeline.corrections.filter((each) => each.seq <= seq),
  };
}

/** Every entry in effect as it was first entered. For listing only: its entries were not all played from one state. */
export const firstPlayed = (timeline: Timeline): Timeline => ({
  ...uncorrectedAfter(timeline, 0),
  view: 'past',
});

/** The timeline as the table saw it just after the entry in record `seq` was played. */
export function asItWasAfter(timeline: Timeline, seq: number): Timeline {
  const later = targetsAfter(timeline, seq);
  const isIt = (pointer: Pointer) => traceBack(pointer, later) === pointerTo([seq, 0]);
  const found = timeline.pages.findIndex(({ stamp, pointers }) => stamp >= seq && pointers.some(isIt));
  const page = found < 0 ? timeline.pages.length : found;
  const count = page * PAGE + (timeline.pages[page]?.pointers ?? timeline.tail).findIndex(isIt) + 1;
  return { ...uncorrectedAfter(spliced(timeline, count, []), seq), view: 'past' };
}

const targetOf = ({ op, at }: Revision): number => (op === 'insert' ? -pointerTo(at) : pointerTo(at));

function done(timeline: Timeline, action: number | Correction): Timeline {
  if (typeof action === 'object') return corrected(timeline, action);
  return spliced(timeline, lengthOf(timeline), [pointerTo([action, 0])]);
}

export function applyRecord(timeline: Timeline, record: LogRecord): Timeline {
  const { seq } = record;
  if (seq !== timeline.seq + 1) throw new Error(`Record ${seq} does not follow record ${timeline.seq}.`);
  switch (record.kind) {
    case 'entry':
      return { ...done(timeline, seq), seq, undone: [] };
    case 'correction':
      return { ...done(timeline, { seq, targets: record.revisions.map(targetOf) }), seq, undone: [] };
    case 'undo': {
      if (record.of !== lastAction(timeline))
        throw new Error(`Record ${seq} undoes something that is not the last action.`);
      const last = timeline.corrections.at(-1);
      const action = last?.seq === record.of ? last : record.of;
      const before =
        action === last
          ? uncorrectedAfter(timeline, record.of - 1)
          : spliced(timeline, lengthOf(timeline) - 1, []);
      return { ...before, seq, undone: [...timeline.undone, action] };
    }
    case 'redo': {
      const action = timeline.undone.at(-1);
      if (!action || record.of !== nextRedo(timeline))
        throw new Error(`Record ${seq} redoes something that was not just undone.`);
      return { ...done(timeline, action), seq, undone: timeline.undone.slice(0, -1) };
    }
  }
}
