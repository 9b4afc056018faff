import { IMPORT_LIMITS, refuseOver, type Unread } from '../findings';
import { squeezed } from '../text';

export interface GridRow {
  /** Such as "Line 12". */
  where: string;
  cells: string[];
  /** In delimited text, how many cells it was written with, the empty ones too. */
  written?: number;
}

/** Rows and columns, from any kind of file. No row is blank. */
export interface Grid {
  /** A sheet's name, or the heading above it. */
  title?: string;
  rows: GridRow[];
}

/** What databases and spreadsheets write for nothing. */
const NOTHING = /^(?:null|#?n\/a|\\N)$/i;

/** Only a short cell can be a heading, a number or a field. The long ones are tidied if they are used. */
const tidied = (cell: string): string =>
  cell.length > 400 ? cell.trim() : squeezed(cell).replace(NOTHING, '');

export function gridOf(given: readonly GridRow[], title?: string): Grid {
  refuseOver(given.length, IMPORT_LIMITS.rows, 'rows');
  const rows = given.flatMap(({ cells: all, ...row }) => {
    const cells = all.slice(0, all.findLastIndex((cell) => cell.trim()) + 1);
    refuseOver(cells.length, IMPORT_LIMITS.columns, 'columns');
    return cells.length > 0 ? { ...row, cells: cells.map(tidied) } : [];
  });
  refuseOver(rows.length * widthOf(rows), IMPORT_LIMITS.cells, 'cells');
  return { title, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}

export const widthOf = (rows: readonly GridRow[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export const filledIn = ({ cells }: GridRow): string[] => cells.filter(Boolean);

export const columnOf = (rows: readonly GridRow[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column] || []);

export const shareOf = (cells: readonly string[], fits: (cell: string) => unknown): number =>
  cells.filter(fits).length / Math.max(1, cells.length);

export const unreadRow = (row: GridRow, reason: string): Unread => ({
  where: row.where,
  text: squeezed(filledIn(row).join(' | ').slice(0, 300)),
  reason,
});

/** How far down a header can be, below titles and remarks. */
export const HEADER_DEPTH = 20;
