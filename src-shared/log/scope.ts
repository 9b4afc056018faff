import { eventsOf } from '../campaign/event-kind';
import { foldEntry } from '../campaign/reducer';
import { timeOf } from '../campaign/state';
import { FightBegan } from '../rules/combat/events';
import { plural } from '../words/english';
import { stateAfter, versionsIn, type History } from './history';
import { PAGE, type Timeline } from './timeline';
import type { Work } from './work';

/** A part of the campaign. Fights count from 1 within their session, and entries as the log numbers them. */
export type Scope =
  | { kind: 'campaign' }
  | { kind: 'session'; session: number }
  | { kind: 'fight'; session: number; fight: number }
  | { kind: 'range'; first: number; last: number };

/** The entries at positions `from` up to `to`. */
export interface Stretch {
  from: number;
  to: number;
}

export const lastSession = async (history: History): Promise<number> =>
  (await stateAfter(history, history.length - 1)).session.number;

/** The session's number only ever rises, so its page is found by halving, among the checkpoints. */
async function findStart(history: History, number: number): Promise<number> {
  if (number <= 1) return 0;
  let [low, high] = [0, Math.ceil(history.length / PAGE) - 1];
  // The latest sessions are the ones most asked for, so the first tries are near the end.
  for (let reach = 1; low < high; reach *= 4) {
    const middle = Math.max((low + high + 1) >> 1, high - reach + 1);
    if ((await stateAfter(history, middle * PAGE - 1)).session.number < number) low = middle;
    else high = middle - 1;
  }
  const state = await stateAfter(history, low * PAGE - 1);
  const page = await history.reader.versions(history.timeline, low * PAGE, (low + 1) * PAGE);
  const offset = page.findIndex(({ entry }) => (foldEntry(state, entry), state.session.number >= number));
  return offset < 0 ? history.length : low * PAGE + offset;
}

const starts = new WeakMap<Timeline, Map<number, Promise<number>>>();

/** The position of its first entry, or the history's length. An export, its list of fights and the pictures all ask. */
export function startOfSession(history: History, number: number): Promise<number> {
  const known = starts.get(history.timeline) ?? new Map<number, Promise<number>>();
  const start = known.get(number) ?? findStart(history, number);
  starts.set(history.timeline, known.set(number, start));
  start.catch(() => known.delete(number));
  return start;
}

async function sessionStretch(history: History, number: number): Promise<Stretch> {
  const from = await startOfSession(history, number);
  if (number >= 1 && from < history.length) return { from, to: await startOfSession(history, number + 1) };
  throw new Error(
    `There is no session ${number}; the campaign has ${plural(await lastSession(history), 'session')}.`,
  );
}

/** The fights that began in a session, each with its game time. One that outlasts the session is followed to its end. */
export async function* fightsIn(history: History, session: number): Work<(Stretch & { time: number })[]> {
  const { from, to } = await sessionStretch(history, session);
  const state = await stateAfter(history, from - 1);
  const fights: (Stretch & { time: number })[] = [];
  let going: (typeof fights)[number] | undefined;
  let position = from;
  for await (const versions of versionsIn(history, from, history.length)) {
    for (const { entry } of versions) {
      foldEntry(state, entry);
      if (!entry.voided && eventsOf(FightBegan, entry.events).length > 0) {
        if (position >= to) return fights;
        going = { from: position, to: position, time: timeOf(state) };
        fights.push(going);
      }
      position += 1;
      if (going) going.to = position;
      if (!state.fight) going = undefined;
      if (position >= to && !going) return fights;
    }
    yield Math.min(1, (position - from) / (to - from));
  }
  return fights;
}

/** Throws when the campaign has no such part. */
export async function* stretchOf(history: History, scope: Scope): Work<Stretch> {
  const { length } = history;
  switch (scope.kind) {
    case 'campaign':
      return { from: 0, to: length };
    case 'session':
      return sessionStretch(history, scope.session);
    case 'fight': {
      const fights = yield* fightsIn(history, scope.session);
      const fight = fights[scope.fight - 1];
      if (fight) return fight;
      throw new Error(
        `There is no fight ${scope.fight}; session ${scope.session} has ${plural(fights.length, 'fight')}.`,
      );
    }
    case 'range': {
      const { first, last } = scope;
      const missing = [first, last].find(
        (number) => !Number.isInteger(number) || number < 1 || number > length,
      );
      if (missing !== undefined)
        throw new Error(`There is no entry ${missing}; the log runs from 1 to ${length}.`);
      if (first > last)
        throw new Error(`Entry ${first} comes after entry ${last}. Put the earlier one first.`);
      return { from: first - 1, to: last };
    }
  }
}
