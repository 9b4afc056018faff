import {
  ABILITIES,
  ABILITY_NAMES,
  CLASS_NAMES,
  CLASSES,
  keyAbilityOf,
  type Ability,
} from '../campaign/classes';
import type { Creature } from '../campaign/state';
import { readSpan } from '../campaign/time';
import { refTo } from '../rules/action-kind';
import { adjust } from '../rules/table/adjustments';
import { addCaster, creatureNamed, editCaster, type BookChange } from '../rules/table/casters';
import { adjustEffect, effectRef } from '../rules/table/effects';
import { SCHOOLS } from '../spells/spell';
import { oneOf } from '../words/english';
import { action, type Command } from './command';
import { choicesOf, type Context } from './context';
import { matching } from './match';
import { CommandError, type Words } from './words';

interface Traits extends Omit<BookChange, 'book'> {
  abilities?: Partial<Record<Ability, number>>;
  feats?: Record<string, number>;
  as?: Words;
}

const takeAbility = (words: Words): Ability | undefined =>
  ABILITIES.find((ability) => words.take(ability, ABILITY_NAMES[ability].toLowerCase()));

const takeClass = (words: Words): Words => words.next(words.phraseAt(0, CLASS_NAMES)?.split(' ').length);

function readTraits(words: Words, context: Context): Traits {
  const traits: Traits = {};
  while (words.length > 0) {
    if (words.take(',', 'and', 'with', 'points')) continue;
    const engine = words.take('slots', 'rating');
    if (engine) throw new CommandError(`This version runs casters on points only, not on ${engine}.`);
    const ability = takeAbility(words);
    const feat = !ability && context.rules.feats.find(({ id }) => words.take(id));
    if (ability) {
      traits.abilities = {
        ...traits.abilities,
        [ability]: words.number(`the ${ABILITY_NAMES[ability]} score`),
      };
    } else if (feat) {
      const times = words.take('on', 'off') === 'off' ? 0 : (words.optionalNumber() ?? 1);
      traits.feats = { ...traits.feats, [feat.id]: times };
    } else if (words.take('specialist', 'school')) {
      traits.school = context.pick(words.next(), choicesOf([...SCHOOLS, 'none'] as const), 'school');
    } else if (words.take('key')) traits.key = takeAbility(words) ?? words.fail('an ability such as “int”');
    else if (words.take('level')) traits.level = words.number('the class level');
    else if (words.take('as')) traits.as = takeClass(words);
    else
      words.fail(
        oneOf(['an ability score', '“specialist”', ...context.rules.feats.map(({ id }) => `“${id}”`)]),
      );
  }
  return traits;
}

const CLASS_CHOICES = choicesOf(CLASS_NAMES);

/** The class stands just before the level, and the name is all that comes before the class. */
function parseAdd(words: Words, context: Context): ReturnType<Command['parse']> {
  const isClass = (run: Words) => !run.isQuoted && matching(run.text, CLASS_CHOICES).length > 0;
  const numbers = Array.from({ length: words.length }, (_, index) => index).filter(
    (index) => index > 1 && /^\d+$/.test(words.slice(index, index + 1).text),
  );
  const at = numbers.find((index) => isClass(words.slice(index - 1, index))) ?? numbers[0];
  if (at === undefined)
    throw new CommandError('Give a name, a class and a level, as in “add Ilse wizard 7 int 18”.');
  const classWords = at > 2 && isClass(words.slice(at - 2, at)) ? 2 : 1;
  const name = words.next(at - classWords).text;
  const className = context.pick(words.next(classWords), CLASS_CHOICES, 'class');
  const level = words.number('the class level');
  const { abilities, feats, school, key } = readTraits(words, context);

  const [firstGiven] = Object.keys(abilities ?? {}) as Ability[];
  const usual = (CLASSES[className].added && firstGiven) || keyAbilityOf(className, context.state.edition);
  const book = {
    class: className,
    level,
    engine: 'points' as const,
    key: key ?? usual,
    school: school === 'none' ? undefined : school,
  };
  const existing = creatureNamed(context.state, name);
  return action(
    existing
      ? editCaster.intent({ caster: refTo(existing), newBook: book, abilities, feats })
      : addCaster.intent({ name, book, abilities, feats }),
  );
}

function editing(caster: Creature, { abilities, feats, as, ...change }: Traits, context: Context) {
  const suits = ({ class: name }: Creature['books'][number]) => !change.school || name === 'wizard';
  const books =
    Object.keys(change).length > 0 ? [{ book: context.book(caster, as, suits).id, ...change }] : undefined;
  return action(editCaster.intent({ caster: refTo(caster), abilities, feats, books }));
}

function parseAdjust(line: Words, context: Context): ReturnType<Command['parse']> {
  const words = line.until(['because']);
  const note = line.take('because') ? line.rest().verbatim : '';
  const caster = context.leadingCaster(words);
  const as = words.take('as') && takeClass(words);

  const field = words.indexOf(['time', 'holds'], 1);
  if (field > 0) {
    const effect = context.pick(
      words.next(field),
      context.effects(caster),
      `running spell of ${caster.name}’s`,
    );
    const change = words.take('holds')
      ? { points: words.number('the points it holds') }
      : (words.take('time'),
        { seconds: words.longest(readSpan) ?? words.fail('the time left, such as “3 rounds”') });
    return action(adjustEffect.intent({ ...effectRef(context.state, effect), ...change, note }));
  }

  const choices = context.rules.adjustables.flatMap((value) =>
    [value.name, ...(value.short ? [value.short] : [])].map((name) => ({ name, value })),
  );
  const named = words
    .slice(0)
    .until(['to', 'by', 'reset'])
    .text.replace(/ [+−–-]?\d+$/, '')
    .split(' ').length;
  const { id: figure, name } = context.pick(words.next(named), choices, 'number');
  const how = words.take('to', 'by', 'reset') ?? (/^[+−–-]/.test(words.text) ? 'by' : 'to');
  const amount = how === 'reset' ? 0 : words.number('a new value, or a change such as +2');
  words.finish();
  const book = context.book(caster, as).id;
  return action(adjust.intent({ caster: refTo(caster), book, figure, name, how, amount, note }));
}

const shelving =
  (shelved: boolean): Command['parse'] =>
  (words, context) =>
    action(editCaster.intent({ caster: refTo(context.caster(words.rest())), shelved }));

export const casterCommands: Command[] = [
  {
    verbs: ['add'],
    group: 'Casters',
    about: 'Add a caster. The same name again gives her another class.',
    examples: [
      'add Tam ranger 7 wis 14 points',
      'add Storm caller wizard 5 int 16 specialist evocation overcasting hidden reserve 2',
      'add Ilse cleric 1 wis 12',
    ],
    parse: parseAdd,
  },
  {
    verbs: ['levels up', 'reaches level', 'levels'],
    afterName: true,
    group: 'Casters',
    about: 'Gain a level, or go to any level.',
    examples: ['Ilse levels up', 'Odo reaches level 8 as cleric'],
    parse(words, context, who) {
      const caster = context.caster(who);
      const reached = words.optionalNumber();
      const traits = readTraits(words, context);
      return editing(
        caster,
        { ...traits, level: reached ?? context.book(caster, traits.as).level + 1 },
        context,
      );
    },
  },
  {
    verbs: ['set'],
    group: 'Casters',
    about: 'Change ability scores, feats, level, key ability or specialist school.',
    examples: [
      'set Ilse int 20 con 14',
      'set Ilse hidden reserve 2 overcasting off',
      'set Ilse specialist none key cha',
    ],
    parse: (words, context) => editing(context.leadingCaster(words), readTraits(words, context), context),
  },
  {
    verbs: ['adjust'],
    group: 'Casters',
    about: 'Change any number by hand: to a value, by an amount, or back with “reset”.',
    examples: [
      'adjust Ilse pool +2 because ring of wizardry',
      'adjust Ilse pool reset',
      'adjust Ilse spent 3',
      'adjust Odo as cleric negative levels +1',
      'adjust Ilse mage armor time 3 rounds',
      'adjust Ilse mage armor holds 2',
    ],
    parse: parseAdjust,
  },
  {
    verbs: ['rename'],
    group: 'Casters',
    about: 'Rename a caster.',
    examples: ['rename Ilse to Ilse Varn'],
    parse(words, context) {
      const caster = refTo(context.caster(words.until(['to'], 1)));
      if (!words.take('to')) words.fail('“to” and the new name');
      return action(editCaster.intent({ caster, name: words.rest().text }));
    },
  },
  {
    verbs: ['shelve'],
    group: 'Casters',
    about: 'Take a caster off the table. Nothing is deleted.',
    examples: ['shelve Pim'],
    parse: shelving(true),
  },
  {
    verbs: ['unshelve'],
    group: 'Casters',
    about: 'Bring a caster back.',
    examples: ['unshelve Pim'],
    parse: shelving(false),
  },
];
