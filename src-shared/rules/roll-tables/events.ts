import { defineEvent } from '../../campaign/event-kind';
import { RollTable } from '../../campaign/roll-table';
import { Name } from '../../log/entry';
import { folded } from '../../words/english';

/** It replaces any table of the same name. */
export const TableDefined = defineEvent(
  'TableDefined',
  { table: RollTable },
  {
    // A stored table is never changed in place, so it can be shared with the event.
    evolve(state, { table }) {
      state.tables = [...state.tables.filter(({ name }) => folded(name) !== folded(table.name)), table];
    },
  },
);

export const TableRemoved = defineEvent(
  'TableRemoved',
  { table: Name },
  {
    evolve(state, { table }) {
      state.tables = state.tables.filter(({ name }) => name !== table);
    },
  },
);
