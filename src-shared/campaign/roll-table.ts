import { LIMITS } from '../limits';
import { Name, Text } from '../log/entry';
import { z } from '../schema';

const Result = z.int().min(0).max(1_000_000);

export const Row = z.object({
  low: Result,
  high: Result,
  text: Text,
  /** The id of the built-in effect that does the row's work. Without one, the GM narrates it. */
  effect: Name.optional(),
  /** The name of another table, which is rolled on next. */
  table: Name.optional(),
});
export type Row = z.infer<typeof Row>;

/** A table to roll on. A campaign knows it by its name, in any letter case. */
export const RollTable = z.object({
  name: Name,
  dice: z.object({ count: z.int().min(1).max(LIMITS.dice), sides: z.int().min(1).max(LIMITS.tableRows) }),
  rows: z.array(Row).min(1).max(LIMITS.tableRows),
});
export type RollTable = z.infer<typeof RollTable>;
