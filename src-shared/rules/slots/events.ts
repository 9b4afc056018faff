import { defineEvent } from '../../campaign/event-kind';
import { bookOf, nameOf } from '../../campaign/state';
import { Id } from '../../log/entry';
import { z } from '../../schema';
import { ordinal } from '../../words/english';

export const slotKey = (level: number, special?: boolean): string => `${level}${special ? '+' : ''}`;

export function slotsText(level: number, count = 1, special = false): string {
  const kind = `${ordinal(level)}-level ${special ? 'domain or specialist ' : ''}slot`;
  return count === 1 ? `a ${kind}` : `${count} ${kind}s`;
}

/** A negative amount gives slots back. */
export const SlotsUsed = defineEvent(
  'SlotsUsed',
  { caster: Id, book: Id, level: z.int().min(0), special: z.literal(true).optional(), amount: z.int() },
  {
    evolve(state, event) {
      const used = bookOf(state, event)?.slotsUsed;
      const key = slotKey(event.level, event.special);
      if (used) used[key] = (used[key] ?? 0) + event.amount;
    },
    tell: ({ level, amount, special }) => [
      `${slotsText(level, Math.abs(amount), special)}${amount < 0 ? ' back' : ''}`,
    ],
  },
);

export const SlotsRegained = defineEvent(
  'SlotsRegained',
  { caster: Id, book: Id },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book) book.slotsUsed = {};
    },
    tell: ({ caster }, state) => [`${nameOf(state, caster)} regains all slots`],
  },
);
