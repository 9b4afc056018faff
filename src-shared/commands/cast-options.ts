import { nameOf, type Creature } from '../campaign/state';
import { refTo } from '../rules/action-kind';
import { CAUSES, DISTRACTIONS } from '../rules/cast/distractions';
import type { CastIntent } from '../rules/cast/intent';
import { parseDuration } from '../spells/duration';
import { parseLooseAmount } from '../spells/editing';
import type { Context } from './context';
import { GIVEN_WORDS } from './given';
import { readBoost } from './spell-names';
import { readTargets } from './targets';
import type { Words } from './words';

export type Options = Partial<CastIntent> & { as?: Words; countered?: Words };
type Clause = (words: Words, context: Context, caster: Creature) => Options;

const duration: Clause = (words) => ({
  duration: words.longest(parseDuration) ?? words.fail('a duration such as “10 min” or “1 round/level”'),
});
/** "The guard at the gate" is one target. */
const targets: Clause = (words, context, caster) => ({
  targets: readTargets(
    words.until(KEYWORDS.filter((word) => word !== 'on' && word !== 'at')),
    context,
    refTo(caster),
  ),
});

/** "overclocked dc +1" is the usual overclocking with a change by hand. */
const overclock: Clause = (words) => {
  const choice = /^[+−–-]/.test(words.slice(1).text) ? undefined : words.take('cl', 'dc');
  return { overclock: choice === 'dc' ? 'saveDc' : 'casterLevel' };
};

export const CLAUSES: Record<string, Clause> = {
  on: targets,
  at: targets,
  as: (words) => ({ as: words.until(KEYWORDS) }),
  from: (words) => ({ as: words.until(KEYWORDS) }),
  slot: (words) => ({ slot: words.number('the slot’s level') }),
  sr: (words) => ({ resistance: words.number('the spell resistance') }),
  'countered by': (words) => ({
    countered: words.until(KEYWORDS.filter((word) => word !== 'as' && word !== 'from')),
  }),
  against(words, context) {
    const { state } = context;
    const choices = state.effects.map((value) => ({
      name: `${nameOf(state, value.caster)}’s ${value.name}`,
      value,
    }));
    const { id, name } = context.pick(words.until(KEYWORDS), choices, 'running spell');
    return { against: { effect: id, name } };
  },
  level: (words) => ({ level: words.number('the spell’s level') }),
  for: duration,
  instant: () => ({ duration: { kind: 'instantaneous' } }),
  instantaneous: () => ({ duration: { kind: 'instantaneous' } }),
  permanent: () => ({ duration: { kind: 'permanent' } }),
  heightened: (words) => (words.take('to'), { heighten: words.number('the level it is heightened to') }),
  overcast: (words) => ({ overcast: words.optionalNumber() ?? 1 }),
  augment: (words) => ({ augment: words.number('the power points to augment by') }),
  draining: () => ({ draining: true }),
  'not draining': () => ({ draining: false }),
  dealing: (words) => ({
    amount:
      parseLooseAmount(words.until(KEYWORDS.filter((word) => word !== 'healing')).text) ??
      words.fail('dice such as “3d6 fire” after “dealing”'),
  }),
  cost: (words) => ({ cost: words.number('the cost in points') }),
  cl: (words) => ({ casterLevelChange: change(words, 'caster level') }),
  dc: (words) => ({ saveDcChange: change(words, 'DC') }),
  overclocked: overclock,
  overclock,
  boosted: (words, context) => ({ boost: readBoost(words, context) }),
  wildly: () => ({ wild: true }),
  'forced surge': () => ({ surge: 'forced' }),
  'no surge': () => ({ surge: 'waived' }),
  'hidden surge': () => ({ hiddenSurge: true }),
  'surge modifier': (words) => ({ surgeModifier: words.number('a modifier such as -10') }),
  distance(words) {
    const distance = words.number('the distance in feet');
    words.take('ft', 'feet');
    return { distance };
  },
  mending: () => ({ mending: true }),
  ...Object.fromEntries(
    CAUSES.map((cause): [string, Clause] => {
      const { word, asks } = DISTRACTIONS[cause];
      const amount = (words: Words) =>
        cause === 'grappled' ? words.optionalNumber() : words.number(`a number (${asks})`);
      return [word, (words) => ({ distraction: { cause, amount: asks ? amount(words) : undefined } })];
    }),
  ),
};
export const KEYWORDS: string[] = [...Object.keys(CLAUSES), ...GIVEN_WORDS];

function change(words: Words, what: string): number {
  return /^[+−–-]/.test(words.text)
    ? words.number('a number')
    : words.fail(`a change to the ${what}, such as +1`);
}
