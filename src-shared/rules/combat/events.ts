import { defineEvent } from '../../campaign/event-kind';
import { currentCombatant, type Campaign, type Combatant } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target, targetKey } from '../../campaign/target';
import { z } from '../../schema';
import { signed } from '../../words/english';

/** What separates two combatants on the same count. */
const TIE = 1 / 1024;

export const combatantOf = (state: Campaign, target: Target): Combatant | undefined =>
  state.fight?.order.find((combatant) => isSameTarget(combatant, target));

function seat(state: Campaign, target: Target, count: number, place: number): void {
  const { fight } = state;
  if (!fight) return;
  const others = fight.order.filter((combatant) => !isSameTarget(combatant, target));
  fight.order = [...others, { ...copyOfTarget(target), count, place, delaying: false }].sort(
    (a, b) => b.place - a.place,
  );
}

export const FightBegan = defineEvent(
  'FightBegan',
  {},
  {
    evolve(state) {
      state.fight = { startedAt: state.clock, order: [] };
    },
  },
);

/** She goes after anyone who is already on that count. */
export const InitiativeSet = defineEvent(
  'InitiativeSet',
  { target: Target, count: z.int(), rolled: z.object({ key: z.string(), roll: z.int() }).optional() },
  {
    evolve(state, { target, count }) {
      const tied =
        state.fight?.order.filter((other) => other.count === count && !isSameTarget(other, target)) ?? [];
      seat(state, target, count, (tied.at(-1)?.place ?? count + 0.5) - TIE);
    },
    tell({ target, count, rolled }, state) {
      const who = `${nameOfTarget(state, target)} on ${count}`;
      return rolled
        ? [`${who}: `, { die: rolled.key, shows: rolled.roll }, ` ${signed(count - rolled.roll)}`]
        : [who];
    },
  },
);

export const TurnBegan = defineEvent(
  'TurnBegan',
  { target: Target },
  {
    evolve(state, { target }) {
      const combatant = combatantOf(state, target);
      if (!state.fight || !combatant) return;
      state.fight.turn = targetKey(target);
      combatant.delaying = false;
    },
  },
);

export const TurnDelayed = defineEvent(
  'TurnDelayed',
  { target: Target },
  {
    evolve(state, { target }) {
      const combatant = combatantOf(state, target);
      if (combatant) combatant.delaying = true;
    },
  },
);

/** From now on she goes just before the combatant whose turn it was. */
export const SteppedIn = defineEvent(
  'SteppedIn',
  { target: Target },
  {
    evolve(state, { target }) {
      const current = currentCombatant(state);
      if (!current) return;
      const above = state.fight?.order.findLast(
        (other) => other.place > current.place && !isSameTarget(other, target),
      );
      seat(
        state,
        target,
        current.count,
        (current.place + Math.min(above?.place ?? Infinity, current.place + TIE)) / 2,
      );
    },
  },
);

export const CombatantLeft = defineEvent(
  'CombatantLeft',
  { target: Target },
  {
    evolve({ fight }, { target }) {
      if (fight) fight.order = fight.order.filter((combatant) => !isSameTarget(combatant, target));
    },
  },
);
