import type { Campaign, Fight } from '../campaign/state';
import { nameOfTarget, targetKey, type Target } from '../campaign/target';
import { roundLength } from '../campaign/time';
import type { Veil } from './veil';

/** During a hidden turn the fight stands as it did in the last open one, even if a new round has begun. */
export function knownFight(state: Campaign, veil: Veil): { fight?: Fight; clock: number } {
  const { fight, clock } = state;
  const order = fight?.order.filter((combatant) => !veil.hides(combatant)) ?? [];
  if (!fight || order.length === 0) return { fight: undefined, clock };
  const now = fight.order.findIndex((combatant) => targetKey(combatant) === fight.turn);
  const latest = fight.order.slice(0, now + 1).findLast((combatant) => order.includes(combatant));
  const lastRound = !latest && clock - fight.startedAt >= roundLength(state);
  const acting = latest ?? order.at(lastRound ? -1 : 0);
  return {
    fight: { ...fight, order, turn: acting && targetKey(acting) },
    clock: lastRound ? clock - roundLength(state) : clock,
  };
}

/** The campaign without anything that the players do not know, so that what is derived from it cannot tell. */
export function knownState(state: Campaign, veil: Veil): Campaign {
  const renamed = <Named extends Target>(target: Named): Named => ({
    ...target,
    name: veil.reworded(nameOfTarget(state, target)),
  });
  const { fight, clock } = knownFight(state, veil);
  const creatures = Object.values(state.creatures).filter(({ id }) => !veil.hidden.has(id));
  const { number, title } = state.session;
  return {
    ...state,
    clock,
    session: { number, title: veil.isNamedIn(title) ? '' : title },
    creatures: Object.fromEntries(
      creatures.map((creature) => [
        creature.id,
        {
          ...renamed(creature),
          sources: creature.sources.filter((source) => !veil.isNamedInRules(source.class)),
        },
      ]),
    ),
    effects: state.effects
      .filter((effect) => !veil.hidesEffect(effect))
      .map((effect) => ({
        ...effect,
        targets: effect.targets.filter((target) => !veil.hides(target)).map(renamed),
        // How long another's spell will last is for the players to guess.
        endsAt: veil.party.has(effect.caster) ? effect.endsAt : undefined,
      })),
    conditions: state.conditions
      .filter((condition) => !veil.hidesCondition(condition))
      .map((condition) => ({ ...condition, target: renamed(condition.target) })),
    reminders: state.reminders
      .filter((reminder) => !veil.hidesReminder(reminder))
      .map((reminder) => ({ ...reminder, text: veil.reworded(reminder.text) })),
    zones: state.zones
      .filter(({ hidden, name }) => !hidden && !veil.isNamedIn(name))
      .map((zone) => ({ ...zone, inside: zone.inside.filter((target) => !veil.hides(target)).map(renamed) })),
    hiddenSurges: [],
    fight,
  };
}
