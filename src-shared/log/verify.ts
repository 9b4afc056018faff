import { foldEntry } from '../campaign/reducer';
import { emptyCampaign, type Campaign } from '../campaign/state';
import { messageOf } from '../words/errors';
import { checkRecord } from './check';
import { JournalFault, scanJournal } from './journal';
import { reasonIn } from './opening';
import { LogReader } from './reader';
import type { LogRecord } from './records';
import { applyRecord, EMPTY_TIMELINE, lengthOf, PAGE, pointersOf, seqOf, type Timeline } from './timeline';

/** Gives the text back by `toString`. */
type Keep = (text: string) => { toString(): string };

/** Validates and replays a whole journal. Throws a `JournalFault` for the first line that is wrong. */
export async function verifyJournal(
  lines: AsyncIterable<string> | Iterable<string>,
  keep: Keep = String,
): Promise<{ timeline: Timeline; state: Campaign }> {
  const kept: ReturnType<Keep>[] = [];
  const lineNumbers: number[] = [];
  let timeline = EMPTY_TIMELINE;

  /** Corrections reach backwards, so the entries are folded only when the timeline is known. */
  async function replay(): Promise<Campaign> {
    const reader = new LogReader({
      read: async (first, last) =>
        kept.slice(first - 1, last).map((text) => JSON.parse(String(text)) as LogRecord),
      cached: async () => [],
      cache() {},
    });
    const state = emptyCampaign();
    for (let from = 0; from < lengthOf(timeline); from += PAGE) {
      const pointers = pointersOf(timeline, from, from + PAGE);
      for (const [offset, { entry }] of (await reader.versionsAt(pointers)).entries()) {
        try {
          foldEntry(state, entry);
        } catch (error) {
          const line = lineNumbers[seqOf(pointers[offset] ?? 0) - 1] ?? 1;
          throw new JournalFault('damaged', line, `this entry cannot be replayed (${messageOf(error)}).`);
        }
      }
    }
    return state;
  }

  const refuse = (fault: JournalFault) => replay().then(() => Promise.reject(fault));

  for await (const found of scanJournal(lines, { check: checkRecord })) {
    if (found instanceof JournalFault) return refuse(found);
    try {
      timeline = applyRecord(timeline, found.record);
    } catch (error) {
      return refuse(new JournalFault('damaged', found.line, reasonIn(error)));
    }
    kept.push(keep(found.text));
    lineNumbers.push(found.line);
  }
  if (timeline.seq === 0) throw new Error('this journal has no records.');
  return { timeline, state: await replay() };
}
