import { SpellLevel } from '../../campaign/book';
import { RollTable } from '../../campaign/roll-table';
import { nameOfTarget, Target } from '../../campaign/target';
import { Name, Whole } from '../../log/entry';
import { lazily } from '../../remembering';
import { capitalised, folded, plural } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import { TableAttached, TableDefined, TableRemoved, TableRenamed } from './events';
import { rollOn } from './rolling';
import { characterLevel } from './row-effect';
import { tableNamed } from './tables';

/** Adds a table to this campaign, or changes one for it alone. `was` is the name that it had before. */
export const defineTable = defineAction(
  'table',
  { table: RollTable, was: Name.optional() },
  {
    topic: 'rule',
    label: ({ table }) => `the table ${table.name}`,
    headline: ({ table, was }) => [
      'The table ',
      { name: table.name },
      ` is ${was ? 'edited' : 'added'}, with ${plural(table.rows.length, 'row')}`,
    ],
    resolve(play, { table, was }) {
      const taken = tableNamed(play.before, play.rules, table.name);
      if (taken && folded(taken.name) !== folded(was ?? ''))
        return play.cannot(`There is already a table called ${taken.name}.`);
      const backwards = table.rows.find(({ low, high }) => low > high);
      if (backwards) return play.cannot(`The row ${backwards.low}–${backwards.high} runs backwards.`);
      if (was && was !== table.name) {
        play.emit(TableRemoved, { table: was });
        play.emit(TableRenamed, { from: was, to: table.name });
      }
      play.emit(TableDefined, { table });
    },
  },
);

/** One of ours goes back to how it was before it was edited. */
export const removeTable = defineAction(
  'remove-table',
  { table: Name },
  {
    topic: 'rule',
    label: ({ table }) => `removing ${table}`,
    headline: ({ table }) => ['The campaign’s own table ', { name: table }, ' is removed'],
    resolve(play, { table }) {
      if (!play.before.tables.some(({ name }) => name === table))
        play.cannot(`${capitalised(table)} is not one of this campaign’s own.`);
      play.emit(TableRemoved, { table });
    },
  },
);

/** `name` is what the use is called. Without a table, the usual one is back. */
export const attachTable = defineAction(
  'attach',
  { use: Name, name: Name, table: Name.optional(), caster: Ref.optional() },
  {
    topic: 'rule',
    label: ({ name }) => `the table for ${name}`,
    headline: ({ name, table, caster }, state) => [
      ...(caster ? [{ name: called(state, caster) }, `’s ${name}`] : [capitalised(name)]),
      ' are rolled on ',
      table ? { name: table } : 'the usual table',
    ],
    resolve(play, { use, table, caster }) {
      if (table && !tableNamed(play.before, play.rules, table))
        play.cannot(`There is no table called ${table}.`);
      if (!caster || play.caster(caster)) play.emit(TableAttached, { use, table, caster: caster?.id });
    },
  },
);

export const rollTable = defineAction(
  'roll',
  { table: Name, target: Target.optional(), level: SpellLevel.optional(), modifier: Whole.optional() },
  {
    topic: 'surge',
    label: ({ table }) => `the roll on ${table}`,
    headline: ({ table, target }, state) => [
      'A roll on ',
      { name: table },
      ...(target ? [' for ', { name: nameOfTarget(state, target) }] : []),
    ],
    resolve(play, { table: name, target, level = 1, modifier }) {
      const table = tableNamed(play.before, play.rules, name);
      if (!table) return play.cannot(`There is no table called ${name}.`);
      const who = target ?? { name: 'the caster' };
      const casterLevel = lazily(() => characterLevel(play, who));
      const finish = rollOn(play, {
        table,
        modifier,
        title: 'result',
        scene: { key: 'result', who, level, casterLevel, targets: [], area: false },
      });
      // With nobody named, the row is only read out.
      if (target) finish?.();
    },
  },
);
