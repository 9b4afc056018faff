import type { Book } from '../../campaign/book';
import { activeCreatures, type Creature } from '../../campaign/state';
import { action, type Command } from '../../commands/command';
import type { Context } from '../../commands/context';
import { isEveryone, takeSpan } from '../../commands/time';
import { CommandError, type Words } from '../../commands/words';
import { refTo } from '../action-kind';
import { spellsOf } from '../cast/spellbook';
import { receiveRestoration, setDraining } from './by-hand';
import { recover, RECOVERY, type Recovering } from './recovery';

interface Manner {
  as?: Words;
  reserve?: true;
}

const RESERVE = ['with hidden reserve', 'with reserve'];
const KEYWORDS = ['as', ...RESERVE, 'interrupted'];

function takeManner(words: Words): Manner {
  const manner: Manner = {};
  for (let word; (word = words.take('as', ...RESERVE));) {
    if (word === 'as') manner.as = words.until(KEYWORDS);
    else manner.reserve = true;
  }
  return manner;
}

function onPoints({ name, books }: Creature): Book[] {
  const found = books.filter((book) => book.engine === 'points');
  if (found.length === 0) throw new CommandError(`${name} does not cast on Magic Points.`);
  return found;
}

function recovering(who: Words, shared: Manner, context: Context): Recovering[] {
  const people = isEveryone(who)
    ? activeCreatures(context.state)
        .filter(({ books }) => books.some((book) => book.spent > 0))
        .map((caster) => ({ caster, ...shared }))
    : context
        .names(who)
        .map((name) => ({ caster: context.caster(name.until(KEYWORDS, 1)), ...shared, ...takeManner(name) }));
  if (people.length === 0) throw new CommandError('Nobody has spent points to recover.');
  return people.map(({ caster, as, reserve }) => ({
    caster: refTo(caster),
    book: context.book({ ...caster, books: onPoints(caster), sources: [] }, as, (book) => book.spent > 0).id,
    reserve,
  }));
}

export const commands: Command[] = [
  {
    verbs: ['recovers', 'recover'],
    afterName: true,
    group: 'Time and rest',
    about: 'Five minutes pass, spent points return, and each caster takes a negative level.',
    examples: [
      'Ilse recovers',
      'Ilse, Odo as ranger recover',
      'Ilse recovers with reserve',
      'Ilse recovers interrupted after 2 min',
    ],
    parse(words, context, who) {
      const casters = recovering(who, takeManner(words), context);
      words.take(',');
      if (!words.take('interrupted')) return action(recover.intent({ casters }));
      const interrupted = words.take('after') ? takeSpan(words, context) : 0;
      if (interrupted >= RECOVERY) throw new CommandError('After five minutes the recovery is complete.');
      return action(recover.intent({ casters, interrupted }));
    },
  },
  {
    verbs: ['restore'],
    group: 'Time and rest',
    about: 'Restoration from someone who is not tracked. “lesser” only eases fatigue.',
    examples: ['restore Ilse', 'restore Ilse lesser'],
    parse(words, context) {
      const caster = refTo(context.caster(words.until(['lesser'], 1)));
      return action(receiveRestoration.intent({ caster, strength: words.take('lesser') ?? 'full' }));
    },
  },
  {
    verbs: ['draining'],
    group: 'Campaign',
    about: 'Make a spell draining for everyone, or not.',
    examples: ['draining teleport on', 'draining teleport off'],
    parse(words, context) {
      const choices = spellsOf(context.state).map(({ name }) => ({ name, value: name }));
      const spell = context.pick(words.until(['on', 'off'], 1), choices, 'spell');
      return action(setDraining.intent({ spell, on: words.take('on', 'off') !== 'off' }));
    },
  },
];
