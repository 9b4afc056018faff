import { ABILITIES } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { secrecyOf } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target } from '../../campaign/target';
import { DAY } from '../../campaign/time';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';

/** Takes points from a score that come back at one a day. They add up under one `name`, such as "Constitution damage". */
export const AbilitySapped = defineEvent(
  'AbilitySapped',
  { condition: Id, target: Target, name: Name, ability: z.enum(ABILITIES), amount: z.int() },
  {
    evolve(state, event) {
      const { condition: id, target, name, ability, amount } = event;
      const earlier = state.conditions.find(
        (each) => each.fades && each.name === name && isSameTarget(each.target, target),
      );
      if (earlier) earlier.endsAt = (earlier.endsAt ?? state.clock) + amount * DAY;
      else if (amount > 0) {
        const [change, endsAt] = [{ ability, amount: -1 }, state.clock + amount * DAY];
        state.conditions.push({
          id,
          target: copyOfTarget(target),
          name,
          change,
          fades: true,
          endsAt,
          ...secrecyOf(event),
        });
      }
    },
    tell: ({ target, name, amount }, state) => [
      `${nameOfTarget(state, target)} ${amount < 0 ? `sheds ${-amount}` : `takes ${amount}`} ${name}`,
    ],
  },
);
