import { ABILITY_NAMES, abilityModifier, type Ability } from '../../campaign/classes';
import type { Campaign, Creature } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { conditionsOn } from '../table/conditions';

/** To Strength and Dexterity. Exhaustion's replaces fatigue's. */
export const FATIGUE_PENALTY = { fresh: 0, fatigued: -2, exhausted: -6 } as const;

/** A score that was never entered counts as 10. */
export const scoreOf = (caster: Creature, ability: Ability): number => caster.abilities[ability] ?? 10;

function changesTo(state: Campaign, caster: Creature, ability: Ability): { name: string; amount: number }[] {
  const changes = conditionsOn(state, caster).flatMap(({ name, change }) =>
    change?.ability === ability ? [{ name, amount: change.amount }] : [],
  );
  const tired = caster.fatigue !== 'fresh' && (ability === 'str' || ability === 'dex');
  return tired ? [...changes, { name: caster.fatigue, amount: FATIGUE_PENALTY[caster.fatigue] }] : changes;
}

/** With penalties and bonuses, which never take it below 1. */
export const presentScoreOf = (state: Campaign, caster: Creature, ability: Ability): number =>
  Math.max(
    1,
    changesTo(state, caster, ability).reduce((total, { amount }) => total + amount, scoreOf(caster, ability)),
  );

/** The ability's modifier, and what penalties and bonuses to the score do to it. */
export function abilityTerms(state: Campaign, caster: Creature, ability: Ability): Term[] {
  const score = scoreOf(caster, ability);
  const base = { label: `${ABILITY_NAMES[ability]} ${score}`, amount: abilityModifier(score) };
  const causes = changesTo(state, caster, ability).map(({ name }) => name);
  if (causes.length === 0) return [base];
  const now = presentScoreOf(state, caster, ability);
  return [base, { label: `Now ${now} (${causes.join(', ')})`, amount: abilityModifier(now) - base.amount }];
}
