import type { BookSpec } from '../campaign/book';
import {
  CLASS_NAMES,
  classOf,
  isClassName,
  keyAbilityOf,
  RATED_CLASSES,
  type Ability,
} from '../campaign/classes';
import type { Creature } from '../campaign/state';
import { refTo, type DataOf } from '../rules/action-kind';
import { addCaster, creatureNamed, editCaster } from '../rules/table/casters';
import { arrange, copyCaster, copyNames, groupsOf, membersOf } from '../rules/table/roster';
import { noteStats, type Stats } from '../rules/table/noted';
import { action, type Command, type Order } from './command';
import type { Context } from './context';
import { choicesOf, exactly, matching } from './match';
import { readTraits, STAT_WORDS, takeStats, TRAIT_WORDS, type Traits } from './traits';
import { CommandError, type Words } from './words';

const CLASS_CHOICES = choicesOf<string>([...CLASS_NAMES, ...RATED_CLASSES]);

/** Classes without spells, whose members are added as plain creatures. */
const MARTIAL = ['aristocrat', 'barbarian', 'commoner', 'expert', 'fighter', 'monk', 'rogue', 'warrior'];

const isClass = (run: Words): boolean =>
  !run.isQuoted && !run.phraseAt(0, TRAIT_WORDS) && matching(run.text, CLASS_CHOICES).length > 0;

/** Where the level stands: after one of our classes, or else at the end of the words before the first trait. */
function levelIndex(words: Words): number | undefined {
  const isLevel = (index: number) => index > 1 && /^\d+$/.test(words.slice(index, index + 1).text);
  const indexes = Array.from({ length: words.length }, (_, index) => index);
  const last = words.slice(0).until(TRAIT_WORDS, 1).length - 1;
  return (
    indexes.find((index) => isLevel(index) && isClass(words.slice(index - 1, index))) ??
    (isLevel(last) ? last : undefined)
  );
}

function specFrom(typed: Words, level: number, { book, abilities }: Traits, context: Context): BookSpec {
  const advice =
    'For another class, type its slots from level 0 up, as in “slots 4/3/2”, or add “like cleric”.';
  const own = (book.slots || book.like || book.engine === 'rating') && !exactly(typed.text, CLASS_CHOICES);
  const given = Object.fromEntries(Object.entries(book).filter(([, value]) => value !== null));
  const spec = {
    ...given,
    class: own ? typed.text.toLowerCase() : context.pick(typed, CLASS_CHOICES, 'class', advice),
    level,
  };
  const [firstGiven] = Object.keys(abilities ?? {}) as Ability[];
  const rated = RATED_CLASSES.includes(spec.class);
  const chosen = (!isClassName(spec.class) && !rated) || classOf(spec)?.added;
  return {
    engine: rated ? 'rating' : 'points',
    key: (chosen && firstGiven) || keyAbilityOf(spec, context.state.edition),
    ...spec,
  };
}

function parseAdd(words: Words, context: Context): Order {
  const at = levelIndex(words);
  if (at === undefined) {
    const name = words.until(TRAIT_WORDS, 1);
    const { book, as, ...traits } = readTraits(words, context);
    const classNamed = name.length > 1 && isClassName(name.slice(name.length - 1).text.toLowerCase());
    if (!name.length || classNamed || Object.keys(book).length > 0) {
      throw new CommandError(
        'Give a name, a class and a level, as in “add Ilse wizard 7 int 18”. Quote the name of a non-caster.',
      );
    }
    return action(addCaster.intent({ name: name.text, ...traits }));
  }
  const classWords = at > 2 && isClass(words.slice(at - 2, at)) ? 2 : 1;
  const name = words.next(at - classWords).text;
  const [typed, level] = [words.next(classWords), words.number('the class level')];
  const read = readTraits(words, context);
  const { book, as, ...traits } = read;
  if (MARTIAL.includes(typed.text.toLowerCase()) && Object.keys(book).length === 0)
    return action(addCaster.intent({ name, ...traits, stats: { level, ...traits.stats } }));
  const spec = specFrom(typed, level, read, context);
  const existing = creatureNamed(context.state, name);
  return action(
    existing
      ? editCaster.intent({ caster: refTo(existing), newBook: spec, ...traits })
      : addCaster.intent({ name, book: spec, ...traits }),
  );
}

function editing(caster: Creature, { book: change, as, ...traits }: Traits, context: Context): Order {
  const suits = ({ class: name }: Creature['books'][number]) =>
    change.school || change.opposed ? name === 'wizard' : !change.domains || name === 'cleric';
  const books =
    Object.keys(change).length > 0
      ? [{ book: context.book({ ...caster, sources: [] }, as, suits).id, change }]
      : undefined;
  return action(editCaster.intent({ caster: refTo(caster), ...traits, books }));
}

/** A mere name has numbers, but no other traits. */
function parseSet(words: Words, context: Context): Order {
  const name = words.slice(0).until(TRAIT_WORDS, 1);
  if (
    !words.phraseAt(name.length, STAT_WORDS) ||
    (!name.isQuoted && matching(name.text, context.casters).length > 0)
  ) {
    return editing(context.leadingCaster(words), readTraits(words, context), context);
  }
  words.next(name.length);
  const stats: Stats = {};
  for (let more; (more = takeStats(words));) Object.assign(stats, more);
  return action(noteStats.intent({ target: { name: name.text }, stats }));
}

/** Creatures and whole groups. */
function several(words: Words, context: Context): Creature[] {
  const groups = groupsOf(context.state).map((name) => ({ name, value: membersOf(context.state, name) }));
  const choices = [...groups, ...context.casters.map(({ name, value }) => ({ name, value: [value] }))];
  return [
    ...new Set(context.names(words).flatMap((name) => context.pick(name, choices, 'creature or group'))),
  ];
}

function arranging(verb: string, about: string, change: Omit<DataOf<typeof arrange>, 'casters'>): Command {
  return {
    verbs: [verb],
    group: 'Casters',
    about,
    examples: [`${verb} Pim`],
    parse: (words, context) =>
      action(arrange.intent({ casters: several(words.rest(), context).map(refTo), ...change })),
  };
}

export const casterCommands: Command[] = [
  {
    verbs: ['add'],
    group: 'Casters',
    about:
      'Add a caster on points, slots or a Magic Rating, or a creature who casts nothing. The same name again gives her another class.',
    examples: [
      'add Tam ranger 7 wis 14 points',
      'add Brann wizard 5 int 16 slots specialist evocation opposed illusion, necromancy',
      'add Bone priest cleric 8 wis 18 slots domains death, evil inflicts hidden dice app',
      'add Vex oracle 6 cha 18 slots 0/7/6/4 spontaneous like cleric cl 7',
      'add Ansa magic-user 9 int 15 rating',
      'add Orc chief fort 6 ref 2 will 1 touch 11 group Orcs',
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
      const level = reached ?? context.book({ ...caster, sources: [] }, traits.as).level + 1;
      return editing(caster, { ...traits, book: { ...traits.book, level } }, context);
    },
  },
  {
    verbs: ['set'],
    group: 'Casters',
    about:
      'Change anything that “add” can say. Saves, touch AC and spell resistance can be noted for a mere name too.',
    examples: [
      'set Ilse int 20 con 14',
      'set Ilse hidden reserve 2 overcasting off',
      'set Ilse spell focus evocation 2 spell penetration combat casting',
      'set Ilse specialist none key cha slots',
      'set Pim npc dice app spellcraft 12',
      'set drow will 4 sr 18 touch 13 evasion',
    ],
    parse: parseSet,
  },
  {
    verbs: ['rename'],
    group: 'Casters',
    about: 'Rename a creature.',
    examples: ['rename Ilse to Ilse Varn'],
    parse(words, context) {
      const caster = refTo(context.caster(words.until(['to'], 1)));
      if (!words.take('to')) words.fail('“to” and the new name');
      return action(editCaster.intent({ caster, name: words.rest().text }));
    },
  },
  {
    verbs: ['copy'],
    group: 'Casters',
    about: 'Copy a creature, rested, with her lists and items.',
    examples: ['copy Pim x3', 'copy Pim as Pell'],
    parse(words, context) {
      const caster = context.leadingCaster(words);
      const count = words.longest((text) => /^[x×] ?(\d{1,9})$/i.exec(text)?.[1]) ?? 1;
      const copies = words.take('as')
        ? [words.rest().text]
        : copyNames(context.state, caster.name, Number(count));
      return action(copyCaster.intent({ caster: refTo(caster), copies }));
    },
  },
  {
    verbs: ['group'],
    group: 'Casters',
    about: 'Group creatures, to shelve, hide, target or give initiative to them as one.',
    examples: ['group Pim, Odo as Pilgrims', 'group Pim as none'],
    parse(words, context) {
      const casters = several(words.until(['as'], 1), context).map(refTo);
      if (!words.take('as')) words.fail('“as” and the group’s name');
      return action(arrange.intent({ casters, group: words.take('none') ? '' : words.rest().text }));
    },
  },
  arranging('shelve', 'Take creatures or a group off the table. Nothing is deleted.', { shelved: true }),
  arranging('unshelve', 'Bring them back.', { shelved: false }),
  arranging('hide', 'Mark them as unknown to the players.', { hidden: true }),
  arranging('reveal', 'Mark them as known.', { hidden: false }),
];
