import type { System } from '../system';
import { beginFight, delayTurn, endFight, joinFight, leaveFight, nextTurn, stepIn } from './actions';
import { commands } from './commands';
import { CombatantLeft, FightBegan, InitiativeSet, SteppedIn, TurnBegan, TurnDelayed } from './events';

/** Initiative, on the same clock as everything else. */
export const combat: System = {
  name: 'Fights',
  events: [FightBegan, InitiativeSet, TurnBegan, TurnDelayed, SteppedIn, CombatantLeft],
  actions: [beginFight, endFight, joinFight, nextTurn, delayTurn, stepIn, leaveFight],
  commands,
};
