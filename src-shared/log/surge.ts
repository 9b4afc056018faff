import type { Campaign } from '../campaign/state';
import { textOf, type Phrase } from '../words/phrase';
import type { Event } from './entry';

const REVEALED = 'SurgeRevealed';
const ROW = 'RowRolled';
const ROLLED = ['SurgeRolled', 'CasterLevelSurged'];

/** Magic gone wild, or another table's row that befell a caster. */
export interface Surge {
  kind: 'surge' | 'mishap';
  /** Left out when she is not tracked, or the GM revealed the surge and not her. */
  caster?: string;
  text: string;
}

export const isSecret = (event: Event): boolean => event['secret'] === true;

export const isSurgeRolled = ({ type }: Pick<Event, 'type'>): boolean => ROLLED.includes(type);
export const isSurgeRevealed = ({ type }: Event): boolean => type === REVEALED;

/** The kinds of event that the table remembers an evening by. */
export const isMarvel = (type: string): boolean => ROLLED.includes(type) || type === REVEALED || type === ROW;

/** The surge in an event, if the players saw it. `told` is the event's wording. */
export function openSurgeOf(event: Event, state: Campaign, told: Phrase = []): Surge | undefined {
  // A row that is unfit was rolled, and did not happen.
  if (!isMarvel(event.type) || isSecret(event) || event['unfit']) return undefined;
  const caster = state.creatures[String(event['caster'])];
  const known = caster && !caster.hidden;
  if (caster ? !known && !isSurgeRevealed(event) : event.type === ROW) return undefined;
  return {
    kind: event.type === ROW ? 'mishap' : 'surge',
    ...(known && { caster: caster.id }),
    text: typeof event['text'] === 'string' ? event['text'] : textOf(told),
  };
}
