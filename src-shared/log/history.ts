import type { Campaign } from '../campaign/state';
import type { Line, Version } from './line';
import { unpack, type LogReader } from './reader';
import {
  asItWasAfter,
  firstPlayed,
  lengthOf,
  insertionsIn,
  PAGE,
  pointersOf,
  seqOf,
  type Timeline,
} from './timeline';

/** The whole campaign, to read at any point. */
export interface History {
  readonly reader: LogReader;
  /** Which entries there are, and their stamps. */
  readonly timeline: Timeline;
  readonly length: number;
  lines(from: number, to: number): Promise<Line[]>;
  /** The timeline and the count within it that lead to the state after the entry at `position`. */
  upTo(position: number): { timeline: Timeline; count: number };
}

export function asCorrected(reader: LogReader, timeline: Timeline): History {
  return {
    reader,
    timeline,
    length: lengthOf(timeline),
    lines: async (from, to) => (await reader.lines(timeline, from, to)).lines,
    upTo: (position) => ({ timeline, count: position + 1 }),
  };
}

/** Each entry as the table saw it then: with the corrections made before it, and none made since. */
export function asFirstPlayed(reader: LogReader, present: Timeline): History {
  const timeline = firstPlayed(present);
  const seqsOf = (from: number, to: number): number[] => pointersOf(timeline, from, to).map(seqOf);
  const upTo = (position: number) => {
    const then = asItWasAfter(present, seqsOf(position, position + 1)[0] ?? 0);
    return { timeline: then, count: lengthOf(then) };
  };

  /** A run of entries with no correction between them was played on one timeline. */
  async function lines(from: number, to: number): Promise<Line[]> {
    const seqs = seqsOf(from, to);
    const [first] = seqs;
    if (first === undefined) return [];
    const nextCorrection = present.corrections.find(({ seq }) => seq > first)?.seq ?? Infinity;
    const run = seqs.filter((seq) => seq < nextCorrection).length;
    const then = upTo(from + run - 1);
    const told = await reader.lines(then.timeline, then.count - run, then.count);
    return [
      ...told.lines.map((line, offset) => ({ ...line, position: from + offset })),
      ...(await lines(from + run, to)),
    ];
  }

  return { reader, timeline, length: lengthOf(timeline), lines, upTo };
}

export function stateAfter(history: History, position: number): Promise<Campaign> {
  const { timeline, count } = history.upTo(position);
  return history.reader.stateAt(timeline, count);
}

/** Gives where an entry of one history is in the other. An inserted entry gives way to the one before it. */
export function placesBetween(from: History, to: History): (position: number) => number {
  const [dropped, added] = [insertionsIn(from.timeline), insertionsIn(to.timeline)];
  return (position) =>
    added.reduce(
      (place, at) => (at <= place ? place + 1 : place),
      position - dropped.filter((at) => at <= position).length,
    );
}

type Source = Pick<History, 'reader' | 'timeline'>;

const keyOf = ({ timeline }: Source, page: number): string => `entries/${timeline.view}/${page}`;

/** Keeps a full page's entries as one text, which is read several times faster than its records are. */
export async function packPage(source: Source, page: number): Promise<void> {
  const { reader, timeline } = source;
  const stamp = timeline.pages[page]?.stamp;
  if (!stamp) return;
  const versions = await reader.versions(timeline, page * PAGE, (page + 1) * PAGE);
  reader.store.cache(keyOf(source, page), { stamp, json: JSON.stringify(versions) });
}

/** Starts reading entries that are all on one page. The function that it gives unpacks them, once they are wanted. */
async function fetched(
  source: Source,
  from: number,
  to: number,
): Promise<() => Version[] | Promise<Version[]>> {
  const { reader, timeline } = source;
  const page = Math.floor(from / PAGE);
  const fromRecords = () => reader.versions(timeline, from, to);
  const [packed] = await reader.store.cached([keyOf(source, page)]);
  if (packed)
    return () =>
      unpack<Version[]>(packed, timeline.pages[page]?.stamp)?.slice(from % PAGE, to - page * PAGE) ??
      fromRecords();
  const versions = await fromRecords();
  return () => versions;
}

/** While one batch is worked on, the store is already reading this many more. */
const READ_AHEAD = 3;

/** Entries `from` up to `to`, in batches small enough to be worked through between two frames. */
export async function* versionsIn(source: Source, from: number, to: number): AsyncGenerator<Version[]> {
  const reading: ReturnType<typeof fetched>[] = [];
  for (let next = from; ;) {
    while (next < to && reading.length <= READ_AHEAD) {
      const end = Math.min(to, next - (next % PAGE) + PAGE);
      const batch = fetched(source, next, end);
      // A failure is met when its turn comes, or not at all if the reader has stopped by then.
      batch.catch(() => {});
      reading.push(batch);
      next = end;
    }
    const batch = await reading.shift();
    if (!batch) return;
    yield await batch();
  }
}

/** The entries that lead to the state after `position`, a batch at a time. */
export function versionsUpTo(history: History, position: number): AsyncGenerator<Version[]> {
  const { timeline, count } = history.upTo(position);
  return versionsIn({ reader: history.reader, timeline }, 0, count);
}
