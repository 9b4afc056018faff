import { LIMITS } from '../limits';
import { Name } from '../log/entry';
import { z } from '../schema';

/** A percentage, exact to a hundredth. */
export const Percent = z.number().min(0).max(LIMITS.number).multipleOf(0.01);

export const UPGRADE_UNITS = ['missile', 'die', 'point', 'load', 'hour', 'person', 'percent'] as const;
export type UpgradeUnit = (typeof UPGRADE_UNITS)[number];

/** A spell of the Magic Rating system. */
export const RatedSpell = z.object({
  name: Name,
  penalty: Percent,
  range: Name.optional(),
  /** As it is written: "6 turns". "ask" is asked for once, and "varies" at every cast. */
  lasts: Name,
  /** The spell that it is the reverse of, and is studied as. */
  reverses: Name.optional(),
  /** `rate` buys one more `unit`. `most` is the greatest penalty that the spell can come to. */
  upgrade: z.object({ unit: z.enum(UPGRADE_UNITS), rate: Percent, most: Percent.optional() }).optional(),
  /** It takes the penalty of a spell that is bound into it. */
  binds: z.literal(true).optional(),
  /** The damage of each missile, die or point. */
  deals: z
    .object({
      count: z.int().min(0).max(LIMITS.dice),
      sides: z.int().min(2).max(LIMITS.sides),
      bonus: z.int().min(0).max(LIMITS.number),
    })
    .optional(),
  save: z
    .object({ effect: z.enum(['negates', 'half']), bonus: z.int().optional(), against: Name.optional() })
    .optional(),
  imposes: Name.optional(),
  /** It ends the running spells with this word in their name. "*" is all of them. `checked` when a higher caster's may hold. */
  ends: z.object({ named: Name, checked: z.literal(true).optional() }).optional(),
});
export type RatedSpell = z.infer<typeof RatedSpell>;

/** What a caster on a Magic Rating keeps track of. Times are clock readings. */
export interface Study {
  /** Empty until the GM enters a spellbook; until then she has every spell. */
  spellbook: string[];
  /** When she last studied all that she has, and any spell that she has studied since. */
  allStudied: number;
  studied: { spell: string; at: number }[];
  /** What she has attempted in the round that began at `at`. */
  strain: { at: number; name: string; cost: number; effect?: string }[];
  fuel?: { amount: number; until: number };
}

export const freshStudy = (clock: number, spellbook: readonly string[] = []): Study => ({
  spellbook: [...spellbook],
  allStudied: clock,
  studied: [],
  strain: [],
});
