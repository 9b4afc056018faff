import { RULEBOOK } from '../rules/systems';
import type { Badge, Engine, Pile, Tally } from '../rules/system';
import { capitalised } from '../words/english';
import { isDaily } from '../rules/sources/source';
import { isSpent } from './book';
import type { Figure } from './figure';
import {
  isEffectOn,
  sourcesOf,
  subjectsOf,
  type Campaign,
  type Creature,
  type Effect,
  type Subject,
} from './state';

export interface BookSheet {
  id: string;
  title: string;
  manner?: string;
  casterLevel: Figure;
  fullCasterLevel: number;
  limits: ReturnType<Engine['limits']>;
  piles: Pile[];
}

/** All that is shown of a caster, on her card or in an export. */
export interface Sheet {
  id: string;
  name: string;
  badges: Badge[];
  books: BookSheet[];
  tallies: Tally[];
  /** Items that have something left, and all abilities. */
  sources: { id: string; name: string; left: string }[];
  /** The names of other casters' spells on her. */
  under: string[];
  effects: (Effect & { left?: number })[];
}

function bookSheetOf(subject: Subject): BookSheet {
  const { book } = subject;
  const engine = RULEBOOK.engineOf(subject);
  return {
    id: book.id,
    title: `${capitalised(book.class)} ${book.level}${book.school ? ` (${book.school})` : ''}`,
    manner: engine.manner?.(subject),
    casterLevel: engine.casterLevel(subject),
    fullCasterLevel: engine.fullCasterLevel(subject),
    limits: engine.limits(subject),
    piles: engine.piles(subject),
  };
}

/** She is at the table, and has some magic to keep track of. */
export const hasCard = (creature: Creature | undefined): boolean =>
  creature !== undefined && !creature.shelved && creature.books.length + creature.sources.length > 0;

export const badgesOf = (state: Campaign, caster: Creature): Badge[] =>
  RULEBOOK.systems.flatMap((system) => system.badges?.(state, caster) ?? []);

export function sheetOf(state: Campaign, caster: Creature): Sheet {
  return {
    id: caster.id,
    name: caster.name,
    badges: badgesOf(state, caster),
    books: subjectsOf(state, caster).map(bookSheetOf),
    tallies: RULEBOOK.systems.flatMap((system) => system.tallies?.(state, caster) ?? []),
    sources: sourcesOf(state, caster)
      .filter(({ book }) => !isSpent(book) || (book.source && isDaily(book.source.kind)))
      .map((subject) => ({
        id: subject.book.id,
        name: subject.book.class,
        left: RULEBOOK.engineOf(subject).standing(subject).join(),
      })),
    under: [
      ...new Set(
        state.effects
          .filter((effect) => effect.caster !== caster.id && isEffectOn(effect, caster))
          .map(({ name }) => name),
      ),
    ],
    effects: state.effects
      .filter((effect) => effect.caster === caster.id)
      .map((effect) => ({
        ...effect,
        left: effect.endsAt === undefined ? undefined : effect.endsAt - state.clock,
      }))
      .sort((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE)),
  };
}

/** A pile as it is shown away from the GM's table: its count, without the causes. */
export type Counted = Pick<Pile, 'label' | 'token'> & { count: number; gone: number };

export const counted = ({ label, token, figure, gone = 0 }: Pile): Counted => ({
  label,
  token,
  count: figure.value,
  gone,
});
