import { sum } from '../dice/dice';
import type { Term } from '../log/entry';

/** A derived number that explains itself: its base first, then each cause. */
export interface Figure {
  value: number;
  terms: Term[];
}

/** Summed in hundredths, so that 135 less 134.95 is exactly 0.05. */
export const totalOf = (terms: readonly Term[]): number =>
  sum(terms.map(({ amount }) => Math.round(100 * amount))) / 100;

export function figureOf(terms: readonly Term[], floor = -Infinity): Figure {
  const shown = terms.filter((term, index) => index === 0 || term.amount !== 0);
  const total = totalOf(shown);
  if (total >= floor) return { value: total, terms: shown };
  return { value: floor, terms: [...shown, { label: `Never below ${floor}`, amount: floor - total }] };
}
