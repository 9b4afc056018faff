import type { Book, BookSpec, SourceSpec } from '../campaign/book';
import type { EventKind } from '../campaign/event-kind';
import type { Figure } from '../campaign/figure';
import type { RollTable } from '../campaign/roll-table';
import type { Campaign, Combatant, Creature, Effect, Reminder, Subject } from '../campaign/state';
import type { Target } from '../campaign/target';
import type { Term } from '../log/entry';
import type { Save } from '../spells/spell';
import type { Command, Order } from '../commands/command';
import type { Context } from '../commands/context';
import type { Words } from '../commands/words';
import type { ActionKind } from './action-kind';
import type { CastHooks } from './cast/phases';
import type { Play } from './play';
import type { RowEffect } from './roll-tables/row-effect';
import type { Rulebook } from './rulebook';

/** A switch on the Rules page. The name is also how the `rule` command knows it. */
export interface Setting {
  id: string;
  name: string;
  /** Another name that the `rule` command takes. */
  alias?: string;
  group: 'system' | 'option' | 'ruling';
  initially: boolean;
  /** One caster can have it otherwise. */
  personal?: true;
  on: string;
  off: string;
}

const setting =
  (group: Setting['group'], initially: boolean, personal?: true) =>
  (name: string, on: string, off: string, alias?: string): Setting => ({
    alias,
    id: name.replaceAll(' ', '-'),
    name,
    group,
    initially,
    personal,
    on,
    off,
  });

/** A whole optional system, and an option of one. Both start off, and one caster can have them otherwise. */
export const variant = setting('system', false, true);
export const option = setting('option', false, true);
/** A part of a system that comes with it, unless it is switched off. */
export const part = setting('option', true, true);
/** What we do where a text is silent or unclear. */
export const ruling = setting('ruling', true);

export const isOn = (state: Campaign, { id, initially }: Setting, caster?: Creature): boolean =>
  caster?.settings[id] ?? state.settings[id] ?? initially;

export const under =
  (rule: Setting) =>
  ({ state, caster }: Subject): boolean =>
    isOn(state, rule, caster);

/** Warns against an option whose rule is off. */
export function requireRule(play: Play, rule: Setting, caster?: Creature): void {
  if (!isOn(play.before, rule, caster)) {
    const whose = caster && rule.id in caster.settings ? ` for ${caster.name}` : '';
    play.warn(`off/${rule.id}`, `The rule “${rule.name}” is off${whose}.`);
  }
}

/** A place where the rules roll on a table, for which the GM can attach another. */
export interface TableUse {
  id: string;
  /** In the plural, as in "the table for surges". */
  name: string;
  usual: string;
}

export interface Feat {
  id: string;
  name: string;
  about: string;
  /** How often it can be taken. */
  most: number;
  /** It is taken for one school, which follows its id. */
  bySchool?: true;
}

/** A number on a book that the GM can change by hand. */
export interface Adjustable {
  id: string;
  name: string;
  /** Another name for the command line. */
  short?: string;
  /** The one kind of book that has it. */
  engine?: Book['engine'];
  read(subject: Subject, rules: Rulebook): Figure;
  /** Left out for a derived number, which takes a lasting modifier instead. */
  change?(play: Play, subject: Subject, amount: number): void;
}

export interface Badge {
  text: string;
  about: string;
  /** Set for a condition, which can be ended. */
  condition?: string;
  /** It is no harm to her. */
  mild?: true;
  /** The players do not know of it. */
  secret?: true;
}

/** Something more that a card counts, such as wild magic points. */
export interface Tally {
  name: string;
  text: string;
  about: string;
}

/** A row of tokens on a caster's card. */
export interface Pile {
  /** The id of the adjustable that changes it. */
  id: string;
  label: string;
  token: 'available' | 'used' | 'spent' | 'negative' | 'overdrawn' | 'percent';
  figure: Figure;
  /** Spent tokens to draw after the others. */
  gone?: number;
  /** Slots with nothing prepared in them. */
  open?: number;
}

/** What a book pays with. */
export interface Engine {
  casterLevel(subject: Subject): Figure;
  /** Her caster level with no negative levels. */
  fullCasterLevel(subject: Subject): number;
  /** A word to show beside the class. */
  manner?(subject: Subject): string;
  piles(subject: Subject): Pile[];
  /** Limits to show beside the class, each by its adjustable's id, with `#` in the text for its value. */
  limits(subject: Subject): { id: string; label: string; text: string; figure: Figure }[];
  /** The piles in a few characters, such as "7 / 4 / 0". Of several parts, only those that change are shown. */
  standing(subject: Subject): string[];
  /** The book's numbers for `play --json`. */
  report(subject: Subject): Record<string, number | number[]>;
  /** For an engine whose casts are not the d20 ones: reads what follows “casts”. */
  readCast?(words: Words, context: Context, subject: Subject): Order;
}

/** Everything that one body of rules adds to the product. */
export interface System {
  name: string;
  credit?: string;
  events: readonly EventKind[];
  actions: readonly ActionKind[];
  commands: readonly Command[];
  settings?: readonly Setting[];
  feats?: readonly Feat[];
  adjustables?: readonly Adjustable[];
  engines?: Partial<Record<Book['engine'], Engine>>;
  tables?: readonly RollTable[];
  tableUses?: readonly TableUse[];
  rowEffects?: readonly RowEffect[];
  cast?: CastHooks;
  /** Changes to a tracked creature's saving throw. */
  saveTerms?(state: Campaign, creature: Creature, save: Save): Term[];
  /** Called when a book is about to be opened or changed, to warn against it. */
  checkBook?(play: Play, spec: BookSpec): void;
  /** Called after `caster` has rested. `fully` when that completed eight unbroken hours. */
  rested?(play: Play, caster: Creature, fully: boolean): void;
  /** Called when a creature has been given an item or ability. */
  given?(play: Play, caster: Creature, source: SourceSpec): void;
  /** Called when a running spell has been dispelled, from one target or from all. */
  dispelled?(play: Play, effect: Effect, from?: Target, by?: Target): void;
  /** `amount` is left out when the dice were skipped. `aimed` when it was meant for a wound. */
  healed?(play: Play, target: Target, amount: number | undefined, aimed: boolean): void;
  turnBegan?(play: Play, combatant: Combatant, newRound: boolean): void;
  /** Called before time passes other than turn by turn. */
  passing?(play: Play, seconds: number, resting: readonly Creature[]): void;
  /** Called when any action is done. */
  afterwards?(play: Play): void;
  reminded?(play: Play, reminder: Reminder): void;
  unconscious?(state: Campaign, caster: Creature): boolean;
  badges?(state: Campaign, caster: Creature): Badge[];
  tallies?(state: Campaign, caster: Creature): Tally[];
}
