import { produce } from '../campaign/event-kind';
import type { Campaign } from '../campaign/state';
import { actionKind } from '../rules/systems';
import { checkRecord } from './check';
import { narrate, type Line } from './line';
import type { LogReader } from './reader';
import { FORMAT_VERSION, LogRecord, type RecordBody } from './records';
import { applyRecord, lastAction, lengthOf, nextRedo, type Timeline } from './timeline';

const RECENT_LINES = 80;
const QUICK_UNDOS = 50;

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
  earlier?: readonly Pick<Head, 'state' | 'lines'>[];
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

export async function headOf(reader: LogReader, timeline: Timeline): Promise<Head> {
  const length = lengthOf(timeline);
  const [recent, steps] = await Promise.all([
    reader.lines(timeline, Math.max(0, length - RECENT_LINES), length),
    stepsOf(reader, timeline),
  ]);
  return { timeline, ...recent, ...steps };
}

/** The head after one more committed record. A new entry folds forward, and the undo of a recent one steps back; the rest read the log. */
export async function advance(reader: LogReader, head: Head, record: LogRecord): Promise<Head> {
  reader.remember(record);
  const timeline = applyRecord(head.timeline, record);
  const before = record.kind === 'undo' && head.earlier?.at(-1);
  if (before)
    return { timeline, ...before, earlier: head.earlier?.slice(0, -1), ...(await stepsOf(reader, timeline)) };
  if (record.kind !== 'entry') return headOf(reader, timeline);

  const length = lengthOf(timeline);
  const lines = head.lines.slice(1 - RECENT_LINES);
  const state = produce(head.state, (draft) => void lines.push(narrate(draft, record, length - 1)));
  reader.checkpoint(timeline, length, state);
  const earlier = [...(head.earlier ?? []).slice(1 - QUICK_UNDOS), { state: head.state, lines: head.lines }];
  return { timeline, state, lines, earlier, ...(await stepsOf(reader, timeline)) };
}

/** The record that follows `seq`. It is checked as a journal's would be, so nothing unreadable is ever stored. */
export function recordAfter(seq: number, body: RecordBody, envelope: { id: string; at: string }): LogRecord {
  const record = LogRecord.parse({ v: FORMAT_VERSION, seq: seq + 1, ...envelope, ...body });
  checkRecord(record);
  return record;
}
