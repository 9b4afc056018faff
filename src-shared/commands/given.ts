import type { Given } from '../rules/draft';
import type { Words } from './words';

const PURPOSES: Record<string, string> = {
  damage: 'damage',
  healing: 'healing',
  effect: 'effect',
  failure: 'failure',
  reading: 'reading',
  save: 'save',
  saves: 'save',
  concentration: 'concentration',
  duration: 'duration',
  attack: 'attack',
  attacks: 'attack',
  resistance: 'resistance',
  check: 'dispel',
  checks: 'dispel',
  rolls: 'initiative',
  losing: 'losing',
  broken: 'broken',
};

export const GIVEN_WORDS = Object.keys(PURPOSES);

/** Takes a clause such as "saves 12, 15+3" into `given`, if one comes next. */
export function takeGiven(words: Words, given: Given, keywords: readonly string[]): boolean {
  const purpose = PURPOSES[words.take(...GIVEN_WORDS) ?? ''];
  if (!purpose) return false;
  const rolls = words
    .until(keywords)
    .split(',')
    .filter((roll) => roll.length > 0);
  if (rolls.length === 0) words.fail(`the ${purpose} roll`);
  given[purpose] = rolls.map((roll) => roll.text);
  return true;
}
