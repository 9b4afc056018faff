import { ABILITY_NAMES, abilityModifier, type Ability } from '../../campaign/classes';
import type { Creature } from '../../campaign/state';
import type { Term } from '../../log/entry';

/** A score that was never entered counts as 10. */
export function abilityTerm(caster: Creature, ability: Ability): Term {
  const score = caster.abilities[ability] ?? 10;
  return { label: `${ABILITY_NAMES[ability]} ${score}`, amount: abilityModifier(score) };
}
