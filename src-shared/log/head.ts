import { produce } from '../campaign/event-kind';
import type { Campaign } from '../campaign/state';
import { actionKind } from '../rules/systems';
import { checkRecord } from './check';
import { narrate, type Line } from './line';
import type { LogReader } from './reader';
import { FORMAT_VERSION, LogRecord, type RecordBody } from './records';
import { applyRecord, lastAction, lengthOf, nextRedo, type Timeline } from './timeline';

const RECENT_LINES = 80;
/** How many entries in a row can be undone without a read: of those played, and of those found in the log. */
const QUICK_UNDOS = { played: 200, found: 10 };

/** An action that can be undone or redone. */
export interface Step {
  seq: number;
  label: string;
}

/** The campaign as it stands now. */
export interface Head {
  timeline: Timeline;
  state: Campaign;
  /** The latest entries. */
  lines: readonly Line[];
  /** How things stood before each of the last few entries, so that undoing one reads and words nothing. */
  earlier: readonly Pick<Head, 'state' | 'lines'>[];
  undo?: Step;
  redo?: Step;
}

function labelOf(record: LogRecord): string {
  const entry =
    record.kind === 'entry' ? record.entry : record.kind === 'correction' && record.revisions[0]?.entry;
  const label = entry ? actionKind(entry.intent.type).label(entry.intent) : '';
  return record.kind === 'correction' ? `correction (${label})` : label;
}

async function stepsOf(reader: LogReader, timeline: Timeline): Promise<Pick<Head, 'undo' | 'redo'>> {
  const step = async (seq?: number): Promise<Step | undefined> => {
    const [record] = seq ? await reader.records([seq]) : [];
    return record && { seq: record.seq, label: labelOf(record) };
  };
  const [undo, redo] = await Promise.all([step(lastAction(timeline)), step(nextRedo(timeline))]);
  return { undo, redo };
}

type Folded = Pick<Head, 'state' | 'lines' | 'earlier'>;

/** With the timeline's entries from `from` on, each folded so that the state before it is kept. */
async function foldedOn(start: Folded, reader: LogReader, timeline: Timeline, from: number): Promise<Head> {
  const [versions, steps] = await Promise.all([
    reader.versions(timeline, from, Infinity),
    stepsOf(reader, timeline),
  ]);
  let { state, lines, earlier } = start;
  for (const [offset, version] of versions.entries()) {
    earlier = [...earlier.slice(1 - QUICK_UNDOS.played), { state, lines }];
    const told = lines.slice(1 - RECENT_LINES);
    state = produce(state, (draft) => void told.push(narrate(draft, version, from + offset)));
    lines = told;
  }
  return { timeline, state, lines, earlier, ...steps };
}

export async function headOf(reader: LogReader, timeline: Timeline): Promise<Head> {
  const back = (count: number) => Math.max(0, lengthOf(timeline) - count);
  const recent = await reader.lines(timeline, back(RECENT_LINES), back(QUICK_UNDOS.found));
  return foldedOn({ ...recent, earlier: [] }, reader, timeline, back(QUICK_UNDOS.found));
}

/** The head after one more committed record. An entry folds forward, and the undo of a recent one steps back; the rest read the log. */
export async function advance(reader: LogReader, head: Head, record: LogRecord): Promise<Head> {
  reader.remember(record);
  const timeline = applyRecord(head.timeline, record);
  if (timeline.corrections.length !== head.timeline.corrections.length) return headOf(reader, timeline);
  if (record.kind === 'undo') {
    const before = head.earlier.at(-1);
    if (!before) return headOf(reader, timeline);
    return { timeline, ...before, earlier: head.earlier.slice(0, -1), ...(await stepsOf(reader, timeline)) };
  }

  const length = lengthOf(timeline);
  const next = await foldedOn(head, reader, timeline, length - 1);
  reader.checkpoint(timeline, length, next.state);
  return next;
}

/** The record that follows `seq`. It is checked as a journal's would be, so nothing unreadable is ever stored. */
export function recordAfter(seq: number, body: RecordBody, envelope: { id: string; at: string }): LogRecord {
  const record = LogRecord.parse({ v: FORMAT_VERSION, seq: seq + 1, ...envelope, ...body });
  checkRecord(record);
  return record;
}
