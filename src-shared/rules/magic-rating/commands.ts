import type { RatedSpell } from '../../campaign/rated';
import type { Creature, Subject } from '../../campaign/state';
import { HOUR } from '../../campaign/time';
import { action, type Command, type Order } from '../../commands/command';
import type { Context } from '../../commands/context';
import { GIVEN_WORDS, takeGiven } from '../../commands/given';
import { exactly, type Choice } from '../../commands/match';
import { readTargets } from '../../commands/targets';
import { takeSpan } from '../../commands/time';
import { CommandError, type Words } from '../../commands/words';
import { capitalised } from '../../words/english';
import { refTo } from '../action-kind';
import type { Given } from '../draft';
import { castRated, type RatedIntent } from './casting';
import type { Part } from './chance';
import type { Parry } from './parry';
import { LOAD_CN, pageOf, ratedSpellsOf, readLasts, reverseOf } from './spells';
import { defineRatedSpell, hasSpell, pagesOf, studySpells, writeSpellbook } from './study';
import { canSustain } from './working';

export const ratedChoices = ({ state }: Pick<Context, 'state'>, caster?: Creature): Choice<RatedSpell>[] =>
  ratedSpellsOf(state).map((value) => ({
    name: value.name,
    value,
    rank: caster?.recentSpells.includes(value.name) ? 0 : !caster || hasSpell(caster, value) ? 1 : 2,
  }));

const CLAUSES = [
  'on',
  'at',
  'sustained',
  'sustaining',
  'reading',
  'from the book',
  'parried by',
  'modifier',
  'for',
  'level',
  'binding',
  'penalty',
  'with',
  'plus',
  '+',
];
const KEYWORDS = [...CLAUSES, ...GIVEN_WORDS];

const UPGRADE =
  /^(?:[x×] ?(\d{1,4})|\+(\d{1,4})%?|(\d{1,4})(?:d\d{1,2}| ?(missiles?|dice|die|points?|loads?|hours?|people|persons?|cn)))$/i;

/** Reads "x3", "3 missiles", "6d6", "600 cn" or "+20". */
function readUnits(text: string): number | undefined {
  const [, times, percent, count, unit] = UPGRADE.exec(text) ?? [];
  const number = times ?? percent ?? count;
  return number === undefined
    ? undefined
    : unit?.toLowerCase() === 'cn'
      ? Math.ceil(Number(number) / LOAD_CN)
      : Number(number);
}

const takeLasts = (words: Words): string =>
  words.longest((text) => (readLasts(text) ? text : undefined)) ?? words.fail('a duration such as “6 turns”');

const takePenalty = (words: Words): number =>
  words.longest((text) => (/^\d{1,4}(\.\d\d?)?%?$/.test(text) ? parseFloat(text) : undefined)) ??
  words.fail('the penalty, such as 45');

/** One spell with its upgrade: "reversed haste", "magic missile x3", "fireball 6 dice". */
function readPart(words: Words, context: Context, caster: Creature, penalty?: number): Part {
  const choices = ratedChoices(context, caster);
  const from = [words.length - 2, words.length - 1].find(
    (index) => index > 0 && readUnits(words.slice(index).text) !== undefined,
  );
  const name = words.slice(0, from);
  const units = from === undefined ? undefined : readUnits(words.slice(from).text);
  if (penalty !== undefined && !exactly(name.text, choices))
    return { spell: { name: name.text, penalty, lasts: 'ask' }, targets: [] };
  const backwards = name.take('reversed');
  const spell = context.pick(
    name,
    choices,
    'spell',
    'For a spell of your own, add its penalty, as in “penalty 45”.',
  );
  const chosen = backwards ? reverseOf(context.state, spell) : spell;
  if (!chosen) throw new CommandError(`${capitalised(spell.name)} cannot be reversed.`);
  return { spell: penalty === undefined ? chosen : { ...chosen, penalty }, units, targets: [] };
}

/** Reads "Zed 20, Yan". */
export function readParries(words: Words, context: Context): Parry[] {
  return words.split(',', 'and').map((each) => {
    const last =
      each.length > 1 && !exactly(each.text, context.casters)
        ? /^(\d{1,4})%?$/.exec(each.slice(each.length - 1).text)?.[1]
        : undefined;
    const name = each.slice(0, each.length - (last ? 1 : 0)).until(['by', 'with'], 1);
    return { caster: refTo(context.caster(name)), strength: last ? Number(last) : undefined };
  });
}

/** The spells up to the next "plus" share their targets, and are sustained together where they can be. */
function readRun(
  words: Words,
  context: Context,
  caster: Creature,
  intent: RatedIntent,
  given: Given,
): Part[] {
  const names = words.until(KEYWORDS, 1);
  const shared: Partial<Part> & { penalty?: number } = {};
  while (words.length > 0 && !words.take('plus', '+')) {
    if (words.take(',') || (!words.phraseAt(0, CLAUSES) && takeGiven(words, given, KEYWORDS))) continue;
    const units = words.longest(readUnits);
    const word =
      units === undefined
        ? (words.take(...CLAUSES) ?? words.fail('an option such as “on”, “sustained” or “reading”'))
        : 'with';
    if (word === 'on' || word === 'at')
      shared.targets = readTargets(words.until(KEYWORDS.slice(2)), context, refTo(caster));
    else if (word === 'with')
      shared.units = units ?? words.longest(readUnits) ?? words.fail('an upgrade such as “3 missiles”');
    else if (word === 'for') shared.lasts = takeLasts(words);
    else if (word === 'level') given['level'] = [String(words.number('the spell’s level, for a wild zone'))];
    else if (word === 'penalty') shared.penalty = takePenalty(words);
    else if (word === 'binding') shared.bound = readPart(words.until(KEYWORDS, 1), context, caster).spell;
    else if (word === 'parried by') intent.parries = readParries(words.until(KEYWORDS, 1), context);
    else if (word === 'modifier') intent.modifier = words.number('a modifier such as -10');
    else if (word.startsWith('sustain')) shared.sustained = true;
    else intent.reading = true;
  }
  const { penalty, targets = [], sustained, ...others } = shared;
  const parts = names
    .split(',', 'and')
    .map((name) => ({ ...readPart(name, context, caster, penalty), ...others }));
  const lasting = parts.filter(({ spell, lasts = spell.lasts }) => canSustain({ lasts }));
  return parts.map((part) => ({
    ...part,
    ...(penalty !== undefined &&
      part.spell.lasts === 'ask' &&
      part.lasts && { spell: { ...part.spell, lasts: part.lasts }, lasts: undefined }),
    targets: part.spell.range === 'self' && parts.length > 1 ? [] : targets,
    sustained: lasting.length === 0 || lasting.includes(part) ? sustained : undefined,
  }));
}

export function readRatedCast(words: Words, context: Context, { caster, book }: Subject): Order {
  const intent: RatedIntent = { caster: refTo(caster), book: book.id, parts: [] };
  const given: Given = {};
  const whole = words.slice(0);
  try {
    do intent.parts.push(...readRun(words, context, caster, intent, given));
    while (words.length > 0);
  } finally {
    context.offer(whole, CLAUSES);
  }
  return action(castRated.intent(intent), given);
}

const readPages = (words: Words, context: Context, caster?: Creature): string[] => [
  ...new Set(
    words.split(',', 'and').map((name) => pageOf(context.pick(name, ratedChoices(context, caster), 'spell'))),
  ),
];

export const commands: Command[] = [
  {
    verbs: ['parries'],
    afterName: true,
    group: 'Magic Rating',
    about: 'Parry the half-entered cast, or else the last one. Left out, the strength is asked for.',
    examples: ['Zed parries 20', 'Zed parries'],
    parse(words, context, who) {
      words.take('by', 'with');
      return {
        kind: 'correct',
        op: 'counter',
        entry: 'last',
        rest: `"${context.caster(who).name}" ${words.rest().verbatim}`,
        reason: '',
      };
    },
  },
  {
    verbs: ['studies', 'study'],
    afterName: true,
    group: 'Magic Rating',
    about: 'Study the whole spellbook, or some spells. It takes an hour unless you say otherwise.',
    examples: ['Mira studies', 'Mira, Zed study sleep, web for 3 turns'],
    parse(words, context, who) {
      const casters = context.names(who).map((name) => context.caster(name));
      const named = words.until(['for']);
      const spells =
        named.length > 0 && !named.phraseAt(0, ['all', 'everything'])
          ? readPages(named, context, casters[0])
          : undefined;
      return action(
        studySpells.intent({
          casters: casters.map(refTo),
          spells,
          seconds: words.length > 0 ? takeSpan(words, context) : HOUR,
        }),
      );
    },
  },
  {
    verbs: ['spellbook'],
    group: 'Magic Rating',
    about: 'Say what a spellbook has, add to it or take from it. With “anything”, it has every spell.',
    examples: [
      'spellbook Mira sleep, web, magical parry',
      'spellbook Mira add fireball',
      'spellbook Mira remove web',
      'spellbook Mira anything',
    ],
    parse(words, context) {
      const caster = context.leadingCaster(words);
      const how = words.take('add', 'remove', 'anything');
      const named = how === 'anything' ? [] : readPages(words.rest(), context);
      const had =
        how === 'add'
          ? (caster.study?.spellbook ?? [])
          : how === 'remove'
            ? pagesOf(context.state, caster)
            : [];
      const spells =
        how === 'remove' ? had.filter((page) => !named.includes(page)) : [...new Set([...had, ...named])];
      return action(writeSpellbook.intent({ caster: refTo(caster), spells }));
    },
  },
  {
    verbs: ['spell'],
    when: (rest) => rest.indexOf(['penalty'], 1) > 0,
    group: 'Magic Rating',
    about: 'Add a spell with its penalty, change one, or with “off” remove it.',
    examples: ['spell glass skin penalty 45 for 6 turns', 'spell sleep penalty 30'],
    parse(words, context) {
      const name = words.until(['penalty'], 1).text;
      const known = exactly(name, ratedChoices(context));
      words.take('penalty');
      if (words.take('off')) return action(defineRatedSpell.intent({ was: known?.name ?? name }));
      const penalty = takePenalty(words);
      const lasts = words.take('for') ? takeLasts(words) : (known?.lasts ?? 'ask');
      return action(defineRatedSpell.intent({ spell: { name, ...known, penalty, lasts }, was: known?.name }));
    },
  },
];

/** Casting has one verb for every caster, so these stand in the help beside it. */
export const CAST_EXAMPLES = [
  'Mira casts magic missile x2 on orc roll 34',
  'Mira casts fireball 6 dice on orc, goblin',
  'Mira casts shield and web sustained reading',
  'Mira casts reversed haste on orc plus light',
  'Mira casts symbol binding sleep',
  'Mira casts sleep on Zed parried by Zed 20 parry 15 reinforced 10 reinforce 80',
];
