import { MetamagicFeat } from '../campaign/book';
import { figureOf } from '../campaign/figure';
import { RollTable } from '../campaign/roll-table';
import { subjectOf } from '../campaign/state';
import { defineAction } from '../rules/action-kind';
import { concentrationBonus } from '../rules/cast/concentration';
import { MetamagicDefined } from '../rules/cast/metamagic';
import { saveDcTerms } from '../rules/cast/numbers';
import type { Play } from '../rules/play';
import { TableDefined } from '../rules/roll-tables/events';
import type { System } from '../rules/system';
import { ModifierAdded } from '../rules/table/adjustments';
import { checkName } from '../rules/table/casters';
import { z } from '../schema';
import { allOf, plural } from '../words/english';
import { namesPhrase, type Phrase } from '../words/phrase';
import { bookId, CreatureImported, ImportedCreature, sourceId, Spells, SpellsImported } from './events';
import { IMPORT_LIMITS } from './findings';

/** Where a stat block's number is not the one that the rules give, the difference stays on the book. */
function matchPrinted(
  play: Play,
  at: { caster: string; book: string },
  printed: { concentration?: number; saveDc?: number },
): void {
  const subject = subjectOf(play.state, at);
  if (!subject) return;
  const figures = [
    ['concentration', printed.concentration, concentrationBonus(play.rules, subject)],
    ['save-dc', printed.saveDc, figureOf(saveDcTerms(subject))],
  ] as const;
  for (const [figure, wanted, { value }] of figures) {
    if (wanted !== undefined && wanted !== value)
      play.emit(ModifierAdded, { ...at, figure, amount: wanted - value, note: 'as the stat block has it' });
  }
}

const shape = {
  creatures: z.array(ImportedCreature).max(IMPORT_LIMITS.creatures),
  tables: z.array(RollTable).max(IMPORT_LIMITS.tables),
  spells: Spells,
  /** The spells and metamagic that the creatures have, and the campaign lacks. */
  needed: z.object({ spells: Spells, metamagic: z.array(MetamagicFeat) }),
};
export type Imported = z.infer<z.ZodObject<typeof shape>>;

/** Such as "Mara, 2 tables and 300 spells". */
export function importedText({ creatures, tables, spells }: Imported): string {
  const named = (all: readonly { name: string }[], noun: string): string[] =>
    all.length > 1 ? [plural(all.length, noun)] : all.map(({ name }) => name);
  return allOf([...named(creatures, 'stat block'), ...named(tables, 'table'), ...named(spells, 'spell')]);
}

export const importAll = defineAction('import', shape, {
  topic: 'spells',
  label: (intent) => `importing ${importedText(intent)}`,
  headline({ creatures, tables, spells }) {
    const namesOf = (all: readonly { name: string }[]): Phrase => namesPhrase(all.map(({ name }) => name));
    const parts = [
      creatures.length > 0 && [
        ...namesOf(creatures),
        ` ${creatures.length > 1 ? 'join' : 'joins'} the campaign`,
      ],
      tables.length > 0 && [
        `the table${tables.length > 1 ? 's' : ''} `,
        ...namesOf(tables),
        ` ${tables.length > 1 ? 'are' : 'is'} imported`,
      ],
      spells.length > 0 && [`${plural(spells.length, 'spell')} ${spells.length > 1 ? 'are' : 'is'} imported`],
    ];
    return parts
      .filter((part) => part !== false)
      .flatMap((part, index) => (index > 0 ? ['; ', ...part] : part));
  },
  resolve(play, { creatures, tables, spells, needed }) {
    if (creatures.length + tables.length + spells.length === 0)
      return play.cannot('There is nothing to import.');
    const casters = creatures.map((creature, index) => ({ caster: play.idFor(`caster${index}`), creature }));
    for (const each of casters) {
      checkName(play, each.creature.name);
      play.emit(CreatureImported, each);
    }
    for (const { caster, creature } of casters) {
      creature.books.forEach((book, index) =>
        matchPrinted(play, { caster, book: bookId(caster, index) }, book),
      );
      creature.sources.forEach(({ concentration }, index) =>
        matchPrinted(play, { caster, book: sourceId(caster, index) }, { concentration }),
      );
    }
    for (const feat of needed.metamagic) play.emit(MetamagicDefined, { feat });
    for (const each of [needed.spells, spells])
      if (each.length > 0) play.emit(SpellsImported, { spells: each });
    for (const table of tables) play.emit(TableDefined, { table });
  },
});

/** The action that stores what was read. The readers are loaded only when there is something to read. */
export const importing: System = {
  name: 'Importing',
  events: [CreatureImported, SpellsImported],
  actions: [importAll],
  commands: [
    {
      verbs: ['import'],
      group: 'Campaign',
      about: 'Bring in stat blocks, roll tables or a spell list, pasted or from files.',
      examples: ['import'],
      parse: () => ({ kind: 'show', place: 'import' }),
    },
  ],
};
