import { timeOf, type Creature } from '../campaign/state';
import { DAY, dayOf, readHour, readSpan, SPAN_EXAMPLES } from '../campaign/time';
import { refTo } from '../rules/action-kind';
import { FULL_REST, rest, setClock, wait } from '../rules/table/clock';
import { cancelReminder, remind } from '../rules/table/timers';
import { action, type Command, type Order } from './command';
import { GIVEN_WORDS, takeAllGiven } from './given';
import type { Context } from './context';
import type { Words } from './words';

const takeHour = (words: Words): number =>
  words.longest(readHour) ?? words.fail('a time of day such as “14:05”');

const takeUntil = (words: Words, { state }: Context): number =>
  (((takeHour(words) - timeOf(state)) % DAY) + DAY) % DAY || DAY;

/** Takes "2h", "for 10 min" or "until 06:00". */
export function takeSpan(words: Words, context: Context): number {
  if (words.take('until')) return takeUntil(words, context);
  words.take('for');
  return words.longest((text) => readSpan(text, context.state)) ?? words.fail(SPAN_EXAMPLES);
}

function resting(words: Words, context: Context, casters?: Creature[]): Order {
  const span = words.until(GIVEN_WORDS);
  const seconds = span.length > 0 ? takeSpan(span, context) : FULL_REST;
  span.finish();
  return action(
    rest.intent({ seconds, casters: casters && [...new Set(casters)].map(refTo) }),
    takeAllGiven(words),
  );
}

export const isEveryone = (who: Words): boolean => /^(everyone|everybody)$/i.test(who.verbatim);

export const timeCommands: Command[] = [
  {
    verbs: ['wait', 'travel'],
    group: 'Time and rest',
    about: 'Let time pass. What runs out is listed, and a reminder stops it.',
    examples: ['wait 2h', 'wait 3 rounds', 'wait 8 days', 'wait until 18:00', 'travel 2h'],
    parse: (words, context) =>
      action(wait.intent({ seconds: takeSpan(words, context) }), takeAllGiven(words)),
  },
  {
    verbs: ['rest'],
    group: 'Time and rest',
    about: 'Everyone rests, for eight hours unless you say otherwise.',
    examples: ['rest', 'rest 1h'],
    parse: (words, context) => resting(words, context),
  },
  {
    verbs: ['rests', 'rest'],
    afterName: true,
    group: 'Time and rest',
    about: 'Some casters rest. The clock moves for all.',
    examples: ['Ilse rests', 'Ilse, Odo rest 9h'],
    parse(words, context, who) {
      const casters = isEveryone(who) ? undefined : context.names(who).map((name) => context.caster(name));
      return resting(words, context, casters);
    },
  },
  {
    verbs: ['remind'],
    verbatim: true,
    group: 'Time and rest',
    about: 'Schedule something. A wait stops for it, and a rest asks whether it is broken.',
    examples: ['remind in 2h the tide turns', 'remind at 06:00 dawn', 'remind cancel tide'],
    parse(words, context) {
      if (words.take('cancel')) {
        const { id, text } = context.pick(
          words.rest(),
          context.state.reminders.map((value) => ({ name: value.text, value })),
          'reminder',
        );
        return action(cancelReminder.intent({ reminder: id, text }));
      }
      const seconds = words.take('at')
        ? takeUntil(words, context)
        : (words.take('in'), takeSpan(words, context));
      return action(remind.intent({ seconds, text: words.rest().verbatim }));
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
