import { sum } from '../dice/dice';
import type { Term } from '../log/entry';

/** A derived number that explains itself: its base first, then each cause. */
export interface Figure {
  value: number;
  terms: Term[];
}

export function figureOf(terms: readonly Term[], floor = -Infinity): Figure {
  const shown = terms.filter((term, index) => index === 0 || term.amount !== 0);
  const total = sum(shown.map((term) => term.amount));
  if (total >= floor) return { value: total, terms: shown };
  return { value: floor, terms: [...shown, { label: `Never below ${floor}`, amount: floor - total }] };
}
