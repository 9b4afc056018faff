import { Count, Id, Name, Whole } from '../../log/entry';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { Duration, Spell } from '../../spells/spell';
import { Ref } from '../action-kind';
import { CAUSES } from './distractions';
import { METAMAGIC, METAMAGIC_IDS } from './metamagic';

/** A tracked creature, or just a name. */
const Target = z.object({ name: Name, id: Id.optional() });
export type Target = z.infer<typeof Target>;

const SpellLevel = z.int().min(0).max(LIMITS.spellLevel);

export const castFields = {
  caster: Ref,
  book: Id,
  /** A copy, so that a later edit of the spell leaves this cast as it was. */
  spell: Spell,
  /** The spell was typed in on the spot, and the campaign should remember it. */
  improvised: z.literal(true).optional(),
  targets: z.array(Target).max(LIMITS.targets),
  metamagic: z.array(z.enum(METAMAGIC_IDS)).max(METAMAGIC_IDS.length).optional(),
  heighten: SpellLevel.optional(),
  distraction: z.object({ cause: z.enum(CAUSES), amount: Whole.optional() }).optional(),

  overcast: Count.max(LIMITS.classLevel).optional(),
  augment: Count.max(LIMITS.classLevel).optional(),
  /** Overrides the campaign's flag on the spell. */
  draining: z.boolean().optional(),

  // Set by hand for this cast alone.
  level: SpellLevel.optional(),
  duration: Duration.optional(),
  cost: Count.optional(),
  casterLevelChange: Whole.min(-LIMITS.classLevel).max(LIMITS.classLevel).optional(),
  saveDcChange: Whole.optional(),
};
export type CastIntent = z.infer<z.ZodObject<typeof castFields>>;

/** Such as "extended mage armor". */
export function castName({ spell, metamagic = [], heighten }: CastIntent): string {
  const adjectives = metamagic.map((feat) => METAMAGIC[feat].adjective);
  return [...(heighten === undefined ? [] : ['heightened']), ...adjectives, spell.name].join(' ');
}
