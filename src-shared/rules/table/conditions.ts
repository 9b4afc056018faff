import { ABILITIES, type Ability } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { timingFrom, type Campaign, type Condition } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target } from '../../campaign/target';
import { formatSpan } from '../../campaign/time';
import { LIMITS } from '../../limits';
import { Id, Name, Seconds, Whole } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, signed } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { defineAction } from '../action-kind';
import { afterText } from './effects';

/** The conditions under which nobody can cast. */
export const STOPS_CASTING = [
  ...['asleep', 'cowering', 'dazed', 'dead', 'dying', 'fascinated', 'helpless', 'nauseated', 'panicked'],
  ...['paralyzed', 'petrified', 'stunned', 'unconscious'],
];

/** Offered for completion. Any other word works too. */
export const CONDITIONS = [
  ...STOPS_CASTING,
  ...['blinded', 'confused', 'dazzled', 'deafened', 'entangled', 'frightened', 'grappled', 'invisible'],
  ...['pinned', 'prone', 'shaken', 'sickened', 'silenced', 'slowed', 'staggered'],
].sort();

const Change = z.object({ ability: z.enum(ABILITIES), amount: Whole });
const fields = { name: Name, change: Change.optional(), seconds: Seconds.min(1).optional() };

export const changeName = (ability: Ability, amount: number): string =>
  `${signed(amount)} ${capitalised(ability)}`;

export const conditionsOn = (state: Campaign, target: Target): Condition[] =>
  state.conditions.filter((condition) => isSameTarget(condition.target, target));

export const ConditionGained = defineEvent(
  'ConditionGained',
  { condition: Id, target: Target, ...fields },
  {
    evolve(state, { condition: id, target, name, change, seconds }) {
      state.conditions.push({
        id,
        target: copyOfTarget(target),
        name,
        ...(change && { change: { ...change } }),
        ...timingFrom(state, seconds),
      });
    },
  },
);

const verbFor = (changesAbility: unknown, several: boolean): string =>
  changesAbility ? (several ? 'have' : 'has') : several ? 'are' : 'is';

/** `after` is how far into the entry it ran out, and is left out when it was ended by hand. */
export const ConditionEnded = defineEvent(
  'ConditionEnded',
  { condition: Id, caster: Id.optional(), after: Seconds.optional() },
  {
    evolve(state, { condition }) {
      state.conditions = state.conditions.filter(({ id }) => id !== condition);
    },
    tell({ condition, after }, state) {
      const ended = state.conditions.find(({ id }) => id === condition);
      if (!ended || after === undefined) return undefined;
      return [
        `${afterText(after)}${nameOfTarget(state, ended.target)} ${ended.change ? 'no longer has' : 'is no longer'} ${ended.name}`,
      ];
    },
  },
);

export const giveCondition = defineAction(
  'condition',
  { targets: z.array(Target).min(1).max(LIMITS.targets), ...fields },
  {
    topic: 'condition',
    label: ({ name }) => name,
    headline: ({ targets, name, change, seconds }, state) => [
      ...namesPhrase(targets.map((target) => nameOfTarget(state, target))),
      ` ${verbFor(change, targets.length > 1)} ${name}${seconds ? ` for ${formatSpan(seconds)}` : ''}`,
    ],
    resolve(play, { targets, name, change, seconds }) {
      for (const [index, target] of targets.entries()) {
        play.emit(ConditionGained, {
          condition: play.idFor(`condition${index}`),
          target,
          name,
          change,
          seconds,
        });
      }
    },
  },
);

export const endCondition = defineAction(
  'end-condition',
  { condition: Id, target: Target, name: Name },
  {
    topic: 'condition',
    label: ({ name }) => `end of ${name}`,
    headline: ({ target, name }, state) => [{ name: nameOfTarget(state, target) }, `: no longer ${name}`],
    resolve(play, { condition, target, name }) {
      if (!play.before.conditions.some(({ id }) => id === condition))
        play.cannot(`${target.name} is not ${name}.`);
      play.emit(ConditionEnded, { condition, caster: target.id });
    },
  },
);
