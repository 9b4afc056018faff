import { MetamagicFeat, SpellLevel } from '../../campaign/book';
import { Target } from '../../campaign/target';
import { LIMITS } from '../../limits';
import { Count, Id, Seconds, Whole } from '../../log/entry';
import { z } from '../../schema';
import { Amount, Duration, Spell } from '../../spells/spell';
import { Ref } from '../action-kind';
import { CAUSES } from './distractions';
import { shapedName, type Shaped } from './metamagic';

export const castFields = {
  caster: Ref,
  book: Id,
  /** A copy, so that a later edit of the spell leaves this cast as it was. */
  spell: Spell,
  /** The spell was typed in on the spot, and the campaign should remember it. */
  improvised: z.literal(true).optional(),
  targets: z.array(Target).max(LIMITS.targets),
  metamagic: z.array(MetamagicFeat).max(12).optional(),
  heighten: SpellLevel.optional(),
  distraction: z.object({ cause: z.enum(CAUSES), amount: Whole.optional() }).optional(),

  /** The spell resistance of every target, to be remembered. */
  resistance: Count.optional(),
  /** The one running spell that a dispel is aimed at. */
  against: z.object({ effect: Id, name: z.string() }).optional(),
  counter: z.object({ caster: Ref, book: Id, spell: Spell }).optional(),
  /** It was cast this long before now. */
  ago: Seconds.optional(),

  /** A higher slot than the spell needs. */
  slot: SpellLevel.optional(),
  overcast: Count.max(LIMITS.classLevel).optional(),
  augment: Count.max(LIMITS.classLevel).optional(),
  /** Overrides the campaign's flag on the spell. */
  draining: z.boolean().optional(),

  overclock: z.enum(['casterLevel', 'saveDc']).optional(),
  /** A feat, or the level to heighten it to, that is tried for free. */
  boost: z.union([MetamagicFeat, SpellLevel]).optional(),
  /** She calls up the 4d6 surge. */
  wild: z.literal(true).optional(),
  /** The GM's say over the d% surge. */
  surge: z.enum(['forced', 'waived']).optional(),
  surgeModifier: Whole.optional(),
  hiddenSurge: z.literal(true).optional(),
  /** In feet, to where it is aimed. */
  distance: z.int().min(0).max(1_000_000).optional(),
  /** Its healing is aimed at a wound. */
  mending: z.literal(true).optional(),

  // Set by hand for this cast alone.
  level: SpellLevel.optional(),
  duration: Duration.optional(),
  amount: Amount.optional(),
  cost: Count.optional(),
  casterLevelChange: Whole.min(-LIMITS.classLevel).max(LIMITS.classLevel).optional(),
  saveDcChange: Whole.optional(),
};
export type CastIntent = z.infer<z.ZodObject<typeof castFields>>;

export const castName = (intent: CastIntent): string => shapedName(intent.spell.name, intent);

export const durationOf = ({ duration, spell }: CastIntent): Duration => duration ?? spell.duration;

/** Its shape if the boost works. */
export function withBoost({ metamagic = [], heighten, boost }: CastIntent): Shaped {
  return typeof boost === 'object'
    ? { metamagic: [...metamagic, boost], heighten }
    : { metamagic, heighten: boost ?? heighten };
}
