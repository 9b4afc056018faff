import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { DiceSource } from './dice';

export function seededDice(seed: number): DiceSource {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 1, sides);
}
