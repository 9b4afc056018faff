import type { BookEdit } from '../campaign/book';
import { ABILITIES, ABILITY_NAMES, CLASS_NAMES, type Ability } from '../campaign/classes';
import type { Creature } from '../campaign/state';
import { STAT_IDS, STATS, type Stats } from '../rules/table/noted';
import { domainsOf } from '../spells/domains';
import { SCHOOLS } from '../spells/spell';
import type { Context } from './context';
import { choicesOf, matching } from './match';
import type { Words } from './words';

/** All that `add` and `set` can say about a creature. */
export interface Traits extends Partial<
  Pick<Creature, 'abilities' | 'feats' | 'hidden' | 'npc' | 'group' | 'dice'>
> {
  stats?: Stats;
  book: BookEdit;
  as?: Words;
}

const takeAbility = (words: Words): Ability | undefined =>
  ABILITIES.find((ability) => words.take(ability, ABILITY_NAMES[ability].toLowerCase()));

export const takeClass = (words: Words): Words =>
  words.next(words.phraseAt(0, CLASS_NAMES)?.split(' ').length);

/** Takes one or more of the choices, a word each. "none" clears them. */
function takeSeveral<Value extends string>(
  words: Words,
  context: Context,
  all: readonly Value[],
  noun: string,
): Value[] | null {
  if (words.take('none')) return null;
  const choices = choicesOf(all);
  const taken = [context.pick(words.next(), choices, noun)];
  const follows = (at: number) =>
    words.length > at &&
    !words.phraseAt(at, TRAIT_WORDS) &&
    matching(words.slice(at, at + 1).text, choices).length > 0;
  while (follows(words.phraseAt(0, [',', 'and']) ? 1 : 0)) {
    words.take(',', 'and');
    taken.push(context.pick(words.next(), choices, noun));
  }
  return taken;
}

const readSlots = (text: string): number[] | undefined =>
  /^\d{1,3}(\/\d{1,3})+$/.test(text) ? text.split('/').map(Number) : undefined;

type Trait = (words: Words, context: Context) => BookEdit;

const specialist: Trait = (words, context) => ({
  school: takeSeveral(words, context, SCHOOLS, 'school')?.[0] ?? null,
});
const domains: Trait = (words, context) => ({
  domains: takeSeveral(
    words,
    context,
    domainsOf(context.state.edition).map(({ name }) => name),
    'domain',
  ),
});

const BOOK_TRAITS: Record<string, Trait> = {
  points: () => ({ engine: 'points' }),
  slots: (words) => ({
    engine: 'slots',
    ...(words.take('none') ? { slots: null } : withSlots(words.longest(readSlots))),
  }),
  rating: () => ({ engine: 'rating' }),
  level: (words) => ({ level: words.number('the class level') }),
  key: (words) => ({ key: takeAbility(words) ?? words.fail('an ability such as “int”') }),
  specialist,
  opposed: (words, context) => ({ opposed: takeSeveral(words, context, SCHOOLS, 'school') }),
  domains,
  domain: domains,
  inflicts: () => ({ inflicts: true }),
  cures: () => ({ inflicts: false }),
  like: (words, context) => ({ like: context.pick(takeClass(words), choicesOf(CLASS_NAMES), 'class') }),
  cl: (words) => ({ casterLevel: words.take('none') ? null : words.number('the caster level') }),
  spontaneous: () => ({ spontaneous: true }),
  prepared: () => ({ spontaneous: false }),
};

const withSlots = (slots?: number[]): BookEdit => (slots ? { slots } : {});

export const STAT_WORDS = STAT_IDS.flatMap((stat) => STATS[stat].words);
export const TRAIT_WORDS = [
  ...Object.keys(BOOK_TRAITS),
  ...ABILITIES,
  ...STAT_WORDS,
  'hidden',
  'npc',
  'pc',
  'group',
  'dice',
];

function takeFeat(words: Words, context: Context): Traits['feats'] {
  const greater = words.phraseAt(0, ['greater']) && words.take('greater');
  const feat = context.rules.feats.find(({ id }) => words.take(id));
  if (!feat) return undefined;
  const id = feat.bySchool
    ? `${feat.id} ${context.pick(words.next(), choicesOf(SCHOOLS), 'school')}`
    : feat.id;
  return { [id]: words.take('on', 'off') === 'off' ? 0 : (words.optionalNumber() ?? (greater ? 2 : 1)) };
}

export function takeStats(words: Words): Stats | undefined {
  const stat = STAT_IDS.find((each) => words.take(...STATS[each].words));
  if (!stat) return undefined;
  return {
    [stat]:
      words.optionalNumber() ?? (stat === 'evasion' ? 1 : words.fail(`a number for ${STATS[stat].label}`)),
  };
}

export function readTraits(words: Words, context: Context): Traits {
  const traits: Traits = { book: {} };
  for (let ability, feats, stats, trait; words.length > 0;) {
    if (words.take(',', 'and', 'with')) continue;
    if ((ability = takeAbility(words)))
      traits.abilities = {
        ...traits.abilities,
        [ability]: words.number(`the ${ABILITY_NAMES[ability]} score`),
      };
    else if ((feats = takeFeat(words, context))) traits.feats = { ...traits.feats, ...feats };
    else if ((stats = takeStats(words))) traits.stats = { ...traits.stats, ...stats };
    else if ((trait = BOOK_TRAITS[words.take(...Object.keys(BOOK_TRAITS)) ?? '']))
      Object.assign(traits.book, trait(words, context));
    else if (words.take('hidden')) traits.hidden = true;
    else if (words.take('npc')) traits.npc = true;
    else if (words.take('pc')) traits.npc = false;
    else if (words.take('group')) traits.group = words.take('none') ? '' : words.until(TRAIT_WORDS, 1).text;
    else if (words.take('dice')) traits.dice = words.take('app', 'table') ?? words.fail('“app” or “table”');
    else if (words.take('as')) traits.as = takeClass(words);
    else words.fail('an ability score, a feat, “points”, “slots” or another trait from the help');
  }
  return traits;
}
