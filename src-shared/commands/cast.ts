import { dequal } from 'dequal';
import type { Campaign, Creature } from '../campaign/state';
import { LIMITS } from '../limits';
import { refTo } from '../rules/action-kind';
import { castSpell } from '../rules/cast/action';
import { CAUSES, DISTRACTIONS } from '../rules/cast/distractions';
import type { CastIntent, Target } from '../rules/cast/intent';
import { METAMAGIC, METAMAGIC_IDS, type Metamagic } from '../rules/cast/metamagic';
import { levelOnList } from '../rules/cast/numbers';
import { targetKey } from '../rules/cast/saves';
import { improvise, spellsOf } from '../rules/cast/spellbook';
import type { Given } from '../rules/draft';
import type { Rulebook } from '../rules/rulebook';
import { effectRef, endSpell } from '../rules/table/effects';
import { parseDuration } from '../spells/duration';
import type { Spell } from '../spells/spell';
import { action, type Command } from './command';
import { Context } from './context';
import { GIVEN_WORDS, takeGiven } from './given';
import { exactly, matching, type Choice } from './match';
import { attempt, CommandError, Words } from './words';

/** Her recent spells are preferred, then those of her classes. */
export function spellChoices(state: Campaign, caster: Creature): Choice<Spell>[] {
  return spellsOf(state).map((value) => {
    const listed = caster.books.some((book) => levelOnList(value, book) !== undefined);
    return { name: value.name, value, rank: caster.recentSpells.includes(value.name) ? 0 : listed ? 1 : 2 };
  });
}

/** Reads "orc x3, Odo". Namesakes are numbered, so that each has a save of its own. */
function readTargets(words: Words, context: Context): Target[] {
  const named = context.names(words).flatMap((each): Target[] => {
    const creature = each.isQuoted ? undefined : context.find(each, context.casters);
    if (creature) return [refTo(creature)];
    const [, name = each.text, times = '1'] = /^(.+) [x×] ?(\d{1,9})$/i.exec(each.text) ?? [];
    if (Number(times) > LIMITS.targets)
      throw new CommandError(`A cast can have at most ${LIMITS.targets} targets.`);
    return name ? Array.from({ length: Number(times) }, () => ({ name })) : [];
  });
  return named.flatMap((target) => {
    const alike = named.filter((other) => targetKey(other) === targetKey(target));
    const place = alike.indexOf(target);
    if (target.id) return place === 0 ? [target] : [];
    return [alike.length > 1 ? { name: `${target.name} ${place + 1}` } : target];
  });
}

/** The targets in a form's field, or the reason why it cannot be read. */
export const targetsNamed = (state: Campaign, rules: Rulebook, text: string): Target[] | string =>
  attempt(() => readTargets(Words.of(text), new Context(state, rules)));

/** A mere name is quoted where it would otherwise read as something else. */
export function writeTargets(state: Campaign, rules: Rulebook, targets: readonly Target[]): string {
  const plain = (target: Target) => target.id ?? dequal(targetsNamed(state, rules, target.name), [target]);
  return targets.map((target) => (plain(target) ? target.name : `"${target.name}"`)).join(', ');
}

type Options = Partial<CastIntent> & { as?: Words };
type Clause = (words: Words, context: Context) => Options;

const duration: Clause = (words) => ({
  duration: words.longest(parseDuration) ?? words.fail('a duration such as “10 min” or “1 round/level”'),
});
const targets: Clause = (words, context) => ({ targets: readTargets(words.until(KEYWORDS), context) });

const CLAUSES: Record<string, Clause> = {
  on: targets,
  at: targets,
  as: (words) => ({ as: words.until(KEYWORDS) }),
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
  cost: (words) => ({ cost: words.number('the cost in points') }),
  cl: (words) => ({ casterLevelChange: change(words, 'caster level') }),
  dc: (words) => ({ saveDcChange: change(words, 'DC') }),
  ...Object.fromEntries(
    CAUSES.map((cause): [string, Clause] => {
      const { word, asks } = DISTRACTIONS[cause];
      const amount = (words: Words) =>
        cause === 'grappled' ? words.optionalNumber() : words.number(`a number (${asks})`);
      return [word, (words) => ({ distraction: { cause, amount: asks ? amount(words) : undefined } })];
    }),
  ),
};
const KEYWORDS = [...Object.keys(CLAUSES), ...GIVEN_WORDS];

function change(words: Words, what: string): number {
  return /^[+−–-]/.test(words.text)
    ? words.number('a number')
    : words.fail(`a change to the ${what}, such as +1`);
}

/** "Silent image" is a spell, so a word counts as metamagic only if the name matches nothing with it. */
function takeMetamagic(name: Words, choices: readonly Choice<Spell>[]): Metamagic[] {
  const feats = new Set<Metamagic>();
  while (name.length > 1 && matching(name.text, choices).length === 0) {
    const spellings = (id: Metamagic) => [
      METAMAGIC[id].adjective,
      id,
      METAMAGIC[id].adjective.replace('z', 's'),
    ];
    const feat = METAMAGIC_IDS.find((id) => name.take(...spellings(id)));
    if (!feat) break;
    feats.add(feat);
    name.take(',', 'and');
  }
  return [...feats];
}

function takeSpellName(words: Words, choices: readonly Choice<Spell>[]): Words {
  // A spell's own name may have a keyword in it.
  const known = words.slice(0);
  const whole = known.longest((text) => exactly(text, choices));
  return words.until(KEYWORDS, whole ? words.length - known.length : 1);
}

export function parseCast(words: Words, context: Context, caster: Creature): ReturnType<Command['parse']> {
  const choices = spellChoices(context.state, caster);
  const name = takeSpellName(words, choices);
  const metamagic = takeMetamagic(name, choices);
  const given: Given = {};
  let options: Options = {};
  while (words.length > 0) {
    if (words.take(',') || takeGiven(words, given, KEYWORDS)) continue;
    const clause =
      CLAUSES[words.take(...KEYWORDS) ?? ''] ?? words.fail('an option such as “on”, “for” or “overcast”');
    options = { ...options, ...clause(words, context) };
  }

  const { as, level, duration, ...declared } = options;
  const known = exactly(name.text, choices);
  const advice = 'For a spell of your own, add its level and duration, as in “level 2 for 10 min”.';
  const chosen =
    level !== undefined && !known && name.length > 0
      ? { spell: improvise(name.text, level, duration), improvised: true as const }
      : { spell: context.pick(name, choices, 'spell', advice), level, duration };
  const book = context.book(caster, as, (each) => levelOnList(chosen.spell, each) !== undefined);
  const intent = { caster: refTo(caster), book: book.id, targets: [], ...chosen, ...declared };
  return action(castSpell.intent(metamagic.length > 0 ? { ...intent, metamagic } : intent), given);
}

const ending =
  (how: 'released' | 'lost'): Command['parse'] =>
  (words, context, who) => {
    const caster = context.caster(who);
    const effect = context.pick(words.rest(), context.effects(caster), `running spell of ${caster.name}’s`);
    return action(endSpell.intent({ ...effectRef(context.state, effect), how }));
  };

export const castCommands: Command[] = [
  {
    verbs: ['casts', 'cast', 'manifests'],
    afterName: true,
    group: 'Casting',
    about: 'Cast a spell or manifest a power. Names can be shortened, and “casts” left out.',
    examples: [
      'Ilse casts fireball on orc, goblin',
      'il fireb on orc x3',
      'Ilse casts fireball on orc saves 12+3 damage 24',
      'Ilse casts extended mage armor',
      'Ilse casts charm person heightened 3',
      'Ilse casts fly draining',
      'Ilse casts fireball overcast 2',
      'Ilse casts web defensively',
      'Ilse casts web hurt 8 concentration 14',
      'Ilse casts haste cl +1 dc +1 cost 2 for 1 min',
      'Ilse casts salt ward level 2 for 10 min/level',
      'Pim manifests energy ray augment 4',
      'Odo casts detect magic as cleric',
    ],
    parse: (words, context, who) => parseCast(words, context, context.caster(who)),
  },
  {
    verbs: ['ends', 'dismisses', 'end'],
    afterName: true,
    group: 'Casting',
    about: 'Dismiss a running spell. Its points become spent.',
    examples: ['Ilse ends mage armor'],
    parse: ending('released'),
  },
  {
    verbs: ['loses'],
    afterName: true,
    group: 'Casting',
    about: 'A running spell is dispelled or used up, dismissible or not.',
    examples: ['Ilse loses mage armor'],
    parse: ending('lost'),
  },
];
