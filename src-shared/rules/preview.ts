import { produce } from '../campaign/event-kind';
import { shiftsBetween, type Shift } from '../campaign/standing';
import type { Campaign } from '../campaign/state';
import { problemWithIntent } from '../log/check';
import type { Draft } from '../log/entry';
import { narrate, type Line } from '../log/line';
import { resolve, type Played } from './resolve';

/** What an action would do, before it is committed. */
export interface Preview {
  played: Played;
  line: Line;
  shifts: Shift[];
  /** The warnings that have not been overruled. */
  warnings: string[];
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
    warnings: played.status === 'warns' ? played.open.map(({ reason }) => reason) : [],
  };
}
