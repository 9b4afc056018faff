import { Listed, type Book } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import { bookOf, idsOf, subjectOf, type Campaign, type Subject } from '../../campaign/state';
import { Id } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, ordinal } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import { levelOnList } from '../cast/levels';
import { spellNamed } from '../cast/spellbook';
import type { Play } from '../play';
import { isOpposed, specialSlot } from '../slots/capacity';
import { asStored } from '../stored';
import { arranged, excesses, joined, listedKey, listedName, listKind } from './list';

const at = { caster: Id, book: Id };
const List = z.array(Listed).max(300);

/** Such as "1st: bless ×2, shield of faith; 2nd: aid". */
export function describeList(list: readonly Listed[]): string {
  const levels = [...new Set(list.map(({ slot }) => slot))];
  const line = (listed: Listed): string =>
    `${listedName(listed)}${listed.count > 1 ? ` ×${listed.count}` : ''}`;
  return levels
    .map(
      (level) =>
        `${ordinal(level)}: ${list
          .filter(({ slot }) => slot === level)
          .map(line)
          .join(', ')}`,
    )
    .join('; ');
}

/** Unless it is `fresh`, what she has cast of the old list stays cast in the new. */
export const SpellsListed = defineEvent(
  'SpellsListed',
  { ...at, list: List, fresh: z.boolean() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (!book) return;
      // A casting stays cast even when the new list moves it into or out of a special slot.
      const plain = (listed: Listed): string => listedKey({ ...listed, special: undefined });
      const owed = new Map<string, number>();
      for (const listed of event.fresh ? [] : book.list)
        owed.set(plain(listed), (owed.get(plain(listed)) ?? 0) + listed.cast);
      book.list = asStored(event.list).map((listed) => {
        const cast = Math.min(listed.count, owed.get(plain(listed)) ?? 0);
        owed.set(plain(listed), (owed.get(plain(listed)) ?? 0) - cast);
        return { ...listed, cast };
      });
      book.mayPrepare = false;
    },
    tell: ({ list }) => [list.length > 0 ? describeList(list) : 'no list: anything on the class list'],
  },
);

export const SpellsPreparedAgain = defineEvent('SpellsPreparedAgain', at, {
  evolve(state, event) {
    const book = bookOf(state, event);
    if (!book) return;
    for (const listed of book.list) listed.cast = 0;
    book.mayPrepare = false;
  },
});

export const PreparingAllowed = defineEvent('PreparingAllowed', at, {
  evolve(state, event) {
    const book = bookOf(state, event);
    if (book) book.mayPrepare = true;
  },
});

/** Marks one casting of a prepared spell as used, or with −1 as there again. */
export const PreparedSpellUsed = defineEvent(
  'PreparedSpellUsed',
  { ...at, key: z.string(), amount: z.int(), told: z.string().optional() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      const listed = book?.list.find((each) => listedKey(each) === event.key);
      if (!book || !listed) return;
      listed.cast = Math.max(0, listed.cast + event.amount);
      if (event.amount > 0) book.mayPrepare = false;
    },
    tell: ({ told }) => (told ? [told] : undefined),
  },
);

function checkRested(play: Play, { caster, book }: Subject): void {
  if (listKind(book) !== 'known' && book.list.length > 0 && !book.mayPrepare) {
    play.warn(`rested/${book.id}`, `${caster.name} has not rested since preparing.`);
  }
}

/** A slot left open in the morning can be filled later in the day. */
function fillsOpenSlots(book: Book, list: readonly Listed[]): boolean {
  const counts = new Map(joined(book, list).map((listed) => [listedKey(listed), listed.count]));
  return joined(book, book.list).every((listed) => (counts.get(listedKey(listed)) ?? 0) >= listed.count);
}

function checkSpells(play: Play, subject: Subject, list: readonly Listed[]): void {
  const { state, book } = subject;
  for (const { spell: name, slot, special } of list) {
    const spell = spellNamed(state, name);
    const known = book.list.some((listed) => listed.spell === name);
    const unknownDomain = special && !book.domains && specialSlot(subject, slot) === 'Domain';
    if (!spell || known || unknownDomain) continue;
    if (levelOnList(subject, spell) === undefined)
      play.warn(`list/${name}`, `${capitalised(name)} is not on the ${book.class} list.`);
    if (state.edition !== 'pathfinder' && isOpposed(book, spell))
      play.warn(`opposed/${name}`, `${capitalised(name)} is of a prohibited school.`);
  }
}

const VERBS = { known: 'knows', readied: 'readies', prepared: 'prepares' };
const bookIn = (state: Campaign, { caster, book }: { caster: Ref; book: string }): Book | undefined =>
  bookOf(state, { caster: caster.id, book });

/** Sets what she has prepared, readied or known. */
export const setList = defineAction(
  'list',
  { caster: Ref, book: Id, list: List },
  {
    topic: 'spells',
    label: ({ caster }) => `${caster.name}’s spells`,
    headline(intent, state) {
      const book = bookIn(state, intent);
      return [
        { name: called(state, intent.caster) },
        ` ${VERBS[book ? listKind(book) : 'prepared']} these spells`,
      ];
    },
    resolve(play, intent) {
      const subject = play.subject(intent.caster, intent.book);
      if (!subject) return;
      const list = arranged(subject, intent.list);
      if (list.length > 0 && !fillsOpenSlots(subject.book, list)) checkRested(play, subject);
      checkSpells(play, subject, list);
      for (const [key, reason] of excesses(subject, list)) play.warn(key, reason);
      play.emit(SpellsListed, { ...idsOf(subject), list, fresh: subject.book.mayPrepare });
    },
  },
);

/** She has rested, and has cast some of what she prepared. */
export const canPrepareAgain = (book: Book): boolean =>
  book.mayPrepare && book.list.some(({ cast }) => cast > 0);

export const prepareAgain = defineAction(
  'prepare-again',
  { casters: z.array(z.object({ caster: Ref, book: Id })).min(1) },
  {
    topic: 'spells',
    label: () => 'preparing',
    headline({ casters }, state) {
      const names = [...new Set(casters.map(({ caster }) => called(state, caster)))];
      return [
        ...namesPhrase(names),
        ` ${names.length > 1 ? 'prepare' : 'prepares'} the same spells as before`,
      ];
    },
    resolve(play, { casters }) {
      for (const { caster, book } of casters) {
        const subject = subjectOf(play.before, { caster: caster.id, book });
        if (!subject?.book.list.length)
          play.warn(`unlisted/${book}`, `${caster.name} has no list to prepare again.`);
        if (!subject) continue;
        checkRested(play, subject);
        play.emit(SpellsPreparedAgain, idsOf(subject));
      }
    },
  },
);

/** For a pearl of power, or a spell lost in some way that is not tracked. */
export const markPrepared = defineAction(
  'mark',
  { caster: Ref, book: Id, key: z.string(), name: z.string(), used: z.boolean() },
  {
    topic: 'adjustment',
    label: ({ name, used }) => `${used ? 'expending' : 'regaining'} ${name}`,
    spell: ({ name }) => name,
    headline: ({ caster, name, used }, state) => [
      { name: called(state, caster) },
      ` ${used ? 'expends' : 'regains'} ${name}`,
    ],
    resolve(play, { caster, book, key, name, used }) {
      const listed = play.subject(caster, book)?.book.list.find((each) => listedKey(each) === key);
      if (!listed || (used ? listed.cast >= listed.count : listed.cast === 0)) {
        return play.cannot(`${caster.name} has no ${used ? 'uncast' : 'expended'} ${name} prepared.`);
      }
      play.emit(PreparedSpellUsed, { caster: caster.id, book, key, amount: used ? 1 : -1 });
    },
  },
);
