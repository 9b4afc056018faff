import { produce } from '../campaign/event-kind';
import { shiftsBetween, type Shift } from '../campaign/standing';
import { activeCreatures, type Campaign } from '../campaign/state';
import { nearestName } from '../commands/match';
import type { DiceSource } from '../dice/dice';
import { problemWithIntent } from '../log/check';
import type { Draft } from '../log/entry';
import { narrate, type Line } from '../log/line';
import { intentOf } from './action-kind';
import { castSpell } from './cast/action';
import { resolve, type Played } from './resolve';

/** What an action would do, before it is committed. */
export interface Preview {
  played: Played;
  line: Line;
  shifts: Shift[];
  /** The warnings that have not been overruled. */
  warnings: string[];
  /** Targets that look like slips for a tracked creature's name. */
  doubts: string[];
}

function doubtsAbout(state: Campaign, { intent }: Draft): string[] {
  const names = activeCreatures(state).map(({ name }) => name);
  return (intentOf(castSpell, intent)?.targets ?? []).flatMap(({ id, name }) => {
    const meant = !id && name.length > 3 && !/\d$/.test(name) && nearestName(name, names);
    return meant ? [`“${name}” is not tracked. Did you mean ${meant}?`] : [];
  });
}

/** Returns the reason when the action cannot be done at all. */
export function previewOf(state: Campaign, draft: Draft): Preview | string {
  const problem = problemWithIntent(draft.intent);
  if (problem) return problem;
  const played = resolve(state, draft);
  if (played.status === 'impossible') return played.reason;
  let line!: Line;
  const after = produce(state, (next) => void (line = narrate(next, { entry: played.entry, at: '' }, 0)));
  const shifts = shiftsBetween(state, after, line.topic === 'rule' ? undefined : line.casters);
  return {
    played,
    line,
    shifts,
    doubts: doubtsAbout(state, draft),
    warnings: played.status === 'warns' ? played.open.map(({ reason }) => reason) : [],
  };
}

class WouldRoll extends Error {}

/** The draft with what has been typed so far, unless that is no answer yet or has the app roll. */
export function asTyped(draft: Draft, answer: (dice: DiceSource) => Draft | string): Draft {
  try {
    const answered = answer(() => {
      throw new WouldRoll();
    });
    return typeof answered === 'string' ? draft : answered;
  } catch (error) {
    if (error instanceof WouldRoll) return draft;
    throw error;
  }
}
