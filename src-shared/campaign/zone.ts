import { Name, Whole } from '../log/entry';
import { z } from '../schema';

/** A wild zone as the GM declares it. */
export const ZoneSpec = z.object({
  name: Name,
  /** In place of the usual surge table. */
  table: Name.optional(),
  modifier: Whole.optional(),
  /** It sets off the 4d6 surge instead of the d% one. */
  fourDice: z.literal(true).optional(),
  hidden: z.literal(true).optional(),
});
export type ZoneSpec = z.infer<typeof ZoneSpec>;
