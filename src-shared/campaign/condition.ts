import { Count, Text } from '../log/entry';
import { z } from '../schema';
import { Imposed } from '../spells/spell';
import { ABILITIES } from './classes';

export const SEVERITIES = ['mild', 'moderate', 'serious'] as const;
export const WOUND_KINDS = [
  'fire',
  'cold',
  'acid',
  'lightning',
  'sonic',
  'force',
  'negative energy',
] as const;

/** What a condition is, apart from whom it is on and for how long. */
export const Affliction = z.object({
  ...Imposed.shape,
  about: Text.optional(),
  /** What it takes every round: a point of an ability, or hit points. */
  bleeds: z.enum([...ABILITIES, 'hp']).optional(),
  temporaryHp: Count.optional(),
  /** `damage` is what the hit dealt, when that was rolled. */
  wound: z
    .object({ kind: z.enum(WOUND_KINDS), severity: z.enum(SEVERITIES), damage: z.int().min(0).optional() })
    .optional(),
});
export type Affliction = z.infer<typeof Affliction>;
