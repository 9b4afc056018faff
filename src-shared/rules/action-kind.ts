import type { Campaign } from '../campaign/state';
import { Id, Name, type Entry, type Intent } from '../log/entry';
import { z } from '../schema';
import type { Phrase } from '../words/phrase';
import type { Play } from './play';

/** A caster named in an intent. The name stands in if a correction takes her out of the campaign. */
export const Ref = z.object({ id: Id, name: Name });
export type Ref = z.infer<typeof Ref>;

export const refTo = ({ id, name }: Ref): Ref => ({ id, name });
export const called = (state: Campaign, ref: Ref): string => state.creatures[ref.id]?.name ?? ref.name;

/** What the log can be filtered by. */
export const TOPICS = [
  'cast',
  'surge',
  'ending',
  'recovery',
  'rest',
  'time',
  'fight',
  'turn',
  'condition',
  'spells',
  'caster',
  'adjustment',
  'rule',
  'session',
  'note',
] as const;
export type Topic = (typeof TOPICS)[number];

interface ActionBehaviour<Data> {
  topic: Topic;
  /** The log leaves it out unless something came of it. */
  routine?: true;
  resolve(play: Play, intent: Data): void;
  /** A word or two for the Undo button. */
  label(intent: Data): string;
  /** The entry's first line in the log, given the state just before it. */
  headline(intent: Data, state: Campaign, entry: Entry): Phrase;
  /** The name of the spell that the entry is about. */
  spell?(intent: Data): string;
}

export interface ActionKind<Data = unknown> extends ActionBehaviour<Data> {
  type: string;
  schema: z.ZodType<Data>;
  intent(data: Data): Intent;
}

export type DataOf<Kind> = Kind extends ActionKind<infer Data> ? Data : never;

export function defineAction<Shape extends z.ZodRawShape>(
  type: string,
  shape: Shape,
  behaviour: ActionBehaviour<z.infer<z.ZodObject<Shape>>>,
): ActionKind<z.infer<z.ZodObject<Shape>>> {
  return { type, schema: z.object(shape), intent: (data) => ({ ...data, type }), ...behaviour };
}

export function intentOf<Data>(kind: ActionKind<Data>, intent: Intent | undefined): Data | undefined {
  return intent?.type === kind.type ? (intent as Data) : undefined;
}
