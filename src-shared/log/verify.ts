import { foldEntry } from '../campaign/reducer';
import { emptyCampaign, type Campaign } from '../campaign/state';
import { messageOf } from '../words/errors';
import { checkRecord } from './check';
import { JournalFault, scanJournal } from './journal';
import { reasonIn } from './opening';
import { LogReader } from './reader';
import type { LogRecord } from './records';
import { MemoryStore } from './store';
import { applyRecord, EMPTY_TIMELINE, lengthOf, PAGE, pointersOf, seqOf, type Timeline } from './timeline';

type Lines = AsyncIterable<string> | Iterable<string>;

/** Gives the text back by `toString`. */
type Keep = (text: string) => { toString(): string };

/** A journal's records as text, which takes a fraction of the memory that they do. */
class TextStore extends MemoryStore {
  readonly texts: ReturnType<Keep>[] = [];

  override async read(first: number, last: number): Promise<LogRecord[]> {
    return this.texts.slice(first - 1, last).map((text) => JSON.parse(String(text)) as LogRecord);
  }
}

/** A journal as far as its first fault. */
interface Loaded {
  reader: LogReader;
  timeline: Timeline;
  /** The line of each record. */
  lineNumbers: number[];
  fault?: JournalFault;
}

export async function loadJournal(lines: Lines, keep: Keep = String): Promise<Loaded> {
  const store = new TextStore();
  const loaded: Loaded = { reader: new LogReader(store), timeline: EMPTY_TIMELINE, lineNumbers: [] };
  for await (const found of scanJournal(lines, { check: checkRecord })) {
    if (found instanceof JournalFault) return { ...loaded, fault: found };
    try {
      loaded.timeline = applyRecord(loaded.timeline, found.record);
    } catch (error) {
      return { ...loaded, fault: new JournalFault('damaged', found.line, reasonIn(error)) };
    }
    store.texts.push(keep(found.text));
    loaded.lineNumbers.push(found.line);
  }
  if (loaded.timeline.seq === 0) throw new Error('this journal has no records.');
  return loaded;
}

/**
 * Replays a journal, and throws a `JournalFault` for the first line that is wrong. Corrections reach backwards,
 * so this has to wait until the whole timeline is known.
 */
export async function verified({ reader, timeline, lineNumbers, fault }: Loaded): Promise<Campaign> {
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
  if (fault) throw fault;
  return state;
}
