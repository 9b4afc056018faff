import { capitalised } from '../../words/english';
import {
  columnOf,
  filledIn,
  HEADER_DEPTH,
  shareOf,
  unreadRow,
  widthOf,
  type Grid,
  type GridRow,
} from '../files/grid';
import type { Findings } from '../findings';
import { keyOf } from '../text';
import { readRolls, type Span } from './ranges';
import { addTable, diceNamedIn, USUAL_DICE, type FoundRow } from './table';

const ROLL =
  /^(?:|(?:dic?e)?roll(?:ed|s)?\w{0,8}|\d*[dw]\d*(?:roll|result)?|dic?e(?:result)?|(?:roll)?range|results?|n[or]|num(?:ber)?|percent(?:ile)?)$/;
const LOW = /^(?:roll|range)?(?:low(?:er)?|min(?:imum)?|from|start)(?:roll|range)?$/;
const HIGH = /^(?:roll|range)?(?:high(?:er)?|upper|max(?:imum)?|to|end)(?:roll|range)?$/;
const WEIGHT = /^(?:weight|chance|odds|frequency)$/;
const MOST_SIDE_BY_SIDE = 8;
const NO_ROLL = 'It has no roll or range that can be read.';

interface Layout {
  above: GridRow[];
  header: string[];
  body: GridRow[];
  /** The columns that hold any text. */
  columns: number[];
}

const columnsOf = (rows: readonly GridRow[]): number[] =>
  [...Array(widthOf(rows)).keys()].filter((column) => rows.some(({ cells }) => cells[column]));

/** The body begins at `start`. The row before it is the header, unless it is a title. */
function layoutOf({ rows }: Grid, start: number): Layout {
  const body = rows.slice(start);
  const before = rows[start - 1];
  const columns = columnsOf(body);
  const headed =
    before && filledIn(before).length >= Math.min(columns.length, before.cells[columns[0] ?? 0] ? 2 : 1);
  return {
    above: rows.slice(0, headed ? start - 1 : start),
    header: headed ? before.cells : [],
    body,
    columns,
  };
}

function titleOf(found: Findings, grid: Grid, { above }: Layout, fallback: string): string {
  const first = above.find((row) => filledIn(row).length === 1);
  found.unread.push(
    ...above.filter((row) => row !== first).map((row) => unreadRow(row, 'It is above the table.')),
  );
  return first ? filledIn(first).join(' ').replace(/^#+ /, '') : (grid.title ?? fallback);
}

/** Several cells make one text, in which all but the first say what they are. */
function textOf(cells: readonly string[], columns: readonly number[], header: readonly string[]): string {
  const labelled = (column: number): boolean =>
    !/^(?:|text|description|effects?|results?|details?)$/.test(keyOf(header[column] ?? ''));
  return columns
    .filter((column) => cells[column])
    .reduce((text, column) => {
      const cell = cells[column] ?? '';
      if (!text) return cell;
      if (column >= header.length && header.length > 0) return `${text}, ${cell}`;
      return `${text}${/[.!?:]$/.test(text) ? '' : '.'} ${labelled(column) ? `${header[column]}: ` : ''}${cell}`;
    }, '');
}

/** Rows that begin again from the first face are the next table. */
function addRuns(found: Findings, name: string, heading: string, rows: readonly FoundRow[]): void {
  const runs: FoundRow[][] = [];
  for (const [index, row] of rows.entries()) {
    const again = index > 1 && row.low === rows[0]?.low && rows[index + 1]?.low === row.high + 1;
    if (again || index === 0) runs.push([]);
    runs.at(-1)?.push(row);
  }
  for (const run of runs)
    addTable(
      found,
      { name, dice: runs.length > 1 ? undefined : (diceNamedIn(heading) ?? diceNamedIn(name)) },
      run,
    );
}

/** The columns that say which roll a row is for: several where the table is printed in halves. */
function rollColumns({ header, body, columns }: Layout, forced: boolean): number[] {
  const numeric = columns.filter((column) => shareOf(columnOf(body.slice(0, 200), column), readRolls) >= 0.6);
  const heading = (column: number): string => keyOf(header[column] ?? '');
  const low = numeric.find((column) => LOW.test(heading(column)));
  if (low !== undefined) return [low];
  const ranged = (column: number): boolean =>
    columnOf(body, column).some((cell) => /^\d+ ?[-–—] ?\d+$/.test(cell));
  const first =
    numeric.find((column) => header[column] && ROLL.test(heading(column))) ??
    numeric.find(
      (column) =>
        !WEIGHT.test(heading(column)) &&
        (forced || !header[column] || columns.length === 2 || (column === columns[0] && ranged(column))),
    );
  if (first === undefined) return [];
  const repeats = (column: number): boolean =>
    header.length > 0
      ? heading(column) === heading(first)
      : columns.length === 2 * numeric.length && (column - first) % 2 === 0;
  return numeric.filter((column) => column === first || (column > first && repeats(column)));
}

/** Neighbouring columns such as "Minor, Medium, Major", each of which runs through the whole of the dice. */
function alternativeColumns({ header, body, columns }: Layout): number[] {
  const isWhole = (column: number): boolean => {
    const spans = columnOf(body, column).flatMap((cell) => readRolls(cell) ?? []);
    return (
      Boolean(header[column]) &&
      spans.some(({ low, high }) => low < high) &&
      spans.every(({ low }, index) => (index > 0 ? low === (spans[index - 1]?.high ?? 0) + 1 : low <= 3))
    );
  };
  const end = columns.findIndex((column) => !isWhole(column));
  const leading = columns.slice(0, Math.max(0, end));
  const tops = leading.map((column) => columnOf(body, column).map(readRolls).findLast(Boolean)?.high);
  return leading.length > 1 && new Set(tops).size === 1 ? leading : [];
}

/** A table for each of the columns. A dash says that the row is not in that one. */
function readAlternatives(found: Findings, name: string, layout: Layout, rolls: readonly number[]): void {
  const { header, body, columns } = layout;
  const texts = columns.filter((column) => !rolls.includes(column));
  for (const column of rolls) {
    const rows = body.flatMap((row): FoundRow[] => {
      const span = readRolls(row.cells[column] ?? '');
      if (!span && /[\p{L}\d]/u.test(row.cells[column] ?? '')) found.unread.push(unreadRow(row, NO_ROLL));
      return span ? [{ where: row.where, ...span, text: textOf(row.cells, texts, header) }] : [];
    });
    addRuns(found, `${name || 'Imported table'} (${header[column]})`, header[column] ?? '', rows);
  }
}

/** A grid with a column of rolls, or of weights. False if it has none. */
export function readRolledGrid(found: Findings, grid: Grid, fallback: string, forced: boolean): boolean {
  const start = grid.rows
    .slice(0, HEADER_DEPTH)
    .findIndex((row) => filledIn(row).length > 1 && row.cells.some(readRolls));
  if (start < 0) return false;
  const layout = layoutOf(grid, start);
  const alternatives = alternativeColumns(layout);
  if (alternatives.length > 0) {
    readAlternatives(found, titleOf(found, grid, layout, fallback), layout, alternatives);
    return true;
  }
  const { header, body, columns } = layout;
  const headed = (pattern: RegExp): number | undefined =>
    columns.find((column) => pattern.test(keyOf(header[column] ?? '')));
  const rolls = rollColumns(layout, forced);
  const [high, weight] = [headed(LOW) === undefined ? undefined : headed(HIGH), headed(WEIGHT)];
  const [first = weight] = rolls;
  const texts = columns.filter((column) => ![...rolls, high, weight, headed(/^id$/)].includes(column));
  if (
    first === undefined ||
    (body.length < 2 && !forced && rolls.length < 2) ||
    !texts.some((column) => columnOf(body, column).some((cell) => /\p{L}/u.test(cell)))
  )
    return false;

  let reached = 0;
  function spanIn(cells: readonly string[], column: number): Span | undefined {
    const span = readRolls(cells[column] ?? '');
    if (span && rolls.length === 0)
      return span.low > 0 && reached + span.low <= 1e6
        ? { low: reached + 1, high: (reached += span.low) }
        : undefined;
    if (!span || high === undefined || !cells[high]) return span;
    const end = readRolls(cells[high]);
    return end && end.high >= span.low ? { low: span.low, high: end.high } : undefined;
  }

  const name = titleOf(found, grid, layout, fallback);
  const rows = (rolls.length > 1 ? rolls : [first]).flatMap((column, half, all) => {
    const own = texts.filter((text) => (half === 0 || text > column) && text < (all[half + 1] ?? Infinity));
    return body.flatMap((row): FoundRow[] => {
      const span = spanIn(row.cells, column);
      const text = textOf(row.cells, own, header);
      const repeated = header.length > 0 && row.cells.join() === header.join();
      if (!span && !repeated && (text || row.cells[column])) found.unread.push(unreadRow(row, NO_ROLL));
      return span ? [{ where: row.where, ...span, text }] : [];
    });
  });
  addRuns(found, name, rolls.length > 0 ? (header[first] ?? '') : '', rows);
  return true;
}

/** With no rolls, each column of sentences is a table, and each cell a face of its die. */
export function readUnrolledGrid(
  found: Findings,
  grid: Grid,
  fallback: string,
  forced: boolean,
  mayBeHeaded = true,
): boolean {
  const { rows } = grid;
  const width = columnsOf(rows).length;
  const top = Math.max(
    0,
    rows.slice(0, HEADER_DEPTH).findIndex((row) => filledIn(row).length === width),
  );
  const isShort = (cell: string): boolean => cell.split(' ').length <= 4 && !/[.!?]$/.test(cell);
  const headed =
    mayBeHeaded &&
    rows[top]?.cells.every(isShort) &&
    (width > 1 || !USUAL_DICE.includes(rows.length) || rows[top].where === 'Field names');
  const layout = layoutOf(grid, headed ? top + 1 : top);
  const { header, body, columns } = layout;
  const isProse = (column: number): boolean =>
    shareOf(columnOf(body, column), (cell) => /\p{L} .+ \p{L}/u.test(cell.slice(0, 200))) >= 0.6;
  if (!forced && (body.length < 2 || columns.length > MOST_SIDE_BY_SIDE || !columns.every(isProse)))
    return false;

  const title = titleOf(found, grid, layout, fallback);
  for (const column of columns) {
    const filled = body.filter(({ cells }) => cells[column]);
    addTable(
      found,
      { name: columns.length > 1 ? capitalised(header[column] || title) : title },
      filled.map(({ where, cells }, index) => ({
        where,
        low: index + 1,
        high: index + 1,
        text: cells[column] ?? '',
      })),
    );
  }
  return true;
}
