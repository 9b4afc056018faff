import { ABILITIES, type Ability } from '../campaign/classes';
import { LIMITS } from '../limits';
import { z } from '../schema';
import { capitalised, signed } from '../words/english';

export const SCHOOLS = [
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
] as const;

export const DISCIPLINES = [
  'clairsentience',
  'metacreativity',
  'psychokinesis',
  'psychometabolism',
  'psychoportation',
  'telepathy',
] as const;

export const SAVES = ['fortitude', 'reflex', 'will'] as const;
export type Save = (typeof SAVES)[number];

const words = z.string().min(1).max(200);
const count = z.int().min(0).max(1_000_000);
const sides = z.int().min(2).max(LIMITS.sides);

/** A number that grows with caster level: `base`, plus `per` for each `every` levels beyond `after`. */
const Scaled = z.object({
  base: z.int().min(-LIMITS.number).max(1_000_000).optional(),
  per: count.optional(),
  every: count.min(1).optional(),
  after: count.optional(),
  min: count.optional(),
  max: count.optional(),
});
export type Scaled = z.infer<typeof Scaled>;

export function atLevel(scaled: Scaled, casterLevel: number): number {
  const { base = 0, per = 0, every = 1, after = 0, min = -Infinity, max = Infinity } = scaled;
  const steps = Math.floor(Math.max(0, casterLevel - after) / every);
  return Math.min(max, Math.max(min, base + per * steps));
}

export const TIME_UNITS = ['second', 'round', 'minute', 'hour', 'day', 'week'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

export const Duration = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('instantaneous') }),
  z.object({ kind: z.literal('permanent') }),
  /** Runs until the GM ends it: concentration, or until discharged. */
  z.object({ kind: z.literal('open'), until: z.enum(['concentration', 'discharged', 'ended']) }),
  /** Cannot be computed, so the cast asks. */
  z.object({ kind: z.literal('unknown') }),
  /** `amount` plus `dice` of `unit`. It may end sooner, as `unless` says. */
  z.object({
    kind: z.literal('timed'),
    unit: z.enum(TIME_UNITS),
    amount: Scaled,
    dice: z
      .object({ count: count.min(1).max(LIMITS.dice), sides, times: count.min(1).optional() })
      .optional(),
    unless: z.enum(['concentration', 'discharged']).optional(),
  }),
]);
export type Duration = z.infer<typeof Duration>;

const Range = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['personal', 'touch', 'close', 'medium', 'long', 'unlimited', 'special']) }),
  z.object({ kind: z.enum(['feet', 'miles']), amount: Scaled }),
]);
export type Range = z.infer<typeof Range>;

/** Damage or healing: `count` dice of `sides` plus `bonus`, once for each of `times` missiles or rays. */
export const Amount = z.object({
  kind: z.enum(['damage', 'healing', 'effect']),
  /** For an `effect`, what the dice count, such as negative levels. */
  energy: words.optional(),
  dice: z.object({ count: Scaled, sides }).optional(),
  bonus: Scaled.optional(),
  times: Scaled.optional(),
  /** The power points of augmenting that buy one more die. */
  pointsPerDie: count.min(1).optional(),
});
export type Amount = z.infer<typeof Amount>;

/** A condition, or a change to an ability score. */
export const Imposed = z.object({
  name: z.string().min(1).max(LIMITS.nameLength),
  change: z
    .object({ ability: z.enum(ABILITIES), amount: z.int().min(-LIMITS.number).max(LIMITS.number) })
    .optional(),
});
export type Imposed = z.infer<typeof Imposed>;

export const abilityChange = (ability: Ability, amount: number): Imposed => ({
  name: `${signed(amount)} ${capitalised(ability)}`,
  change: { ability, amount },
});

/** A spell's or psionic power's mechanics. One typed in at the table has only a name, a level and a duration. */
export const Spell = z.object({
  name: z.string().min(1).max(LIMITS.nameLength),
  /** By class list, such as `wizard` or `psychic warrior`. The list `any` is on every class's list. */
  levels: z.record(words, z.int().min(0).max(LIMITS.spellLevel)),
  duration: Duration,
  dismissible: z.boolean().optional(),
  school: z.enum([...SCHOOLS, 'universal', ...DISCIPLINES]).optional(),
  descriptors: z.array(words).max(20).optional(),
  components: z.array(z.enum(['V', 'S', 'M', 'F', 'DF', 'M/DF', 'F/DF', 'XP'])).optional(),
  /** One standard action when left out. */
  castingTime: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.enum(['free', 'swift', 'immediate', 'special']) }),
      z.object({ kind: z.literal('timed'), unit: z.enum(TIME_UNITS), amount: count.min(1) }),
    ])
    .optional(),
  range: Range.optional(),
  aim: z.object({ kind: z.enum(['self', 'targets', 'area', 'effect']), text: words.optional() }).optional(),
  save: z
    .object({
      /** `varies` where the caster's choice decides which save applies. */
      type: z.enum([...SAVES, 'varies']),
      effect: z.enum(['negates', 'half', 'partial', 'disbelief', 'special']),
      harmless: z.boolean().optional(),
    })
    .optional(),
  resistance: z.enum(['yes', 'harmless']).optional(),
  attack: z.enum(['melee', 'ranged']).optional(),
  amount: Amount.optional(),
  /** What a partial save leaves of the damage, if not all of it. */
  whenSaved: z.union([z.literal('half'), Amount]).optional(),
  /** The power points of augmenting that raise the save DC by one. */
  pointsPerDc: count.min(1).optional(),
  /** Targets after the first take half the damage, or save against a DC that is 2 lower. */
  secondary: z.enum(['half', 'easier']).optional(),
  /** Works as dispel magic does. It is the most that 3.5 lets caster level add; 20 makes it the greater spell. */
  dispels: count.optional(),
  /** What its targets are under while it runs. */
  imposes: Imposed.optional(),
  /** Works as restoration or lesser restoration does. */
  restores: z.enum(['full', 'lesser']).optional(),
});
export type Spell = z.infer<typeof Spell>;
