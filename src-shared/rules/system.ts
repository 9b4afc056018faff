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
  stacks: boolean;
}

/** A number on a book that the GM can change by hand. */
export interface Adjustable {
  id: string;
  name: string;
  /** Another name for the command line. */
  short?: string;
  read(subject: Subject, rules: Rulebook): Figure;
  /** Left out for a derived number, which takes a lasting modifier instead. */
  change?(play: Play, subject: Subject, amount: number): void;
}

export interface Badge {
  text: string;
  about: string;
}

/** A row of tokens on a caster's card. */
export interface Pile {
  /** The id of the adjustable that changes it. */
  id: string;
  label: string;
  token: 'available' | 'used' | 'spent' | 'negative' | 'overdrawn';
  figure: Figure;
}

/** What a book pays with. */
export interface Engine {
  casterLevel(subject: Subject): Figure;
  /** Her caster level with no negative levels. */
  fullCasterLevel(subject: Subject): number;
  piles(subject: Subject): Pile[];
  /** Limits to show beside the class, each by its adjustable's id, with `#` in the text for its value. */
  limits(subject: Subject): { id: string; label: string; text: string; figure: Figure }[];
  /** The piles in a few characters, such as "7 / 4 / 0". */
  standing(subject: Subject): string;
  /** The book's numbers for `play --json`. */
  report(subject: Subject): Record<string, number>;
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
  engines?: Partial<Record<Subject['book']['engine'], Engine>>;
  cast?: CastHooks;
  /** Called when a book is about to be opened, to warn against it. */
  checkBook?(play: Play, className: Subject['book']['class']): void;
  /** Called after `caster` has rested for a further `seconds`. */
  rested?(play: Play, caster: Creature, seconds: number): void;
  unconscious?(state: Campaign, caster: Creature): boolean;
  badges?(state: Campaign, caster: Creature): Badge[];
}
