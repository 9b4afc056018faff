import { ABILITIES, ABILITY_NAMES, CLASS_NAMES } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { bookOf, nameOf, type Book, type Campaign } from '../../campaign/state';
import { Id, Name } from '../../log/entry';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { SCHOOLS } from '../../spells/spell';
import { allOf, capitalised, folded } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';

const Level = z.int().min(1).max(LIMITS.classLevel);

const NewBook = z.object({
  class: z.enum(CLASS_NAMES),
  level: Level,
  engine: z.literal('points'),
  key: z.enum(ABILITIES),
  school: z.enum(SCHOOLS).optional(),
});
export type NewBook = z.infer<typeof NewBook>;

const BookChange = z.object({
  book: Id,
  level: Level.optional(),
  key: z.enum(ABILITIES).optional(),
  school: z.enum([...SCHOOLS, 'none']).optional(),
});
export type BookChange = z.infer<typeof BookChange>;

const traits = {
  abilities: z.partialRecord(z.enum(ABILITIES), z.int().min(1).max(99)).optional(),
  feats: z.record(z.string().regex(/^[a-z]+( [a-z]+)*$/), z.int().min(0).max(20)).optional(),
};
const changes = { name: Name.optional(), ...traits, shelved: z.boolean().optional() };

export const CasterAdded = defineEvent(
  'CasterAdded',
  { caster: Id, name: Name },
  {
    evolve(state, { caster: id, name }) {
      state.creatures[id] = {
        id,
        name,
        abilities: {},
        feats: {},
        books: [],
        fatigue: 'fresh',
        reservesUsed: 0,
        recentSpells: [],
        shelved: false,
      };
    },
  },
);

export const CasterChanged = defineEvent(
  'CasterChanged',
  { caster: Id, ...changes },
  {
    evolve(state, { caster: id, name, abilities, feats, shelved }) {
      const caster = state.creatures[id];
      if (!caster) return;
      caster.name = name ?? caster.name;
      caster.shelved = shelved ?? caster.shelved;
      Object.assign(caster.abilities, abilities);
      Object.assign(caster.feats, feats);
    },
    tell({ name, abilities = {}, feats = {} }) {
      const told = [
        ...(name ? [`now called ${name}`] : []),
        ...ABILITIES.flatMap((each) => (abilities[each] ? [`${capitalised(each)} ${abilities[each]}`] : [])),
        ...Object.entries(feats).map(([feat, times]) => {
          const title = feat.split(' ').map(capitalised).join(' ');
          return times === 0 ? `no ${title}` : times === 1 ? title : `${title} ×${times}`;
        }),
      ];
      return told.length > 0 ? [told.join(', ')] : undefined;
    },
  },
);

const describe = (book: NewBook): string =>
  `${book.class} ${book.level}${book.school ? `, a specialist in ${book.school},` : ''} on Magic Points`;

export const BookOpened = defineEvent(
  'BookOpened',
  { caster: Id, book: Id, opened: NewBook },
  {
    evolve(state, { caster, book: id, opened }) {
      state.creatures[caster]?.books.push({ ...opened, id, spent: 0, negativeLevels: 0, modifiers: [] });
    },
    tell: ({ opened }) => [describe(opened)],
  },
);

export const BookChanged = defineEvent(
  'BookChanged',
  { caster: Id, ...BookChange.shape },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (!book) return;
      book.level = event.level ?? book.level;
      book.key = event.key ?? book.key;
      if (event.school === 'none') delete book.school;
      else if (event.school) book.school = event.school;
    },
    tell(event, state) {
      const { level, key, school } = event;
      const book = bookOf(state, event);
      const told = [
        level && `${book?.class ?? 'level'} ${book ? `${book.level} → ` : ''}${level}`,
        key && `key ability ${ABILITY_NAMES[key]}`,
        school && (school === 'none' ? 'no specialist' : `specialist in ${school}`),
      ];
      return [allOf(told.filter((each) => typeof each === 'string'))];
    },
  },
);

export const creatureNamed = (state: Campaign, name: string) =>
  Object.values(state.creatures).find((creature) => folded(creature.name) === folded(name));

function checkName(play: Play, name: string, self?: string): void {
  const other = creatureNamed(play.state, name);
  if (other && other.id !== self) play.cannot(`There is already a caster called ${other.name}.`);
}

function openBook(play: Play, caster: string, opened: NewBook): void {
  if (play.state.creatures[caster]?.books.some((book) => book.class === opened.class)) {
    return play.cannot(
      `${nameOf(play.state, caster)} is already a ${opened.class}. Change the level instead.`,
    );
  }
  if (opened.school && opened.class !== 'wizard')
    play.warn('specialist', 'Only a wizard can be a specialist.');
  for (const system of play.rules.systems) system.checkBook?.(play, opened.class);
  play.emit(BookOpened, { caster, book: play.idFor('book'), opened });
}

export const addCaster = defineAction(
  'add',
  { name: Name, book: NewBook, ...traits },
  {
    topic: 'caster',
    label: ({ name }) => `adding ${name}`,
    headline: ({ name }) => [{ name }, ' joins'],
    resolve(play, { name, book, abilities, feats }) {
      const caster = play.idFor('caster');
      checkName(play, name);
      play.emit(CasterAdded, { caster, name });
      openBook(play, caster, book);
      play.emit(CasterChanged, { caster, abilities, feats });
    },
  },
);

export const editCaster = defineAction(
  'edit',
  { caster: Ref, ...changes, books: z.array(BookChange).max(20).optional(), newBook: NewBook.optional() },
  {
    topic: 'caster',
    label: ({ caster, books }) =>
      books?.some((book) => book.level) ? `${caster.name}’s level` : `editing ${caster.name}`,
    headline({ caster, books, newBook, shelved }, state) {
      const name = { name: called(state, caster) };
      if (shelved !== undefined) return [name, shelved ? ' leaves the table' : ' returns to the table'];
      if (newBook) return [name, ' takes up another class'];
      const level = books?.find((book) => book.level)?.level;
      return level ? [name, ` reaches level ${level}`] : [name, ' is changed'];
    },
    resolve(play, { caster: ref, name, abilities, feats, shelved, books = [], newBook }) {
      if (!play.caster(ref)) return;
      const caster = ref.id;
      if (name) checkName(play, name, caster);
      if (newBook) openBook(play, caster, newBook);
      for (const change of books) {
        const subject = play.subject(ref, change.book);
        if (change.school && change.school !== 'none' && subject?.book.class !== 'wizard') {
          play.warn('specialist', 'Only a wizard can be a specialist.');
        }
        play.emit(BookChanged, { caster, ...change });
      }
      if ([name, abilities, feats, shelved].some((change) => change !== undefined)) {
        play.emit(CasterChanged, { caster, name, abilities, feats, shelved });
      }
      if (play.events.length === 0) play.cannot('Nothing has been changed.');
    },
  },
);

/** The fields that are set in `edited` and differ from `was`, if there are any. */
export function changedFields<Fields extends object>(
  edited: Fields,
  was: Partial<Fields>,
): Fields | undefined {
  const changed = Object.entries(edited).filter(
    ([field, value]) => value !== undefined && value !== was[field as keyof Fields],
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Fields) : undefined;
}

export function bookChange(book: Book, edited: NewBook): BookChange | undefined {
  const fields = ({ level, key, school }: NewBook) => ({ level, key, school: school ?? ('none' as const) });
  const changed = changedFields(fields(edited), fields(book));
  return changed && { book: book.id, ...changed };
}
