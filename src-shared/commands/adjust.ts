import { readSpan } from '../campaign/time';
import { refTo } from '../rules/action-kind';
import { adjust } from '../rules/table/adjustments';
import { adjustEffect, effectRef } from '../rules/table/effects';
import { action, type Command } from './command';
import type { Context } from './context';
import { takeClass } from './traits';
import type { Words } from './words';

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
        {
          seconds:
            words.longest((text) => readSpan(text, context.state)) ??
            words.fail('the time left, such as “3 rounds”'),
        });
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
  const {
    id: figure,
    name,
    engine,
  } = context.pick(
    words.next(named),
    choices,
    'number',
    'Used points belong to a spell: “adjust Ilse haste holds 2”.',
  );
  const how = words.take('to', 'by', 'reset') ?? (/^[+−–-]/.test(words.text) ? 'by' : 'to');
  const amount = how === 'reset' ? 0 : words.number('a new value, or a change such as +2');
  words.finish();
  const owner = engine === 'charges' ? { ...caster, books: [] } : caster;
  const book = context.book(owner, as, (each) => each.engine === (engine ?? each.engine)).id;
  return action(adjust.intent({ caster: refTo(caster), book, figure, name, how, amount, note }));
}

export const adjustCommands: Command[] = [
  {
    verbs: ['adjust'],
    group: 'Casters',
    about: 'Change any number by hand: to a value, by an amount, or back with “reset”.',
    examples: [
      'adjust Ilse pool +2 because ring of wizardry',
      'adjust Ilse pool reset',
      'adjust Ilse spent 3',
      'adjust Ilse negative levels +1',
      'adjust Odo as cleric 1st slots +1',
      'adjust Ilse as wand charges 20',
      'adjust Ilse mage armor time 3 rounds',
      'adjust Ilse mage armor holds 2',
    ],
    parse: parseAdjust,
  },
];
