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
  'greater surge': 'greater',
  surge: 'surge',
  universal: 'universal',
  unfit: 'unfit',
  row: 'row',
  result: 'result',
  boost: 'boost',
  spellcraft: 'spellcraft',
  faces: 'faces',
  'will save': 'will',
  confirm: 'confirm',
  confirms: 'confirm',
  doubling: 'doubling',
  extra: 'extra',
  fumble: 'fumble',
  mishap: 'fumble',
  card: 'card',
  catching: 'caught',
  severity: 'severity',
  wound: 'wound',
  dexterity: 'dexterity',
  'item save': 'itemsave',
  item: 'item',
  bleed: 'bleed',
  roll: 'casting',
  parry: 'parry',
  reinforced: 'reinforced',
  reinforce: 'reinforce',
  misfire: 'misfire',
  outcome: 'outcome',
  victor: 'victor',
};

/** One answer in words, which can have commas in it. */
const WORDED = ['card', 'caught', 'doubling'];

export const GIVEN_WORDS = Object.keys(PURPOSES);

/** Takes a clause such as "saves 12, 15+3" into `given`, if one comes next. */
export function takeGiven(words: Words, given: Given, keywords: readonly string[]): boolean {
  const purpose = PURPOSES[words.take(...GIVEN_WORDS) ?? ''];
  if (!purpose) return false;
  // An answer can be a keyword itself, as in "victor misfire".
  const all = words.until(keywords, 1);
  const rolls = (WORDED.includes(purpose) ? [all] : all.split(',')).filter((roll) => roll.length > 0);
  if (rolls.length === 0) words.fail(`the ${purpose} roll`);
  given[purpose] = rolls.map((roll) => roll.text);
  return true;
}

/** Takes every such clause that comes next. */
export function takeAllGiven(words: Words): Given {
  const given: Given = {};
  while (takeGiven(words, given, GIVEN_WORDS));
  return given;
}
