import { ABILITY_NAMES, abilityModifier, type Ability } from '../../campaign/classes';
import type { Campaign, Creature } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { conditionsOn } from '../table/conditions';

/** To Strength and Dexterity. Exhaustion's replaces fatigue's. */
export const FATIGUE_PENALTY = { fresh: 0, fatigued: -2, exhausted: -6 } as const;

/** A score that was never entered counts as 10. */
export const scoreOf = (caster: Creature, ability: Ability): number => caster.abilities[ability] ?? 10;

/** The ability's modifier, and what penalties and bonuses to the score do to it. They never take a score below 1. */
export function abilityTerms(state: Campaign, caster: Creature, ability: Ability): Term[] {
  const score = scoreOf(caster, ability);
  const base = { label: `${ABILITY_NAMES[ability]} ${score}`, amount: abilityModifier(score) };
  const changes = conditionsOn(state, caster).flatMap(({ name, change }) =>
    change?.ability === ability ? [{ name, ...change }] : [],
  );
  if (caster.fatigue !== 'fresh' && (ability === 'str' || ability === 'dex')) {
    changes.push({ name: caster.fatigue, ability, amount: FATIGUE_PENALTY[caster.fatigue] });
  }
  if (changes.length === 0) return [base];
  const now = Math.max(
    1,
    changes.reduce((total, { amount }) => total + amount, score),
  );
  return [
    base,
    {
      label: `Now ${now} (${changes.map(({ name }) => name).join(', ')})`,
      amount: abilityModifier(now) - base.amount,
    },
  ];
}
