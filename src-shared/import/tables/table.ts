import type { Row } from '../../campaign/roll-table';
import { notation, type Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { asName, IMPORT_LIMITS, Refusal, refuseOver, type Findings, type FoundTable } from '../findings';
import { squeezed } from '../text';
import type { Span } from './ranges';

export interface FoundRow extends Row, Span {
  where: string;
}

export const USUAL_DICE = [4, 6, 8, 10, 12, 20, 30, 50, 100];

/** The dice that a title or heading names, as in "Surges (2d6)" or "d%". */
export function diceNamedIn(text: string): Dice | undefined {
  const [, count, sides] = /(?<![a-z\d])(\d{0,3})d(\d{1,5}|%)(?![a-z\d])/i.exec(text) ?? [];
  const dice = { count: Number(count || 1), sides: sides === '%' || sides === '00' ? 100 : Number(sides) };
  return dice.count >= 1 && dice.count <= LIMITS.dice && dice.sides >= 1 && dice.sides <= LIMITS.tableRows
    ? dice
    : undefined;
}

/** Rows from 2 to 12 are for 2d6. Otherwise it is the one die that reaches the last row. */
function diceFor(rows: readonly FoundRow[]): Dice {
  // "5 or less" is the foot of a d20, and not the least of 5d4.
  const low = !rows[0] || (rows[0].open === 'below' && rows[0].low > 3) ? 1 : rows[0].low;
  const high = rows.reduce((most, row) => Math.max(most, row.high), 1);
  if (high > LIMITS.tableRows)
    throw new Refusal(
      `It has a table that runs to ${high.toLocaleString('en')}, and the largest die is a d${LIMITS.tableRows}.`,
    );
  return low > 1 && low <= 6 && [4, 6, 8, 10, 12, 20].includes(high / low)
    ? { count: low, sides: high / low }
    : { count: 1, sides: high };
}

/** A table that runs from 0 to 99 reads its dice with 0 for the highest face. */
function withoutZero(rows: FoundRow[]): FoundRow[] {
  const [first, ...others] = rows;
  const top = (rows.at(-1)?.high ?? 0) + 1;
  if (first?.low !== 0 || !/^10+$/.test(String(top))) return rows;
  return [...(first.high > 0 ? [{ ...first, low: 1 }] : []), ...others, { ...first, low: top, high: top }];
}

/** A d66 is two d6 read as tens and ones. Taken for one die, nearly half of its rolls would have no row. */
function refuseDigitDice(title: string, rows: readonly Row[]): void {
  const [low = 0, high = 0] = [rows[0]?.low, rows.at(-1)?.high];
  const sides = high / low;
  if (![11, 111].includes(low) || ![4, 6, 8].includes(sides)) return;
  const isFace = (end: number): boolean =>
    [...String(end)].every((digit) => digit !== '0' && Number(digit) <= sides);
  if (rows.every((row) => isFace(row.low) && isFace(row.high)))
    throw new Refusal(
      `${title} is a d${high} table, whose dice are read as digits, and here dice are added up. Number its rows from 1 to ${sides ** String(low).length}.`,
    );
}

/** A first row of "5 or less" and a last row of "16 or more" run to the ends of the dice. */
const closed = (rows: readonly FoundRow[], { count, sides }: Dice): Row[] =>
  rows.map(({ where, open, ...row }, index) => ({
    ...row,
    ...(open === 'below' && index === 0 && { low: Math.min(row.low, count) }),
    ...(open === 'above' && index === rows.length - 1 && { high: Math.max(row.high, count * sides) }),
  }));

/** Adds a table to what was found, with its rows in order. A row that cannot be kept is reported. */
export function addTable(
  found: Findings,
  { name, dice, ...known }: Omit<FoundTable, 'rows' | 'dice'> & { dice?: Dice },
  given: readonly FoundRow[],
): void {
  const taken = new Set<string>();
  const kept = given.flatMap((row) => {
    const text = squeezed(row.text);
    const span = row.low === row.high ? `${row.low}` : `${row.low}–${row.high}`;
    const reason = !text
      ? `The row for ${span} has no text.`
      : text.length > LIMITS.textLength
        ? `A row can have at most ${LIMITS.textLength.toLocaleString('en')} characters.`
        : taken.has(span) && `There is already a row for ${span}.`;
    if (reason) found.unread.push({ where: row.where, text: text.slice(0, 300) || span, reason });
    else taken.add(span);
    return reason ? [] : { ...row, text };
  });
  if (kept.length === 0) return;
  const rows = withoutZero(kept.sort((a, b) => a.low - b.low));
  refuseOver(rows.length, LIMITS.tableRows, 'rows in one table');
  const title = asName(squeezed(name)) || 'Imported table';
  refuseDigitDice(title, rows);
  const rolled = dice ?? diceFor(rows);
  if (!dice && rolled.count > 1)
    found.notes.push(`${title} names no dice, and its rows fit ${notation(rolled)}.`);
  refuseOver(
    found.tables.push({ ...known, name: title, dice: rolled, rows: closed(rows, rolled) }),
    IMPORT_LIMITS.tables,
    'tables',
  );
}
