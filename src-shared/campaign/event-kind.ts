import { Immer } from 'immer';
import type { Event } from '../log/entry';
import { z } from '../schema';
import type { Phrase } from '../words/phrase';
import type { Campaign } from './state';

interface EventBehaviour<Data> {
  /**
   * The event's share of the reducer. It never refuses and looks up no rule. It must copy any object that it
   * takes from the event, because a bulk replay goes on to change the state in place.
   */
  evolve?(state: Campaign, event: Data): void;
  /** The event's wording for the screen and every export, given the state just before it. */
  tell?(event: Data, state: Campaign): Phrase | undefined;
  /** A word that marks its entry in the log on screen. */
  tag?(event: Data): string | false;
}

export interface EventKind<Data = unknown> extends EventBehaviour<Data> {
  type: string;
  schema: z.ZodType<Data>;
}

export function defineEvent<Shape extends z.ZodRawShape>(
  type: string,
  shape: Shape,
  behaviour: EventBehaviour<z.infer<z.ZodObject<Shape>>>,
): EventKind<z.infer<z.ZodObject<Shape>>> {
  return { type, schema: z.object(shape), ...behaviour };
}

export function eventsOf<Data>(kind: EventKind<Data>, events: readonly Event[]): Data[] {
  return events.filter((event) => event.type === kind.type) as Data[];
}

/** Without freezing, so that a state which a bulk replay is changing in place can also be a recipe's base. */
export const { produce } = new Immer({ autoFreeze: false });
