import type { BookSpec, Listed, SourceSpec } from '../../campaign/book';
import type { Ability } from '../../campaign/classes';
import type { Stats } from '../../rules/table/noted';
import type { Spell } from '../../spells/spell';

/** A spell on a list. `cast` counts those that the block says are already cast. */
export type Prepared = Listed & { cast?: number };

/** One class's casting, as printed. */
export interface Casting {
  spec: Omit<BookSpec, 'engine'>;
  /** From level 0 up, where the block gives them. */
  perDay: (number | undefined)[];
  list: Prepared[];
  concentration?: number;
  /** The save DC before the spell's level. */
  saveDc?: number;
}

/** What a stat block says that matters to magic. */
export interface StatBlock {
  name: string;
  abilities: Partial<Record<Ability, number>>;
  feats: Record<string, number>;
  stats: Stats;
  castings: Casting[];
  sources: (SourceSpec & { concentration?: number })[];
  /** The spells that it names, as far as they are known. */
  spells: Spell[];
}
