import type { Intent } from '../log/entry';
import type { Given } from '../rules/draft';
import type { Context } from './context';
import type { Words } from './words';

/** A correction as typed. `rest` can only be read once the state before that entry is loaded. */
export interface CorrectionOrder {
  kind: 'correct';
  op: 'void' | 'unvoid' | 'dice' | 'redeclare' | 'counter' | 'insert';
  /** Counts from 1, as the log shows it. */
  entry: number | 'last';
  rest: string;
  reason: string;
}

export const PLACES = [
  'table',
  'history',
  'spells',
  'rules',
  'tables',
  'pictures',
  'players',
  'roster',
  'import',
  'export',
  'help',
  'campaigns',
  'files',
] as const;
export type Place = (typeof PLACES)[number];

export const THEMES = ['dark', 'light', 'system'] as const;
export type Theme = (typeof THEMES)[number];

export type Order =
  | { kind: 'action'; intent: Intent; given?: Given }
  | { kind: 'undo' | 'redo' }
  | { kind: 'resume' }
  | { kind: 'theme'; theme: Theme }
  | { kind: 'show'; place: Place }
  | CorrectionOrder;

export const COMMAND_GROUPS = [
  'Casting',
  'Wild magic and tables',
  'Magic Rating',
  'Spells and items',
  'Fights',
  'Time and rest',
  'Casters',
  'Campaign',
  'Mistakes',
] as const;

export interface Command {
  /** The words that name it, the usual one first. */
  verbs: readonly string[];
  /** The verb follows the names of one or more casters. */
  afterName?: true;
  /** The rest of the line is the GM's own text, in which `#` and `anyway` mean nothing. */
  verbatim?: true;
  /** Where it shares a verb with another command: whether the rest of the line is for this one. */
  when?(rest: Words): boolean;
  group: (typeof COMMAND_GROUPS)[number];
  about: string;
  examples: readonly string[];
  parse(words: Words, context: Context, who: Words): Order;
}

export const action = (intent: Intent, given?: Given): Order => ({ kind: 'action', intent, given });
