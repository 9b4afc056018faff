import type { RollTable } from '../../campaign/roll-table';
import type { Campaign } from '../../campaign/state';
import { folded } from '../../words/english';
import type { Play } from '../play';
import { choosing } from '../question';
import type { Rulebook } from '../rulebook';
import type { TableUse } from '../system';
import { attachmentKey } from './events';

const isNamed = (name: string) => (table: RollTable) => folded(table.name) === folded(name);

/** Ours, each as the campaign has edited it, and then the campaign's own. */
export const tablesOf = ({ tables }: Campaign, rules: Rulebook): RollTable[] => [
  ...new Set([...rules.tables.map((ours) => tables.find(isNamed(ours.name)) ?? ours), ...tables]),
];

export const tableNamed = ({ tables }: Campaign, rules: Rulebook, name: string): RollTable | undefined =>
  tables.find(isNamed(name)) ?? rules.tables.find(isNamed(name));

export const attachedName = ({ attached }: Campaign, use: TableUse, caster?: string): string =>
  attached[attachmentKey(use.id, caster)] ?? attached[attachmentKey(use.id)] ?? use.usual;

/** The table that is `named`, or else the caster's, the campaign's or ours. In place of one that is gone, it asks for another. */
export function tableFor(play: Play, use: TableUse, key: string, caster?: string, named?: string): RollTable {
  const { before: state, rules } = play;
  const name = named ?? attachedName(state, use, caster);
  const found = tableNamed(state, rules, name);
  if (found) return found;
  const names = [...new Set([use.usual, ...tablesOf(state, rules).map((table) => table.name)])];
  const reply = play.ask(choosing(`table/${key}`, `The table “${name}” is gone. Which one instead?`, names));
  const chosen = tableNamed(state, rules, reply ?? use.usual);
  if (!chosen) throw new Error(`The built-in table “${use.usual}” is missing.`);
  return chosen;
}

/** Such as "surges", "Ilse’s fumbles" and "the altar". */
export function usesOf(state: Campaign, rules: Rulebook, table: RollTable): string[] {
  const uses = rules.tableUses.flatMap((use) => [
    ...(isNamed(attachedName(state, use))(table) ? [use.name] : []),
    ...Object.values(state.creatures)
      .filter(({ id }) => state.attached[attachmentKey(use.id, id)] === table.name)
      .map(({ name }) => `${name}’s ${use.name}`),
  ]);
  return [...uses, ...state.zones.filter((zone) => zone.table === table.name).map(({ name }) => name)];
}
