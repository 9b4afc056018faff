import type { Listed } from '../../campaign/book';
import { activeCreatures, type Campaign, type Subject } from '../../campaign/state';
import { spellChoices, takeMetamagic } from '../../commands/spell-names';
import { action, type Command } from '../../commands/command';
import type { Context } from '../../commands/context';
import { isEveryone } from '../../commands/time';
import { CommandError, type Words } from '../../commands/words';
import { sum } from '../../dice/dice';
import type { Spell } from '../../spells/spell';
import { refTo, type DataOf } from '../action-kind';
import { levelFor } from '../cast/levels';
import type { Shaped } from '../cast/metamagic';
import { canPrepareAgain, markPrepared, prepareAgain, setList } from './actions';
import { joined, listedKey, listedName, listKind } from './list';

/** One casting of a spell, in the lowest slot that holds it. */
export function listing(subject: Subject, spell: Spell, { metamagic = [], heighten }: Shaped = {}): Listed {
  const slot = Math.max(levelFor(subject, spell), heighten ?? 0) + sum(metamagic.map(({ levels }) => levels));
  return {
    spell: spell.name,
    slot,
    count: 1,
    heighten,
    metamagic: metamagic.length > 0 ? [...metamagic] : undefined,
  };
}

/** "extended bless x2" or "fireball heightened 5 slot 6". */
function readListed(words: Words, subject: Subject, context: Context): Listed {
  const choices = spellChoices(subject.state, subject.caster, [subject.book]);
  const count = /^[x×](\d{1,4})$/i.exec(words.slice(words.length - 1).text)?.[1];
  const rest = count && words.length > 1 ? words.slice(0, words.length - 1) : words;
  const name = rest.until(['slot', 'heightened'], 1);
  const metamagic = takeMetamagic(name, choices, subject.state);
  const spell = context.pick(name, choices, 'spell');
  const heighten = rest.take('heightened') && rest.number('the level it is heightened to');
  const listed = listing(subject, spell, { metamagic, heighten });
  const slot = rest.take('slot') ? rest.number('the slot’s level') : listed.slot;
  rest.finish();
  return { ...listed, slot, count: Number(count ?? 1) };
}

function subjectNamed(
  context: Context,
  who: Words,
  words: Words,
  suits: Parameters<Context['book']>[2],
): Subject {
  const caster = context.caster(who.until(['as'], 1));
  const as = who.take('as') ? who.rest() : words.take('as') && words.next();
  return { state: context.state, caster, book: context.book(caster, as, suits) };
}

const listIntent = ({ caster, book }: Subject, list: Listed[]) =>
  action(setList.intent({ caster: refTo(caster), book: book.id, list: joined(book, list) }));

function readList(words: Words, subject: Subject, context: Context): Listed[] {
  if (words.take('anything')) return [];
  return words
    .rest()
    .split(',')
    .map((each) => readListed(each, subject, context));
}

/** Every book at the table that a rest has left waiting to be prepared. */
export const waitingToPrepare = (state: Campaign): DataOf<typeof prepareAgain>['casters'] =>
  activeCreatures(state).flatMap((caster) =>
    caster.books.filter(canPrepareAgain).map(({ id }) => ({ caster: refTo(caster), book: id })),
  );

const marking =
  (used: boolean): Command['parse'] =>
  (words, context, who) => {
    const { caster, book } = subjectNamed(context, who, words, (each) => listKind(each) === 'prepared');
    const fitting = book.list.filter((listed) => (used ? listed.cast < listed.count : listed.cast > 0));
    const choices = [...new Map(fitting.map((value) => [listedName(value), value]))].map(([name, value]) => ({
      name,
      value,
    }));
    const listed = context.pick(
      words.rest(),
      choices,
      `${used ? 'uncast' : 'expended'} spell of ${caster.name}’s`,
    );
    return action(
      markPrepared.intent({
        caster: refTo(caster),
        book: book.id,
        key: listedKey(listed),
        name: listedName(listed),
        used,
      }),
    );
  };

export const commands: Command[] = [
  {
    verbs: ['prepares', 'readies', 'prepare'],
    afterName: true,
    group: 'Spells and items',
    about:
      'Prepare or ready a list, or with none the same as before. Domain and specialist slots fill by themselves.',
    examples: [
      'Odo as cleric prepares bless x2, extended shield of faith, cure light wounds slot 2',
      'Odo as cleric prepares',
      'everyone prepares',
      'Ilse readies anything',
    ],
    parse(words, context, who) {
      if (isEveryone(who)) {
        const casters = waitingToPrepare(context.state);
        if (casters.length === 0) throw new CommandError('Nobody is waiting to prepare.');
        return action(prepareAgain.intent({ casters }));
      }
      const subject = subjectNamed(context, who, words, (book) => listKind(book) !== 'known');
      words.take('the same', 'same');
      if (words.length > 0) return listIntent(subject, readList(words, subject, context));
      return action(
        prepareAgain.intent({ casters: [{ caster: refTo(subject.caster), book: subject.book.id }] }),
      );
    },
  },
  {
    verbs: ['knows'],
    afterName: true,
    group: 'Spells and items',
    about: 'The spells or powers that a spontaneous caster knows. “also” adds to them.',
    examples: ['Pim knows energy ray, inertial armor', 'Pim knows also mind thrust'],
    parse(words, context, who) {
      const subject = subjectNamed(context, who, words, (book) => listKind(book) === 'known');
      const before = words.take('also') ? joined(subject.book, subject.book.list) : [];
      return listIntent(subject, [...before, ...readList(words, subject, context)]);
    },
  },
  {
    verbs: ['expends'],
    afterName: true,
    group: 'Spells and items',
    about: 'Mark a prepared spell as used, without casting it.',
    examples: ['Odo as cleric expends bless'],
    parse: marking(true),
  },
  {
    verbs: ['regains'],
    afterName: true,
    group: 'Spells and items',
    about: 'Give a prepared spell back, as a pearl of power does.',
    examples: ['Odo as cleric regains bless'],
    parse: marking(false),
  },
];
