import type { Campaign } from '../../campaign/state';
import { LIMITS } from '../../limits';
import { metamagicOf } from '../../rules/cast/metamagic';
import { tablesOf } from '../../rules/roll-tables/tables';
import { RULEBOOK } from '../../rules/systems';
import type { Spell } from '../../spells/spell';
import { allOf, folded } from '../../words/english';
import type { Imported } from '..';
import type { ImportedCreature } from '../events';
import type { Findings, FoundTable } from '../findings';
import type { StatBlock } from '../stat-blocks/stat-block';
import { squeezed } from '../text';
import { creatureOf } from './creatures';
import { lackedSpells, sortedSpells } from './spells';
import { awaitedName, linkedTables } from './tables';

/** What can be imported into one campaign, each under a name that is free there. */
export interface Offer {
  creatures: { key: string; name: string; block: StatBlock; creature: ImportedCreature; notes: string[] }[];
  tables: { key: string; name: string; table: FoundTable }[];
  spells: { fresh: Spell[]; known: Spell[] };
}

/** What the GM has chosen in the preview. */
export interface Choices {
  /** By the keys of the offer. */
  names: Record<string, string>;
  leftOut: Record<string, boolean>;
  npcs: boolean;
  hidden: boolean;
  group: string;
  appRolls: boolean;
  /** Spells that the campaign has take on what the list says. */
  updating: boolean;
}

export const usualChoices = (): Choices => ({
  names: {},
  leftOut: {},
  npcs: true,
  hidden: false,
  group: '',
  appRolls: true,
  updating: false,
});

/** Hands out "Cultist", and then "Cultist 2", so that an import never replaces anything unasked. */
function namer(had: readonly { name: string }[]): (name: string) => string {
  const taken = new Set(had.map(({ name }) => folded(name)));
  return (wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(folded(name)); number++)
      name = `${wanted.slice(0, LIMITS.nameLength - 5)} ${number}`;
    taken.add(folded(name));
    return name;
  };
}

export function offerOf(state: Campaign, all: readonly Findings[]): Offer {
  const [creatureName, tableName] = [namer(Object.values(state.creatures)), namer(tablesOf(state, RULEBOOK))];
  return {
    creatures: all
      .flatMap(({ creatures }) => creatures)
      .map((block) => {
        const notes: string[] = [];
        // In a command, a comma parts one name from the next.
        const name = creatureName(squeezed(block.name.replace(/ ?\(.*|,/g, ' ')) || 'Imported caster');
        return { key: `creature/${name}`, name, block, creature: creatureOf(state, block, notes), notes };
      }),
    tables: all
      .flatMap(({ tables }) => tables)
      .map((table) => {
        const name = tableName(awaitedName(state.tables, table) ?? table.name);
        return { key: `table/${name}`, name, table };
      }),
    spells: sortedSpells(
      state,
      all.flatMap(({ spells }) => spells),
    ),
  };
}

export interface Plan {
  imported: Imported;
  notes: string[];
  /** Why it cannot be imported as it stands. */
  problem?: string;
}

function clashIn(names: readonly string[], had: readonly string[] = []): string | undefined {
  if (names.includes('')) return 'Everything that is imported needs a name.';
  const keys = [...had, ...names].map(folded);
  const twice = names.find((name, index) => keys.indexOf(folded(name)) < had.length + index);
  return twice && `The name ${twice} is taken.`;
}

export function planOf(state: Campaign, offer: Offer, choices: Choices): Plan {
  const chosen = <Item extends { key: string; name: string }>(items: readonly Item[]): Item[] =>
    items.flatMap((item) =>
      choices.leftOut[item.key] ? [] : { ...item, name: squeezed(choices.names[item.key] ?? item.name) },
    );
  const [blocks, found] = [chosen(offer.creatures), chosen(offer.tables)];
  const notes = blocks.flatMap((each) => each.notes);
  const standing = {
    npc: choices.npcs || undefined,
    hidden: choices.hidden || undefined,
    group: squeezed(choices.group) || undefined,
    dice: choices.appRolls ? ('app' as const) : undefined,
  };
  const creatures = blocks.map(({ name, creature }) => ({ ...creature, name, ...standing }));
  const spells = [...offer.spells.fresh, ...(choices.updating ? offer.spells.known : [])];

  const lacked = lackedSpells(
    state,
    blocks.flatMap(({ block }) => block.spells),
  );
  const bare = lacked.filter(({ name, school }) => !school && !spells.some((spell) => spell.name === name));
  if (bare.length > 0)
    notes.push(`Not in the catalogue, and added by name: ${allOf(bare.map(({ name }) => name))}.`);
  const feats = creatures.flatMap(({ books }) =>
    books.flatMap(({ list }) => list.flatMap(({ metamagic = [] }) => metamagic)),
  );
  const metamagic = [...new Set(feats)].filter(
    ({ adjective }) => !metamagicOf(state).some((had) => had.adjective === adjective),
  );
  const had = tablesOf(state, RULEBOOK);
  for (const { name } of found) {
    if (had.some((table) => folded(table.name) === folded(name)))
      notes.push(`${name} replaces the campaign’s table of that name.`);
  }

  const namesOf = (all: readonly { name: string }[]): string[] => all.map(({ name }) => name);
  return {
    imported: {
      creatures,
      tables: linkedTables(had, found, notes),
      spells,
      needed: { spells: lacked, metamagic },
    },
    notes,
    problem:
      creatures.length + found.length + spells.length === 0
        ? 'There is nothing new to import.'
        : (clashIn(namesOf(creatures), namesOf(Object.values(state.creatures))) ?? clashIn(namesOf(found))),
  };
}
