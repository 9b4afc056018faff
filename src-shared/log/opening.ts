import { messageOf } from '../words/errors';
import { checkRecord } from './check';
import { headOf, type Head } from './head';
import { problemWithRecord } from './journal';
import { portionOf, UNWATCHED, type Progress } from './progress';
import { LogReader } from './reader';
import type { LogRecord } from './records';
import type { LogStore } from './store';
import { applyRecord, PAGE } from './timeline';

const UNDERSTOOD = 'understood';

/** Notes that this version has checked the records up to `seq`, so that opening need not. */
export const markUnderstood = (store: LogStore, seq: number): void => store.cache(UNDERSTOOD, seq);

/** The first record that cannot be folded. The log is read up to it, and never past it. */
export interface Obstacle {
  seq: number;
  reason: string;
}

/** From what the timeline throws, which begins with the record's number. */
export const reasonIn = (error: unknown): string => messageOf(error).replace(/^Record \d+/, 'this record');

export function obstacleIn(record: LogRecord): Obstacle | undefined {
  const reason = problemWithRecord(record, checkRecord);
  return reason === undefined ? undefined : { seq: record.seq, reason };
}

export interface Opened {
  reader: LogReader;
  head: Head;
  obstacle?: Obstacle;
}

/** Opens a log of `length` records, which another version may have written. Without caches it is read twice. */
export async function openLog(store: LogStore, length: number, progress: Progress): Promise<Opened> {
  let pass = portionOf(progress, 0, 0.4);
  const reader = new LogReader({
    read(first, last) {
      // A short read is for a correction, which can stand far ahead.
      if (last - first > PAGE) pass(first / length);
      return store.read(first, last);
    },
    cached: (keys) => store.cached(keys),
    cache: (key, value) => store.cache(key, value),
  });

  const [understood = 0] = (await store.cached([UNDERSTOOD])) as (number | undefined)[];
  let obstacle: Obstacle | undefined;
  const timeline = await reader.timeline((before, record) => {
    try {
      if (record.seq > understood) obstacle = obstacleIn(record);
      if (!obstacle) return applyRecord(before, record);
    } catch (error) {
      obstacle = { seq: record.seq, reason: reasonIn(error) };
    }
  });

  pass = portionOf(progress, 0.4, 1);
  const head = await headOf(reader, timeline);
  pass = UNWATCHED;
  return { reader, head, obstacle };
}
