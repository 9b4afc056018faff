import type { Book } from '../campaign/book';
import { subjectsOf, type Creature } from '../campaign/state';
import { readSpan } from '../campaign/time';
import { refTo } from '../rules/action-kind';
import { castSpell } from '../rules/cast/action';
import type { CastIntent } from '../rules/cast/intent';
import { levelOnList } from '../rules/cast/levels';
import { metamagicOf } from '../rules/cast/metamagic';
import { improvise, spellNamed } from '../rules/cast/spellbook';
import type { Given } from '../rules/draft';
import { CAST_EXAMPLES } from '../rules/magic-rating/commands';
import { effectRef, endSpell } from '../rules/table/effects';
import type { Spell } from '../spells/spell';
import { CLAUSES, KEYWORDS, type Options } from './cast-options';
import { action, type Command, type Order } from './command';
import type { Context } from './context';
import { takeAllGiven, takeGiven } from './given';
import { exactly, matching, type Choice } from './match';
import { spellChoices, takeMetamagic, takeTrailingMetamagic } from './spell-names';
import { CommandError, type Words } from './words';

function takeSpellName(words: Words, choices: readonly Choice<Spell>[]): Words {
  // A spell's own name may have a keyword in it.
  const known = words.slice(0);
  const whole = known.longest((text) => exactly(text, choices));
  return words.until(KEYWORDS, whole ? words.length - known.length : 1);
}

/** One of her books with the spell on its entered list comes before one that merely could cast it. */
function bookFor(context: Context, caster: Creature, spell: Spell, named?: Words): Book {
  const { state } = context;
  const lists = (book: Book) => book.list.some((listed) => listed.spell === spell.name);
  const could = (book: Book) => levelOnList({ state, book }, spell) !== undefined;
  return context.book(caster, named, caster.books.some(lists) ? lists : could);
}

/** Reads "Odo with dispel magic". Without "with", she counters with the same spell. */
export function readCounter(words: Words, context: Context, countered: Spell): CastIntent['counter'] {
  const caster = context.caster(words.until(['with', 'as', 'from'], 1));
  const spell = words.take('with')
    ? context.pick(words.until(['as', 'from'], 1), spellChoices(context.state, caster), 'spell')
    : countered;
  const book = bookFor(context, caster, spell, words.take('as', 'from') && words.rest());
  return { caster: refTo(caster), book: book.id, spell };
}

/** Takes "10 min ago" from wherever it stands. */
function takeAgo(words: Words, { state }: Context): [rest: Words, ago?: number] {
  const at = words.indexOf(['ago'], 1);
  const from = [at - 2, at - 1].find(
    (index) => at > 0 && index > 0 && readSpan(words.slice(index, at).text, state),
  );
  if (from === undefined) return [words.rest()];
  const all = words.rest();
  return [all.without(from, at + 1), readSpan(all.slice(from, at).text, state)];
}

/** Her items and abilities, by their own names as well as by their spells'. */
function sourceChoices({ state }: Context, caster: Creature): Choice<Spell>[] {
  const named = caster.sources.flatMap(({ source }) =>
    (source?.spells ?? []).map(
      ({ spell }) =>
        [source?.name.endsWith(spell) ? source.name : `${source?.name} ${spell}`, spell] as const,
    ),
  );
  return [...new Map(named)].flatMap(([name, spell]) => {
    const value = spellNamed(state, spell);
    return value ? [{ name, value }] : [];
  });
}

export function parseCast(line: Words, context: Context, creature: Creature, only?: 'sources'): Order {
  const [own] = only ? [] : subjectsOf(context.state, creature);
  const readOwn = own && context.rules.engineOf(own).readCast;
  if (own && readOwn) return readOwn(line, context, own);
  const whole = line.slice(0);
  try {
    return readCast(line, context, creature, only);
  } finally {
    context.offer(whole, [
      ...metamagicOf(context.state).map(({ adjective }) => adjective),
      ...KEYWORDS,
      'anyway',
    ]);
  }
}

function readCast(line: Words, context: Context, creature: Creature, only?: 'sources'): Order {
  const [timeless, ago] = takeAgo(line, context);
  const [words, trailing] = takeTrailingMetamagic(timeless, context.state, KEYWORDS);
  if (words.phraseAt(0, ['heightened']))
    throw new CommandError('Give the level after the spell, as in “fireball heightened 5”.');
  const choices = only ? sourceChoices(context, creature) : spellChoices(context.state, creature);
  const name = takeSpellName(words, choices);
  const metamagic = [...new Set([...takeMetamagic(name, choices, context.state), ...trailing])];
  const given: Given = {};
  let options: Options = {};
  while (words.length > 0) {
    if (words.take(',') || (!words.phraseAt(0, Object.keys(CLAUSES)) && takeGiven(words, given, KEYWORDS)))
      continue;
    const clause =
      CLAUSES[words.take(...KEYWORDS) ?? ''] ?? words.fail('an option such as “on”, “for” or “overcast”');
    const more = clause(words, context, creature);
    const twice = Object.keys(more).find((option) => option in options);
    if (twice)
      throw new CommandError(`The line gives “${twice}” twice. Quote a name that has a keyword in it.`);
    options = { ...options, ...more };
  }

  const { as, countered, level, duration, ...declared } = options;
  const advice = 'For a spell of your own, add its level and duration, as in “level 2 for 10 min”.';
  const chosen =
    !only && level !== undefined && !exactly(name.text, choices) && name.length > 0
      ? { spell: improvise(name.text, level, duration), improvised: true as const }
      : {
          spell: only
            ? context.pick(name, choices, `item or ability of ${creature.name}’s`)
            : context.pick(name, choices, 'spell', advice),
          level,
          duration,
        };
  const meant = creature.sources.filter(
    (source) => matching(name.text, [{ name: source.class, value: source }]).length > 0,
  );
  const caster = only
    ? { ...creature, books: [], sources: meant.length > 0 ? meant : creature.sources }
    : creature;
  const intent: CastIntent = {
    ...{
      caster: refTo(caster),
      book: bookFor(context, caster, chosen.spell, as).id,
      targets: [],
      ago,
      ...chosen,
      ...declared,
    },
    metamagic: metamagic.length > 0 ? metamagic : undefined,
    counter: countered && readCounter(countered, context, chosen.spell),
  };
  return action(castSpell.intent(intent), given);
}

const ending =
  (usual: 'released' | 'lost'): Command['parse'] =>
  (words, context, who) => {
    const caster = context.caster(who);
    const name = words.until(['dispelled'], 1);
    const effect = context.pick(name, context.effects(caster), `running spell of ${caster.name}’s`);
    const how = words.take('dispelled') ?? usual;
    return action(endSpell.intent({ ...effectRef(context.state, effect), how }), takeAllGiven(words));
  };

export const castCommands: Command[] = [
  {
    verbs: ['casts', 'cast', 'manifests'],
    afterName: true,
    group: 'Casting',
    about:
      'Cast a spell or manifest a power. Names can be shortened and “casts” left out; in a fight, so can the caster whose turn it is.',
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
      'Ilse casts mage armor on herself 10 min ago',
      'Ilse casts phantasmal killer on 2 orcs dealing 3d6',
      'Odo casts cure light wounds as cleric slot 2 losing bless',
      'Ilse casts scorching ray on drow sr 18 attacks 14, 9+5 vs 12',
      'Odo casts dispel magic on Ilse against mage armor check 15',
      'Ilse casts fireball countered by Odo with dispel magic',
      'Pim manifests energy ray augment 4',
      'Odo casts detect magic as cleric',
      'Ilse casts fireball overclocked dc spellcraft 14',
      'Ilse casts fireball boosted empowered boost 15 surge 40',
      'Ilse casts fireball forced surge surge modifier -10 hidden surge',
      'Ilse casts fireball no surge',
      'Ilse casts fireball wildly distance 600 ft faces 1 1 1 4 will save decline',
      'Ilse casts fireball on orc, goblin saves 1, 20 confirm 19, 3 fumble 9',
      'Odo casts cure light wounds as cleric on Ilse mending',
      ...CAST_EXAMPLES,
    ],
    parse: (words, context, who) => parseCast(words, context, context.caster(who)),
  },
  {
    verbs: ['counters'],
    afterName: true,
    group: 'Casting',
    about: 'Counter the half-entered cast, or else the last one. Both casters pay.',
    examples: ['Odo counters with dispel magic'],
    parse(words, context, who) {
      const rest = `"${context.caster(who).name}" ${words.rest().verbatim}`;
      return { kind: 'correct', op: 'counter', entry: 'last', rest, reason: '' };
    },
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
    about: 'A running spell is used up, or dispelled by someone who is not tracked, dismissible or not.',
    examples: ['Ilse loses mage armor', 'Ilse loses mage armor dispelled'],
    parse: ending('lost'),
  },
];
