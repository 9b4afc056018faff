import { timeOf } from '../campaign/state';
import { DAY, dayOf, readHour, readSpan, SPAN_EXAMPLES } from '../campaign/time';
import { refTo } from '../rules/action-kind';
import { FULL_REST, rest, setClock, wait } from '../rules/table/clock';
import { action, type Command } from './command';
import type { Context } from './context';
import type { Words } from './words';

const takeHour = (words: Words): number =>
  words.longest(readHour) ?? words.fail('a time of day such as “14:05”');

/** Takes "2h", "for 10 min" or "until 06:00". */
export function takeSpan(words: Words, { state }: Context): number {
  if (words.take('until')) return (((takeHour(words) - timeOf(state)) % DAY) + DAY) % DAY || DAY;
  words.take('for');
  return words.longest(readSpan) ?? words.fail(SPAN_EXAMPLES);
}

const restLength = (words: Words, context: Context): number =>
  words.length > 0 ? takeSpan(words, context) : FULL_REST;

export const isEveryone = (who: Words): boolean => /^(everyone|everybody)$/i.test(who.verbatim);

export const timeCommands: Command[] = [
  {
    verbs: ['wait'],
    group: 'Time and rest',
    about: 'Let time pass. Spells that run out are listed.',
    examples: ['wait 2h', 'wait 3 rounds', 'wait 8 days', 'wait until 18:00'],
    parse: (words, context) => action(wait.intent({ seconds: takeSpan(words, context) })),
  },
  {
    verbs: ['rest'],
    group: 'Time and rest',
    about: 'Everyone rests, for eight hours unless you say otherwise.',
    examples: ['rest', 'rest 1h'],
    parse: (words, context) => action(rest.intent({ seconds: restLength(words, context) })),
  },
  {
    verbs: ['rests', 'rest'],
    afterName: true,
    group: 'Time and rest',
    about: 'Some casters rest. The clock moves for all.',
    examples: ['Ilse rests', 'Ilse, Odo rest 9h'],
    parse(words, context, who) {
      const casters = isEveryone(who) ? undefined : context.names(who).map((name) => context.caster(name));
      return action(
        rest.intent({
          seconds: restLength(words, context),
          casters: casters && [...new Set(casters)].map(refTo),
        }),
      );
    },
  },
  {
    verbs: ['clock'],
    group: 'Time and rest',
    about: 'Set the date and time without ending any spell.',
    examples: ['clock day 12 14:05', 'clock 06:30'],
    parse(words, { state }) {
      const day = words.take('day') ? words.number('the day') : dayOf(timeOf(state));
      words.take(',');
      return action(setClock.intent({ time: (day - 1) * DAY + takeHour(words) }));
    },
  },
];
