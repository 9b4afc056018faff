import type { System } from '../system';
import { attachTable, defineTable, removeTable, rollTable } from './actions';
import { commands } from './commands';
import {
  Narrated,
  RowDiceRolled,
  RowRolled,
  TableAttached,
  TableDefined,
  TableRemoved,
  TableRenamed,
} from './events';

/** The GM's tables, and rolling on any table. */
export const rollTables: System = {
  name: 'Roll tables',
  events: [TableDefined, TableRemoved, TableRenamed, TableAttached, RowRolled, RowDiceRolled, Narrated],
  actions: [defineTable, removeTable, attachTable, rollTable],
  commands,
};
