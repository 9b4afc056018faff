import type { Brief } from '@shared/export/account';
import type { Format } from '@shared/export/formats';
import type { Head } from '@shared/log/head';
import type { Scope } from '@shared/log/scope';

/** What the export dialog's controls are set to. */
export interface Choice {
  /** A number is a session's. */
  what: number | 'campaign' | 'range';
  /** A number is a fight's, within the session. */
  part: number | 'log' | 'sheet';
  first?: number;
  last?: number;
  players: boolean;
  format: Format;
  dice: boolean;
}

/** The present session, or the one before it while nothing has happened in this one. */
export function sessionInMind({ state, lines }: Head): number {
  const { number } = state.session;
  const begun = lines.some(({ session, topic }) => session === number && topic !== 'session');
  return begun ? number : Math.max(1, number - 1);
}

export const sessionOptions = (count: number) =>
  Array.from({ length: count }, (_, back) => [count - back, `Session ${count - back}`] as const);

function scopeOf({ what, part, first = 1, last }: Choice, length: number): Scope {
  if (what === 'campaign') return { kind: what };
  if (what === 'range') return { kind: what, first, last: last ?? length };
  return typeof part === 'number'
    ? { kind: 'fight', session: what, fight: part }
    : { kind: 'session', session: what };
}

export const briefOf = (choice: Choice, length: number): Brief => ({
  scope: scopeOf(choice, length),
  players: choice.players,
  sheet: choice.part === 'sheet',
});
