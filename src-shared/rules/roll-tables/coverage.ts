import type { RollTable } from '../../campaign/roll-table';
import { notation, type Dice } from '../../dice/dice';

export const rangeText = ({ low, high }: { low: number; high: number }): string =>
  low === high ? `${low}` : `${low}–${high}`;

export const reachOfDice = ({ count, sides }: Dice) => ({ low: count, high: count * sides });

/** Its gaps, its overlaps and the rows that its dice cannot reach, in order. */
export function flawsOf({ dice, rows }: RollTable): string[] {
  const reach = reachOfDice(dice);
  const flaws: string[] = [];
  const gap = (low: number, high: number) =>
    low <= high && flaws.push(`No row covers ${rangeText({ low, high })}.`);
  let covered = reach.low - 1;
  for (const row of rows.toSorted((a, b) => a.low - b.low)) {
    const [low, high] = [Math.max(row.low, reach.low), Math.min(row.high, reach.high)];
    if (low > high) {
      flaws.push(`${notation(dice)} never reaches the row ${rangeText(row)}.`);
      continue;
    }
    gap(covered + 1, low - 1);
    if (low <= covered)
      flaws.push(
        `Several rows cover ${rangeText({ low, high: Math.min(high, covered) })}; the first counts.`,
      );
    covered = Math.max(covered, high);
  }
  gap(covered + 1, reach.high);
  return flaws;
}
