import { RULEBOOK } from '../rules/systems';
import type { Badge, Engine, Pile } from '../rules/system';
import { capitalised } from '../words/english';
import type { Figure } from './figure';
import { subjectsOf, type Campaign, type Creature, type Effect, type Subject } from './state';

export interface BookSheet {
  id: string;
  title: string;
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
  effects: (Effect & { left?: number })[];
}

function bookSheetOf(subject: Subject): BookSheet {
  const { book } = subject;
  const engine = RULEBOOK.engineOf(subject);
  return {
    id: book.id,
    title: `${capitalised(book.class)} ${book.level}${book.school ? ` (${book.school})` : ''}`,
    casterLevel: engine.casterLevel(subject),
    fullCasterLevel: engine.fullCasterLevel(subject),
    limits: engine.limits(subject),
    piles: engine.piles(subject),
  };
}

export const badgesOf = (state: Campaign, caster: Creature): Badge[] =>
  RULEBOOK.systems.flatMap((system) => system.badges?.(state, caster) ?? []);

export function sheetOf(state: Campaign, caster: Creature): Sheet {
  return {
    id: caster.id,
    name: caster.name,
    badges: badgesOf(state, caster),
    books: subjectsOf(state, caster).map(bookSheetOf),
    effects: state.effects
      .filter((effect) => effect.caster === caster.id)
      .map((effect) => ({
        ...effect,
        left: effect.endsAt === undefined ? undefined : effect.endsAt - state.clock,
      }))
      .sort((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE)),
  };
}
