import type { Campaign } from '../campaign/state';
import { RowRolled } from '../rules/roll-tables/events';
import { SurgeRevealed } from '../rules/wild-magic/by-hand';
import { SurgeRolled } from '../rules/wild-magic/surge';
import { CasterLevelSurged } from '../rules/wild-surges';
import { textOf, type Phrase } from '../words/phrase';
import type { Event } from './entry';

/** Magic gone wild, or another table's row that befell a caster. */
export interface Surge {
  kind: 'surge' | 'mishap';
  /** Left out when she is not tracked, or the GM revealed the surge and not her. */
  caster?: string;
  text: string;
}

export const isSecret = (event: Event): boolean => event['secret'] === true;

export const isSurgeRolled = ({ type }: Pick<Event, 'type'>): boolean =>
  type === SurgeRolled.type || type === CasterLevelSurged.type;
export const isSurgeRevealed = ({ type }: Event): boolean => type === SurgeRevealed.type;

/** The kinds of event that the table remembers an evening by. */
export const isMarvel = (type: string): boolean =>
  isSurgeRolled({ type }) || type === SurgeRevealed.type || type === RowRolled.type;

/** The surge in an event, if the players saw it. `told` is the event's wording. */
export function openSurgeOf(event: Event, state: Campaign, told: Phrase = []): Surge | undefined {
  // A row that is unfit was rolled, and did not happen.
  if (!isMarvel(event.type) || isSecret(event) || event['unfit']) return undefined;
  const caster = state.creatures[String(event['caster'])];
  const known = caster && !caster.hidden;
  if (caster ? !known && !isSurgeRevealed(event) : event.type === RowRolled.type) return undefined;
  return {
    kind: event.type === RowRolled.type ? 'mishap' : 'surge',
    ...(known && { caster: caster.id }),
    // A 4d6 surge has no row, only what its wording says after the roll.
    text: typeof event['text'] === 'string' ? event['text'] : textOf(told).replace(/^[^:]*: /, ''),
  };
}
