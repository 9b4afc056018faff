import type { CastIntent } from '../rules/cast/intent';
import type { Imposed, Spell } from '../spells/spell';
import type { Book, MetamagicFeat } from './book';
import type { Ability } from './classes';
import type { Affliction } from './condition';
import type { Edition } from './edition';
import type { RatedSpell, Study } from './rated';
import type { RollTable } from './roll-table';
import { isSameTarget, targetKey, type Target } from './target';
import { HOUR, roundLength } from './time';
import type { ZoneSpec } from './zone';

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
  ratedSpells: RatedSpell[];
  drainingSpells: string[];
  customMetamagic: MetamagicFeat[];
  tables: RollTable[];
  /** The names of the tables that stand in for the usual ones, by their use and by whose they are. */
  attached: Record<string, string>;
  zones: Zone[];
  /** The latest few that the players have not been shown. */
  hiddenSurges: { id: string; caster?: string; spell?: string; text: string }[];
  /** The GM's own minimum caster levels for a class, from spell level 0 up. */
  minimums: { class: string; levels: (number | null)[] }[];
  /** Save bonuses and the like, by stat and by who has them. */
  noted: Record<string, number>;
  conditions: Condition[];
  reminders: Reminder[];
  fight?: Fight;
}

export type Fatigue = 'fresh' | 'fatigued' | 'exhausted';

export interface Creature {
  id: string;
  name: string;
  /** While she is hidden, these are as secret as her name. */
  formerNames?: string[];
  abilities: Partial<Record<Ability, number>>;
  /** How often she has taken each feat. */
  feats: Record<string, number>;
  /** One for each class. Empty for a creature who casts no spells of her own. */
  books: Book[];
  /** Items and abilities. */
  sources: Book[];
  /** For a caster on a Magic Rating. */
  study?: Study;
  fatigue: Fatigue;
  reservesUsed: number;
  wildPointsUsed: number;
  /** The campaign's switches that she overrides. */
  settings: Record<string, boolean>;
  /** Her latest stretch of unbroken rest, and how tired she began it. */
  rest?: { seconds: number; until: number; fatigue: Fatigue };
  /** The latest first. */
  recentSpells: string[];
  shelved: boolean;
  /** The players do not know of her. */
  hidden: boolean;
  /** The GM plays her. */
  npc: boolean;
  /** Empty when she is in none. */
  group: string;
  /** Who rolls her dice, unless the GM says otherwise. */
  dice: 'table' | 'app';
}

/** When something runs out. */
export interface Timing {
  /** Left out when it runs until the GM ends it. */
  endsAt?: number;
  /** Begun in a fight: it ends just before this place in the order of its last round. */
  place?: number;
  /** It came of something that the players were not shown. */
  secret?: true;
}

export interface Condition extends Timing, Affliction {
  id: string;
  target: Target;
  /** Its change counts once for each day that it has left. */
  fades?: true;
}

export interface Zone extends ZoneSpec {
  id: string;
  inside: Target[];
}

/** A spell that is waiting to go off, with the numbers that it was cast at. */
export interface DelayedSpell {
  intent: CastIntent;
  casterLevel: number;
  saveDc: number;
  /** The running spell that holds its points until then. */
  effect: string;
}

export interface Reminder extends Timing {
  id: string;
  text: string;
  /** It is only announced, and no wait stops for it. */
  passing?: true;
  spell?: DelayedSpell;
}

export interface Combatant extends Target {
  count: number;
  /** Her count and a fraction that settles ties. Higher goes first. */
  place: number;
  delaying: boolean;
}

export interface Fight {
  startedAt: number;
  order: Combatant[];
  /** The key of the combatant whose turn it is. */
  turn?: string;
}

/** A running spell. */
export interface Effect extends Timing {
  id: string;
  caster: string;
  book: string;
  name: string;
  level: number;
  casterLevel: number;
  targets: Target[];
  /** Whom it is on. A web or a summoned wolf is on nobody, whoever was caught. */
  on: 'targets' | 'caster' | 'nobody';
  imposes?: Imposed;
  /** Supernatural, so that it cannot be dispelled. */
  innate?: true;
  dismissible: boolean;
  /** The Magic Points it holds. */
  points: number;
  /** The penalty that its caster bears while she keeps it going. */
  sustained?: number;
  /** The percentage that was bought for it against being removed. */
  reinforced?: number;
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
  ratedSpells: [],
  drainingSpells: [],
  customMetamagic: [],
  tables: [],
  attached: {},
  zones: [],
  hiddenSurges: [],
  minimums: [],
  noted: {},
  conditions: [],
  reminders: [],
});

export const timeOf = (state: Campaign): number => state.epoch + state.clock;

export const activeCreatures = (state: Campaign): Creature[] =>
  Object.values(state.creatures).filter((creature) => !creature.shelved);

/** An entry kept as played can name a caster whom a correction has taken out. */
export const nameOf = (state: Campaign, id: string): string => state.creatures[id]?.name ?? 'someone';

export function bookOf(state: Campaign, at: { caster: string; book: string }): Book | undefined {
  const caster = state.creatures[at.caster];
  const named = (book: Book): boolean => book.id === at.book;
  return caster?.books.find(named) ?? caster?.sources.find(named);
}

export const currentCombatant = ({ fight }: Campaign): Combatant | undefined =>
  fight?.order.find((combatant) => targetKey(combatant) === fight.turn);

/** It is her turn, or her group's. */
export function isActing(state: Campaign, creature: Creature | undefined): boolean {
  const current = currentCombatant(state);
  if (!current || !creature || creature.shelved) return false;
  return creature.id === current.id || creature.group === current.name;
}

/** Nothing can be said of a creature whose joining was voided. */
export function isOutOfTurn(state: Campaign, id: string): boolean {
  const creature = state.creatures[id];
  return state.fight !== undefined && creature !== undefined && !isActing(state, creature);
}

export const actingNow = (state: Campaign): Creature[] =>
  activeCreatures(state).filter((creature) => isActing(state, creature));

export const roundOf = (state: Campaign): number | undefined =>
  state.fight && Math.floor((state.clock - state.fight.startedAt) / roundLength(state)) + 1;

/** The timing of something that begins now and lasts `seconds`. */
export function timingFrom(state: Campaign, seconds: number | undefined): Timing {
  if (seconds === undefined) return {};
  const place = currentCombatant(state)?.place;
  return { endsAt: state.clock + seconds, ...(place !== undefined && { place }) };
}

/** What an event that the players were not shown passes on to the things it starts. */
export const secrecyOf = (event: object): Pick<Timing, 'secret'> =>
  'secret' in event && event.secret ? { secret: true } : {};

export const isEffectOn = ({ on, caster, targets }: Effect, target: Target): boolean =>
  on === 'caster'
    ? caster === target.id
    : on === 'targets' && targets.some((each) => isSameTarget(each, target));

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

export const sourcesOf = (state: Campaign, caster: Creature): Subject[] =>
  caster.sources.map((book) => ({ state, caster, book }));
