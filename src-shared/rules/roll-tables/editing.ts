import type { RollTable, Row } from '../../campaign/roll-table';
import type { Dice } from '../../dice/dice';
import { rangeText } from './coverage';

/** Reads "7", "01-02" or "96–00". */
export function readRowRange(text: string): Pick<Row, 'low' | 'high'> | undefined {
  const [, low, high = low] = /^(\d{1,6})(?: ?[-–—] ?(\d{1,6}))?\.?$/.exec(text.trim()) ?? [];
  const number = (digits: string) => (digits === '00' ? 100 : Number(digits));
  return low && high ? { low: number(low), high: number(high) } : undefined;
}

/** Reads "d20", "2d6" or "d%". */
export function readDice(text: string): Dice | undefined {
  const [, count, sides] = /^(\d{0,3})d(\d{1,5}|%)$/i.exec(text.trim()) ?? [];
  return sides ? { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) } : undefined;
}

/** The rows with `row` cut into them. */
export function withRow(rows: readonly Row[], row: Row): Row[] {
  const left = rows
    .flatMap((old) => [
      { ...old, high: Math.min(old.high, row.low - 1) },
      { ...old, low: Math.max(old.low, row.high + 1) },
    ])
    .filter(({ low, high }) => low <= high);
  return [...left, row].sort((a, b) => a.low - b.low);
}

/** A row as the editor holds it. `work` is empty, or "effect" or "table" and then which. */
export interface RowText {
  range: string;
  text: string;
  work: string;
}

export const writeRow = (row: Row): RowText => ({
  range: rangeText(row),
  text: row.text,
  work: row.effect ? `effect ${row.effect}` : row.table ? `table ${row.table}` : '',
});

export const nextRow = (rows: readonly RowText[]): RowText => ({
  range: `${(readRowRange(rows.at(-1)?.range ?? '')?.high ?? 0) + 1}`,
  text: '',
  work: '',
});

/** Returns the reason when it is no table yet. A row with nothing in it is left out. */
export function readTable(name: string, diceText: string, texts: readonly RowText[]): RollTable | string {
  const dice = readDice(diceText);
  if (!name.trim()) return 'Name the table.';
  if (!dice) return 'Give dice such as “d100” or “2d6”.';
  const rows: Row[] = [];
  for (const [index, { range: span, text, work }] of texts.entries()) {
    if (!text.trim() && !work) continue;
    const range = readRowRange(span);
    if (!range) return `Give row ${index + 1} a range such as “7” or “11-20”.`;
    const [, kind, which] = /^(effect|table) (.*)$/s.exec(work) ?? [];
    rows.push({ ...range, text: text.trim(), ...(kind && { [kind]: which }) });
  }
  return rows.length > 0 ? { name: name.trim(), dice, rows } : 'Write at least one row.';
}
