import type { Book, BookSpec } from '../campaign/book';
import type { EventKind } from '../campaign/event-kind';
import type { Figure } from '../campaign/figure';
import type { Campaign, Creature, Subject } from '../campaign/state';
import type { Command } from '../commands/command';
import type { ActionKind } from './action-kind';
import type { CastHooks } from './cast/phases';
import type { Play } from './play';
import type { Rulebook } from './rulebook';

/** A switch on the Rules page. The name is also how the `rule` command knows it. */
export interface Setting {
  id: string;
  name: string;
  group: 'system' | 'option' | 'ruling';
  initially: boolean;
  on: string;
  off: string;
}

export const isOn = (state: Campaign, setting: Setting): boolean =>
  state.settings[setting.id] ?? setting.initially;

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
  /** The players do not know of it. */
  secret?: true;
}

/** A row of tokens on a caster's card. */
export interface Pile {
  /** The id of the adjustable that changes it. */
  id: string;
  label: string;
  token: 'available' | 'used' | 'spent' | 'negative' | 'overdrawn';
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
  cast?: CastHooks;
  /** Called when a book is about to be opened or changed, to warn against it. */
  checkBook?(play: Play, spec: BookSpec): void;
  /** Called after `caster` has rested. `fully` when that completed eight unbroken hours. */
  rested?(play: Play, caster: Creature, fully: boolean): void;
  unconscious?(state: Campaign, caster: Creature): boolean;
  badges?(state: Campaign, caster: Creature): Badge[];
}
