import { defineEvent } from '../../campaign/event-kind';
import type { Book } from '../../campaign/book';
import { bookOf, idsOf } from '../../campaign/state';
import { Id, Name, Text, Whole, type Term } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';

const at = { caster: Id, book: Id, figure: Name };

export const ModifierAdded = defineEvent(
  'ModifierAdded',
  { ...at, amount: z.int(), note: Text },
  {
    evolve(state, event) {
      bookOf(state, event)?.modifiers.push({ figure: event.figure, amount: event.amount, note: event.note });
    },
  },
);

export const ModifiersCleared = defineEvent('ModifiersCleared', at, {
  evolve(state, event) {
    const book = bookOf(state, event);
    if (book) book.modifiers = book.modifiers.filter(({ figure }) => figure !== event.figure);
  },
});

export const modifierTerms = (book: Book, figure: string): Term[] =>
  book.modifiers
    .filter((modifier) => modifier.figure === figure)
    .map(({ amount, note }) => ({ label: note ? `By hand: ${note}` : 'By hand', amount }));

/** Changes a number `by` the amount, sets it `to` the amount, or clears its lasting modifiers. */
export const adjust = defineAction(
  'adjust',
  {
    caster: Ref,
    book: Id,
    figure: Name,
    name: Name,
    how: z.enum(['by', 'to', 'reset']),
    amount: Whole,
    note: Text,
  },
  {
    topic: 'adjustment',
    label: ({ caster, name }) => `${caster.name}’s ${name}`,
    headline({ caster, name, how, amount, note }, state) {
      const change = {
        by: `adjusted by ${signed(amount)}`,
        to: `set to ${amount}`,
        reset: 'back to the rules’ value',
      }[how];
      return [{ name: called(state, caster) }, `: ${name} ${change}${note && ` (${note})`}`];
    },
    resolve(play, { caster, book, figure, name, how, amount, note }) {
      const subject = play.subject(caster, book);
      const adjustable = subject && play.rules.adjustablesOf(subject).find(({ id }) => id === figure);
      if (!subject || !adjustable) return play.cannot(`There is no ${name} to adjust.`);
      if (how === 'reset') {
        if (adjustable.change) return play.cannot(`Give a number for ${name}; it has no modifiers to reset.`);
        return play.emit(ModifiersCleared, { ...idsOf(subject), figure });
      }
      const difference = how === 'by' ? amount : amount - adjustable.read(subject, play.rules).value;
      if (adjustable.change) adjustable.change(play, subject, difference);
      else play.emit(ModifierAdded, { ...idsOf(subject), figure, amount: difference, note });
    },
  },
);
