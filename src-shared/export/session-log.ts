import type { Campaign } from '../campaign/state';
import { stateAfter, type History } from '../log/history';
import type { Line } from '../log/line';
import { PAGE } from '../log/timeline';

/** One session's entries, and the state in which it closed. */
export interface SessionLog {
  lines: Line[];
  state: Campaign;
}

/** The session's number only ever rises, so its page is found by halving, among the checkpoints. */
async function startOf(history: History, number: number): Promise<number> {
  let [low, high] = [0, Math.ceil(history.length / PAGE) - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((await stateAfter(history, middle * PAGE - 1)).session.number < number) low = middle;
    else high = middle - 1;
  }
  const lines = await history.lines(low * PAGE, Math.min(history.length, (low + 1) * PAGE));
  return lines.find(({ session }) => session >= number)?.position ?? history.length;
}

const BATCH = 10 * PAGE;

/** The log of session `number`, or of every session. Empty when there is no such session. */
export async function sessionLogs(history: History, number?: number): Promise<SessionLog[]> {
  const [start, end] =
    number === undefined
      ? [0, history.length]
      : [await startOf(history, number), await startOf(history, number + 1)];
  const sessions = new Map<number, Line[]>();
  for (let from = start; from < end; from += BATCH) {
    for (const line of await history.lines(from, Math.min(end, from + BATCH))) {
      const lines = sessions.get(line.session) ?? [];
      sessions.set(line.session, lines);
      lines.push(line);
    }
  }
  const logs: SessionLog[] = [];
  for (const lines of sessions.values()) {
    const state = await stateAfter(history, lines.at(-1)?.position ?? 0);
    // The session's heading already says what the entries that begin and title it do.
    logs.push({ lines: lines.filter((line) => line.topic !== 'session'), state });
  }
  return logs;
}
