import { bookMoves } from './books';
import { castingMoves } from './casting';
import { combatMoves } from './combat';
import { importMoves } from './import';
import { magicPointMoves } from './magic-points';
import { ratingMoves } from './rating';
import { tableMoves } from './table';
import { variantMoves } from './variants';

/**
 * What a random GM can do: a weight, and a function from the scene to a command line.
 * A system joins every property by adding its moves here. A test fails until each of its actions is reached.
 */
export const MOVES = [
  ...tableMoves,
  ...castingMoves,
  ...magicPointMoves,
  ...bookMoves,
  ...combatMoves,
  ...importMoves,
  ...variantMoves,
  ...ratingMoves,
].flatMap(([weight, move]) => Array(weight).fill(move));
