import type { RollTable } from '../campaign/roll-table';
import type { Campaign, Creature, Subject } from '../campaign/state';
import type { RowEffect } from './roll-tables/row-effect';
import type { Adjustable, Engine, Feat, Setting, System, TableUse } from './system';

/** The systems taken together. It is handed to the rules, so that no system has to import the list it is on. */
export class Rulebook {
  readonly settings: readonly Setting[];
  readonly feats: readonly Feat[];
  readonly adjustables: readonly Adjustable[];
  readonly tables: readonly RollTable[];
  readonly tableUses: readonly TableUse[];
  readonly rowEffects: readonly RowEffect[];

  constructor(readonly systems: readonly System[]) {
    this.settings = systems.flatMap((system) => system.settings ?? []);
    this.feats = systems.flatMap((system) => system.feats ?? []);
    this.adjustables = systems.flatMap((system) => system.adjustables ?? []);
    this.tables = systems.flatMap((system) => system.tables ?? []);
    this.tableUses = systems.flatMap((system) => system.tableUses ?? []);
    this.rowEffects = [...new Set(systems.flatMap((system) => system.rowEffects ?? []))];
  }

  engineOf({ book }: Subject): Engine {
    for (const system of this.systems) {
      const engine = system.engines?.[book.engine];
      if (engine) return engine;
    }
    throw new Error(`No system runs books of the kind “${book.engine}”.`);
  }

  adjustablesOf({ book }: Subject): Adjustable[] {
    return this.adjustables.filter(({ id, engine }) =>
      engine ? engine === book.engine : book.engine !== 'rating' || id === 'caster-level',
    );
  }

  isUnconscious(state: Campaign, caster: Creature): boolean {
    return this.systems.some((system) => system.unconscious?.(state, caster));
  }
}
