import type { System } from '../system';
import { TableDefined, TableRemoved } from './events';

export const rollTables: System = {
  name: 'Roll tables',
  events: [TableDefined, TableRemoved],
  actions: [],
  commands: [],
};
