import { dequal } from 'dequal';
import { BOOK_FIELDS, BookEdit, BookSpec, openedBook, type Book } from '../../campaign/book';
import { ABILITY_NAMES, modelOf } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { freshStudy } from '../../campaign/rated';
import { bookOf, idsOf, nameOf, type Subject } from '../../campaign/state';
import { Id } from '../../log/entry';
import { allOf } from '../../words/english';
import type { Play } from '../play';

const ENGINE_NAMES = { points: 'Magic Points', slots: 'slots', rating: 'a Magic Rating' };

function describe(edit: BookEdit): string[] {
  const { engine, key, school, opposed, domains, inflicts, like, slots, casterLevel, spontaneous } = edit;
  const told = [
    engine && `on ${ENGINE_NAMES[engine]}`,
    key && `key ability ${ABILITY_NAMES[key]}`,
    school && `specialist in ${school}`,
    opposed?.length && `opposed to ${allOf(opposed)}`,
    domains?.length && `with the ${allOf(domains)} domain${domains.length > 1 ? 's' : ''}`,
    typeof inflicts === 'boolean' && `turning spells into ${inflicts ? 'inflict' : 'cure'} spells`,
    like && `like a ${like}`,
    slots && `slots ${slots.join('/')}`,
    casterLevel && `CL ${casterLevel}`,
    typeof spontaneous === 'boolean' && (spontaneous ? 'spontaneous' : 'prepared'),
    ...BOOK_FIELDS.map(
      (field) => edit[field] === null && `${field === 'casterLevel' ? 'typed CL' : field} cleared`,
    ),
  ];
  return told.filter((each) => typeof each === 'string');
}

export const BookOpened = defineEvent(
  'BookOpened',
  { caster: Id, book: Id, opened: BookSpec },
  {
    evolve(state, { caster, book, opened }) {
      const creature = state.creatures[caster];
      creature?.books.push(openedBook(book, opened));
      if (creature && opened.engine === 'rating') creature.study = freshStudy(state.clock);
    },
    tell: ({ opened }) => [
      `${opened.class} ${opened.level} ${describe({ ...opened, key: undefined }).join(', ')}`,
    ],
  },
);

function edit(book: object, change: BookEdit): void {
  for (const field of BOOK_FIELDS) {
    const value = change[field];
    if (value === null) Reflect.deleteProperty(book, field);
    else if (value !== undefined) Object.assign(book, { [field]: Array.isArray(value) ? [...value] : value });
  }
}

export const BookChanged = defineEvent(
  'BookChanged',
  { caster: Id, book: Id, change: BookEdit },
  {
    evolve(state, event) {
      edit(bookOf(state, event) ?? {}, event.change);
    },
    tell(event, state) {
      const book = bookOf(state, event);
      const { level } = event.change;
      const levelled = level ? [book ? `${book.class} ${book.level} → ${level}` : `level ${level}`] : [];
      return [[...levelled, ...describe(event.change)].join(', ')];
    },
  },
);

/** A class's book as it would be declared now. */
export function specOf(book: Book, change: BookEdit = {}): BookSpec {
  const spec = { class: book.class };
  edit(spec, book as BookEdit);
  edit(spec, change);
  return spec as BookSpec;
}

/** The edit that turns one declaration into another, if they differ. */
export function editBetween(was: BookSpec, is: BookSpec): BookEdit | undefined {
  const changed = BOOK_FIELDS.filter((field) => !dequal(was[field], is[field]));
  return changed.length > 0
    ? Object.fromEntries(changed.map((field) => [field, is[field] ?? null]))
    : undefined;
}

function checkBook(play: Play, spec: BookSpec): void {
  if (spec.school && modelOf(spec) !== 'wizard')
    play.warn('specialist', 'Only a wizard can be a specialist.');
  if (spec.school && spec.opposed?.includes(spec.school))
    play.cannot('A specialist cannot be opposed to her own school.');
  for (const system of play.rules.systems) system.checkBook?.(play, spec);
}

export function openBook(play: Play, caster: string, opened: BookSpec): void {
  if (play.state.creatures[caster]?.books.some((book) => book.class === opened.class)) {
    return play.cannot(
      `${nameOf(play.state, caster)} is already a ${opened.class}. Change the level instead.`,
    );
  }
  const engines = [...(play.state.creatures[caster]?.books ?? []), opened].map(({ engine }) => engine);
  if (engines.length > 1 && engines.includes('rating'))
    return play.cannot('A caster on a Magic Rating has no other class.');
  checkBook(play, opened);
  play.emit(BookOpened, { caster, book: play.idFor('book'), opened });
}

export function changeBook(play: Play, subject: Subject, change: BookEdit): void {
  const rated = subject.book.engine === 'rating';
  if (change.engine && rated !== (change.engine === 'rating'))
    return play.cannot('A Magic Rating has other spells than slots and points do. Add the caster anew.');
  // In the d20 classes, a new level raises nothing that was not settled when the book was opened.
  if (rated || BOOK_FIELDS.some((field) => field !== 'level' && field in change))
    checkBook(play, specOf(subject.book, change));
  play.emit(BookChanged, { ...idsOf(subject), change });
}
