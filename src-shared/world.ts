import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { DiceSource } from './dice/dice';

/** All that the rules take from outside. */
export interface World {
  dice: DiceSource;
  /** Unique, and fit for an entry. */
  newId(): string;
  /** The real time, as ISO 8601. */
  now(): string;
}

/** A world that draws its dice and ids from `fill`, such as `crypto.getRandomValues`. */
export function worldOf(fill: (words: Uint32Array<ArrayBuffer>) => void, now: () => string): World {
  const draw = (count: number): number[] => {
    const words = new Uint32Array(count);
    fill(words);
    return [...words];
  };
  const generator = { next: () => (draw(1)[0] ?? 0) | 0 };
  return {
    dice: (sides) => uniformInt(generator as RandomGenerator, 1, sides),
    newId: () =>
      `e${draw(2)
        .map((word) => word.toString(36).padStart(7, '0'))
        .join('')}`,
    now,
  };
}
