import type { SCHOOLS, Spell } from '../spells/spell';
import type { Ability, ClassName } from './classes';
import type { Edition } from './edition';
import { HOUR } from './time';

export interface Campaign {
  name: string;
  edition: Edition;
  /** Seconds of game time since the campaign began. */
  clock: number;
  /** What the calendar read when `clock` was 0. Setting the date moves this, and ends no spell. */
  epoch: number;
  session: { number: number; title: string };
  /** Only the settings that the GM has changed. */
  settings: Record<string, boolean>;
  creatures: Record<string, Creature>;
  effects: Effect[];
  customSpells: Spell[];
  drainingSpells: string[];
  saveBonuses: Record<string, number>;
}

export type Fatigue = 'fresh' | 'fatigued' | 'exhausted';

export interface Creature {
  id: string;
  name: string;
  abilities: Partial<Record<Ability, number>>;
  /** How often she has taken each feat. */
  feats: Record<string, number>;
  books: Book[];
  fatigue: Fatigue;
  reservesUsed: number;
  /** Her latest stretch of unbroken rest, and how tired she began it. */
  rest?: { seconds: number; until: number; fatigue: Fatigue };
  /** The latest first. */
  recentSpells: string[];
  shelved: boolean;
}

/** One class's casting. A multiclass caster has several, which spend and recover separately. */
export interface Book {
  id: string;
  class: ClassName;
  level: number;
  engine: 'points';
  key: Ability;
  school?: (typeof SCHOOLS)[number];
  spent: number;
  negativeLevels: number;
  modifiers: Modifier[];
}

/** A lasting adjustment by hand to one of a book's derived numbers. */
export interface Modifier {
  figure: string;
  amount: number;
  note: string;
}

/** A running spell. */
export interface Effect {
  id: string;
  caster: string;
  book: string;
  name: string;
  targets: string[];
  /** Left out when it runs until the GM ends it. */
  endsAt?: number;
  dismissible: boolean;
  /** The Magic Points it holds. */
  points: number;
}

export const emptyCampaign = (): Campaign => ({
  name: '',
  edition: 'pathfinder',
  clock: 0,
  epoch: 8 * HOUR,
  session: { number: 1, title: '' },
  settings: {},
  creatures: {},
  effects: [],
  customSpells: [],
  drainingSpells: [],
  saveBonuses: {},
});

export const timeOf = (state: Campaign): number => state.epoch + state.clock;

export const activeCreatures = (state: Campaign): Creature[] =>
  Object.values(state.creatures).filter((creature) => !creature.shelved);

/** An entry kept as played can name a caster whom a correction has taken out. */
export const nameOf = (state: Campaign, id: string): string => state.creatures[id]?.name ?? 'someone';

export const bookOf = (state: Campaign, at: { caster: string; book: string }): Book | undefined =>
  state.creatures[at.caster]?.books.find((book) => book.id === at.book);

export const effectOf = (state: Campaign, id: string): Effect | undefined =>
  state.effects.find((effect) => effect.id === id);

/** One book with its owner and campaign: all that its derived numbers depend on. */
export interface Subject {
  state: Campaign;
  caster: Creature;
  book: Book;
}

export const idsOf = ({ caster, book }: Subject): { caster: string; book: string } => ({
  caster: caster.id,
  book: book.id,
});

export function subjectOf(state: Campaign, at: { caster: string; book: string }): Subject | undefined {
  const [caster, book] = [state.creatures[at.caster], bookOf(state, at)];
  return caster && book && { state, caster, book };
}

export const subjectsOf = (state: Campaign, caster: Creature): Subject[] =>
  caster.books.map((book) => ({ state, caster, book }));
