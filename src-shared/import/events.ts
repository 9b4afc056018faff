import { BookSpec, Listed, SourceSpec } from '../campaign/book';
import { defineEvent } from '../campaign/event-kind';
import { sum } from '../dice/dice';
import { Count, Id, Name, Whole } from '../log/entry';
import { PreparedSpellUsed, SpellsListed } from '../rules/lists/actions';
import { listedKey } from '../rules/lists/list';
import { SourceGained } from '../rules/sources/actions';
import { isDaily } from '../rules/sources/source';
import { BookOpened } from '../rules/table/books';
import { CasterAdded, CasterChanged, standing, traits } from '../rules/table/casters';
import { Stats, StatsNoted } from '../rules/table/noted';
import { z } from '../schema';
import { Spell } from '../spells/spell';
import { allOf, folded, plural } from '../words/english';
import { IMPORT_LIMITS } from './findings';

/** The numbers that a stat block prints, where ours may differ. */
const printed = { concentration: Whole.optional(), saveDc: Whole.optional() };

export const ImportedCreature = z.object({
  name: Name,
  abilities: traits.abilities,
  feats: traits.feats,
  ...standing,
  stats: Stats,
  books: z.array(
    z.object({ spec: BookSpec, list: z.array(Listed.extend({ cast: Count.optional() })), ...printed }),
  ),
  sources: z.array(SourceSpec.extend({ concentration: printed.concentration })),
});
export type ImportedCreature = z.infer<typeof ImportedCreature>;

export const bookId = (caster: string, index: number): string => `${caster}.b${index}`;
export const sourceId = (caster: string, index: number): string => `${caster}.s${index}`;

/** Such as "cleric 11 with 31 spells, 2 spell-like abilities and 3 items". */
export function summaryOf({ books, sources }: ImportedCreature): string {
  const abilities = sources.filter(({ kind }) => isDaily(kind)).length;
  const parts = [
    ...books.map(
      ({ spec, list }) =>
        `${spec.class} ${spec.level}${list.length > 0 ? ` with ${plural(sum(list.map(({ count }) => count)), 'spell')}` : ''}`,
    ),
    abilities > 0 && `${abilities} spell-like ${abilities > 1 ? 'abilities' : 'ability'}`,
    sources.length > abilities && plural(sources.length - abilities, 'item'),
  ];
  return allOf(parts.filter((part) => typeof part === 'string')) || 'saves and touch AC, and no magic';
}

/** All that adding her by hand would do, told in one line. */
export const CreatureImported = defineEvent(
  'CreatureImported',
  { caster: Id, creature: ImportedCreature },
  {
    evolve(state, { caster, creature: { name, stats, books, sources, ...changes } }) {
      CasterAdded.evolve?.(state, { caster, name });
      CasterChanged.evolve?.(state, { caster, ...changes });
      StatsNoted.evolve?.(state, { target: { id: caster, name }, stats });
      for (const [index, { spec, list }] of books.entries()) {
        const at = { caster, book: bookId(caster, index) };
        BookOpened.evolve?.(state, { ...at, opened: spec });
        if (list.length > 0) SpellsListed.evolve?.(state, { ...at, list, fresh: true });
        for (const { cast, ...listed } of list)
          if (cast) PreparedSpellUsed.evolve?.(state, { ...at, key: listedKey(listed), amount: cast });
      }
      for (const [index, { concentration, ...source }] of sources.entries())
        SourceGained.evolve?.(state, { caster, book: sourceId(caster, index), source });
    },
    tell: ({ creature }) => [
      { name: creature.name },
      `${creature.hidden ? ' (hidden)' : ''}: ${summaryOf(creature)}`,
    ],
  },
);

export const Spells = z.array(Spell).max(IMPORT_LIMITS.spells);

/** Each replaces the campaign's own spell of the same name. One event for each would take the square of the time. */
export const SpellsImported = defineEvent(
  'SpellsImported',
  { spells: Spells },
  {
    // A stored spell is never changed in place, so it can be shared with the event.
    evolve(state, { spells }) {
      const names = new Set(spells.map(({ name }) => folded(name)));
      state.customSpells = [...state.customSpells.filter(({ name }) => !names.has(folded(name))), ...spells];
    },
  },
);
