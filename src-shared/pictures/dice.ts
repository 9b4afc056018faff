import type { Entry, Roll } from '../log/entry';
import { actorOf } from '../log/line';

/** One caster's rolls, against what fair dice would show. */
export interface Spread {
  rolls: number;
  /** How many fell in each part of the range, from lowest to highest, and how many fair dice would put there. */
  parts: number[];
  fairParts: number[];
  /** Their sum's distance from the fair sum, in standard deviations. */
  drift: number;
  /** The share of fair rolls that hers beat on average, a tie counting as half. */
  beats: number;
  /** The mean total and that of fair dice, where the rolls are all of one kind. */
  means?: { dice: string; rolled: number; fair: number };
}

/** A roll is its caster's, unless its key says that it is a save, an initiative or a counterspell. */
export function rollerOf({ key }: Roll, entry: Entry): string | undefined {
  const parts = key.split('/');
  const own = parts.findIndex((part) => part === 'save' || part === 'initiative');
  if (own >= 0) return parts[own + 1];
  const counter = entry.intent['counter'] as { caster: { id: string } } | undefined;
  return parts.includes('counter') ? counter?.caster.id : actorOf(entry);
}

const chances = new Map<string, Float64Array>();

/** For each total from the lowest up, the chance of rolling less. The last is 1. */
function chancesBelow(count: number, sides: number): Float64Array {
  const known = chances.get(`${count}d${sides}`);
  if (known) return known;
  let below = Float64Array.of(0, 1);
  for (let die = 0; die < count; die++) {
    const earlier = below;
    const at = (index: number): number => (index < 0 ? 0 : (earlier[index] ?? 1));
    let window = 0;
    below = new Float64Array(earlier.length + sides - 1).map(
      (_, index) => (window += at(index) - at(index - sides)) / sides,
    );
  }
  chances.set(`${count}d${sides}`, below);
  return below;
}

/** Tallies totals of any dice on one scale, by how many fair rolls each would beat. With 20 parts, a d20's are its faces. */
export class Tally {
  readonly #seen = new Map<string, Map<number, number>>();

  add({ dice, total }: Roll): void {
    const totals = this.#seen.get(dice) ?? new Map<number, number>();
    this.#seen.set(dice, totals.set(total, (totals.get(total) ?? 0) + 1));
  }

  /** `only` is one kind of dice, such as "1d20". */
  spread(partCount: number, only?: string): Spread {
    const parts = Array<number>(partCount).fill(0);
    const fairParts = [...parts];
    const means: NonNullable<Spread['means']>[] = [];
    let [rolls, drift, beaten] = [0, 0, 0];
    for (const [dice, totals] of this.#seen) {
      const [count = 1, sides = 1] = dice.split('d').map(Number);
      if ((only && dice !== only) || sides < 2) continue;
      const below = chancesBelow(count, sides);
      const [mean, deviation] = [(count * (sides + 1)) / 2, Math.sqrt((count * (sides ** 2 - 1)) / 12)];
      const rankOf = (index: number): number => ((below[index] ?? 1) + (below[index + 1] ?? 1)) / 2;
      const put = (into: number[], index: number, amount: number): void => {
        const part = Math.max(0, Math.min(partCount - 1, Math.floor(rankOf(index) * partCount)));
        into[part] = (into[part] ?? 0) + amount;
      };
      let [thrown, rolled] = [0, 0];
      for (const [total, times] of totals) {
        put(parts, total - count, times);
        thrown += times;
        rolled += times * total;
        beaten += times * rankOf(total - count);
        drift += (times * (total - mean)) / deviation;
      }
      below
        .subarray(1)
        .forEach((high, index) => put(fairParts, index, thrown * (high - (below[index] ?? 0))));
      means.push({ dice, rolled: rolled / thrown, fair: mean });
      rolls += thrown;
    }
    return {
      rolls,
      parts,
      fairParts,
      drift: drift / Math.sqrt(Math.max(1, rolls)),
      beats: beaten / Math.max(1, rolls),
      means: means.length === 1 ? means[0] : undefined,
    };
  }
}

/** A mean of a d100 and 7d6 together would say nothing. */
export const averageOf = ({ means, beats }: Spread): string =>
  means
    ? `Mean ${means.rolled.toFixed(1)} against ${means.fair.toFixed(1)} on ${means.dice}`
    : `Beats ${Math.round(100 * beats)}% of fair rolls`;

const ENOUGH_ROLLS = 20;

/** Fair dice drift this far one time in a hundred. */
const UNLIKELY = 2.576;

export function verdictOn({ rolls, drift }: Spread): string {
  if (rolls < ENOUGH_ROLLS) return 'too few to judge';
  return Math.abs(drift) < UNLIKELY ? 'as fair dice would fall' : `unusually ${drift > 0 ? 'high' : 'low'}`;
}
