import type { RollTable, Row } from '../../campaign/roll-table';
import { action, type Command, type Order } from '../../commands/command';
import type { Context } from '../../commands/context';
import { GIVEN_WORDS, takeAllGiven } from '../../commands/given';
import { exactly } from '../../commands/match';
import { readTargets } from '../../commands/targets';
import { CommandError, Words } from '../../commands/words';
import { refTo } from '../action-kind';
import { attachTable, defineTable, removeTable, rollTable } from './actions';
import { readDice, readRowRange, withRow } from './editing';
import { tablesOf } from './tables';

const tableChoices = ({ state, rules }: Context) =>
  tablesOf(state, rules).map((value) => ({ name: value.name, value }));

/** A table's own name may have one of the keywords in it. */
export function takeTable(words: Words, context: Context, keywords: readonly string[]): RollTable {
  const choices = tableChoices(context);
  return (
    words.longest((text) => exactly(text, choices)) ??
    context.pick(words.until(keywords, 1), choices, 'table')
  );
}

/** Reads "1-10 Frogs rain down; 11-20 Dazed => caster is dazed". */
function readRows(text: string, context: Context): Row[] {
  const effects = context.rules.rowEffects.map(({ id, name }) => ({ name, value: id }));
  return text
    .split(';')
    .filter((part) => part.trim())
    .map((part) => {
      const [, span = '', told = '', work] = /^\s*(\S+)\s*(.*?)\s*(?:=>\s*(.*))?$/s.exec(part) ?? [];
      const range = readRowRange(span);
      if (!range)
        throw new CommandError(
          `Begin each row with its range, as in “1-10 Frogs rain down”, not “${part.trim().slice(0, 40)}”.`,
        );
      if (work === undefined) return { ...range, text: told };
      const named = Words.of(work);
      return named.take('roll on')
        ? { ...range, text: told, table: takeTable(named, context, []).name }
        : { ...range, text: told, effect: context.pick(named, effects, 'built-in effect') };
    });
}

function parseTable(words: Words, context: Context): Order {
  const [, head = '', body] = /^([^:]*)(?::(.*))?$/s.exec(words.rest().verbatim) ?? [];
  const named = Words.of(head);
  if (body === undefined) {
    const table = takeTable(named, context, ['off', 'copied', 'renamed']);
    if (named.take('off')) return action(removeTable.intent({ table: table.name }));
    const how =
      named.take('copied as', 'renamed') ?? named.fail('“copied as”, “renamed”, “off”, or a colon and rows');
    return action(
      defineTable.intent({
        table: { ...table, name: named.text },
        was: how === 'renamed' ? table.name : undefined,
      }),
    );
  }
  const dice = named.length > 1 ? readDice(named.slice(named.length - 1).text) : undefined;
  const name = named.slice(0, named.length - (dice ? 1 : 0)).text;
  const [known, rows] = [exactly(name, tableChoices(context)), readRows(body, context)];
  const sides = Math.max(1, ...rows.map(({ high }) => high));
  const table = known
    ? { ...known, dice: dice ?? known.dice, rows: rows.reduce(withRow, known.rows) }
    : { name, dice: dice ?? { count: 1, sides }, rows };
  return action(defineTable.intent({ table, was: known?.name }));
}

export const commands: Command[] = [
  {
    verbs: ['table'],
    when: (rest) => rest.length > 0,
    verbatim: true,
    group: 'Wild magic and tables',
    about:
      'Write a table, replace some rows of one, copy, rename or remove it. “=>” gives a row a built-in effect, or another table.',
    examples: [
      'table Salt d6: 1-3 It rains 2d6 frogs; 4-5 Dizzy => caster is dazed; 6 => roll on spell fumbles',
      'table Wild magic surge: 79-80 Every candle gutters',
      'table Spell fumbles copied as Cruel fumbles',
    ],
    parse: parseTable,
  },
  {
    verbs: ['attach'],
    group: 'Wild magic and tables',
    about: 'Use another table for surges, fumbles or greater surges, for everyone or for one caster.',
    examples: [
      'attach wild magic surge to greater surges',
      'attach spell fumbles to surges for Ilse',
      'attach none to surges for Ilse',
    ],
    parse(words, context) {
      const table = words.take('none') ? undefined : takeTable(words, context, ['to']).name;
      if (!words.take('to')) words.fail('“to” and what it is for, such as “surges”');
      const uses = context.rules.tableUses.map((value) => ({ name: value.name, value }));
      const { id: use, name } = context.pick(words.until(['for']), uses, 'use of a table');
      const caster = words.take('for') && refTo(context.caster(words.rest()));
      return action(attachTable.intent({ use, name, table, caster }));
    },
  },
  {
    verbs: ['roll on'],
    group: 'Wild magic and tables',
    about: 'Roll on any table. For a creature, the row does its work on her.',
    examples: ['roll on spell fumbles', 'roll on wild magic surge for Ilse level 3 modifier -10 result 42'],
    parse(words, context) {
      const keywords = ['for', 'level', 'modifier', 'result'];
      const table = takeTable(words, context, keywords).name;
      const [target] = words.take('for')
        ? readTargets(words.until([...keywords, ...GIVEN_WORDS], 1), context)
        : [];
      const level = words.take('level') && words.number('the spell’s level');
      const modifier = words.take('modifier') && words.number('a modifier such as -10');
      return action(rollTable.intent({ table, target, level, modifier }), takeAllGiven(words));
    },
  },
];
