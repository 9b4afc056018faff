import type { RollTable } from '../../campaign/roll-table';
import type { FoundTable } from '../findings';
import { keyOf } from '../text';

/** A link keeps the name that its table had when it was made: "1-3: Extreme" for "01-03: Extreme". */
const looseKey = (name: string): string => keyOf(name.replace(/\b0+(?=\d)/g, ''));

/** The name by which a table of the campaign already looks for this one. */
export function awaitedName(had: readonly RollTable[], { name }: RollTable): string | undefined {
  const wanted = new Set(had.flatMap(({ rows }) => rows.flatMap(({ table }) => table ?? [])));
  return [...wanted].find((each) => looseKey(each) === looseKey(name));
}

/** The tables under their new names, with each link led to its table: by Foundry's id, or else by name. */
export function linkedTables(
  had: readonly RollTable[],
  chosen: readonly { table: FoundTable; name: string }[],
  notes: string[],
): RollTable[] {
  const byId = new Map(chosen.flatMap(({ table, name }) => (table.id ? [[table.id, name]] : [])));
  const byName = new Map(
    [...had.map((table) => ({ table, name: table.name })), ...chosen].map(({ table, name }) => [
      looseKey(table.name),
      name,
    ]),
  );
  return chosen.map(({ table: { dice, rows, links }, name }) => {
    const missing = new Set<string>();
    const led = rows.map((row) => {
      if (row.table === undefined) return row;
      const table = byId.get(links?.get(row.table) ?? '') ?? byName.get(looseKey(row.table));
      if (!table) missing.add(row.table);
      return { ...row, table: table ?? row.table };
    });
    for (const each of missing)
      notes.push(`${name} leads to the table “${each}”, which is not here. Import it too, now or later.`);
    return { name, dice, rows: led };
  });
}
