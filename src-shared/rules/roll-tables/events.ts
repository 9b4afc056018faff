import { defineEvent } from '../../campaign/event-kind';
import { RollTable } from '../../campaign/roll-table';
import { Id, Name, Text } from '../../log/entry';
import { z } from '../../schema';
import type { Phrase } from '../../words/phrase';
import { folded, signed } from '../../words/english';

/** It replaces any table of the same name. */
export const TableDefined = defineEvent(
  'TableDefined',
  { table: RollTable },
  {
    // A stored table is never changed in place, so it can be shared with the event.
    evolve(state, { table }) {
      state.tables = [...state.tables.filter(({ name }) => folded(name) !== folded(table.name)), table];
    },
  },
);

export const TableRemoved = defineEvent(
  'TableRemoved',
  { table: Name },
  {
    evolve(state, { table }) {
      state.tables = state.tables.filter(({ name }) => name !== table);
    },
  },
);

/** Whatever used the table under its old name follows it. */
export const TableRenamed = defineEvent(
  'TableRenamed',
  { from: Name, to: Name },
  {
    evolve(state, { from, to }) {
      for (const [place, name] of Object.entries(state.attached))
        if (name === from) state.attached[place] = to;
      for (const zone of state.zones) if (zone.table === from) zone.table = to;
    },
  },
);

export const attachmentKey = (use: string, caster?: string): string => `${use}/${caster ?? 'everyone'}`;

/** Without a table, the usual one is back. */
export const TableAttached = defineEvent(
  'TableAttached',
  { use: Name, caster: Id.optional(), table: Name.optional() },
  {
    evolve({ attached }, { use, caster, table }) {
      if (table) attached[attachmentKey(use, caster)] = table;
      else Reflect.deleteProperty(attached, attachmentKey(use, caster));
    },
  },
);

/** The fields of any event that records a roll on a table. */
export const rowFields = {
  key: z.string(),
  caster: Id.optional(),
  /** What the roll is called: "surge", "fumble". */
  title: z.string(),
  /** Left out when the GM chose the result. */
  roll: z.int().optional(),
  modifier: z.int(),
  result: z.int(),
  text: z.string(),
  /** Only the GM can tell what comes of it. */
  narrated: z.literal(true).optional(),
  /** Why it does not apply. */
  unfit: z.string().optional(),
};
export type RowFields = z.infer<z.ZodObject<typeof rowFields>>;

export function tellRow({ key, title, roll, modifier, result, text, narrated, unfit }: RowFields): Phrase {
  const read: Phrase =
    roll === undefined
      ? [`${result}, by ruling`]
      : [{ die: key, shows: roll }, modifier ? ` ${signed(modifier)}, so ${result}` : ''];
  const aside = unfit ? ` (does not apply: ${unfit})` : narrated ? ' (told by the GM)' : '';
  return [`${title} `, ...read, `: ${text.replace(/\.$/, '')}${aside}`];
}

export const RowRolled = defineEvent('RowRolled', rowFields, { tell: tellRow });

export const RowDiceRolled = defineEvent(
  'RowDiceRolled',
  {
    key: z.string(),
    label: z.string(),
    dice: z.string(),
    roll: z.int().optional(),
    total: z.int(),
    times: z.int().optional(),
  },
  {
    tell({ key, label, dice, roll, total, times }) {
      const multiplied = times ? `, times ${times} is ${total * times}` : '';
      if (roll === undefined) return [`${label}: ${total}, by ruling${multiplied}`];
      const named = label.startsWith(dice) ? '' : ` (${dice})`;
      return [
        `${label}: `,
        { die: key, shows: roll },
        (roll === total ? named : ` ${signed(total - roll)}, so ${total}`) + multiplied,
      ];
    },
  },
);

/** The GM's own words for what happened. */
export const Narrated = defineEvent('Narrated', { text: Text }, { tell: ({ text }) => [text] });
