import { Affliction } from '../../campaign/condition';
import { defineEvent, eventsOf } from '../../campaign/event-kind';
import { isEffectOn, secrecyOf, timingFrom, type Campaign, type Condition } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target } from '../../campaign/target';
import { DAY, formatSpan, readSpan, secondsIn, type Calendar } from '../../campaign/time';
import { notation } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { Id, Name, Seconds } from '../../log/entry';
import { z } from '../../schema';
import { formatDuration, parseDuration } from '../../spells/duration';
import { abilityChange, Imposed, TIME_UNITS } from '../../spells/spell';
import { namesPhrase } from '../../words/phrase';
import { defineAction, type DataOf } from '../action-kind';
import { asStored } from '../stored';
import { DurationRolled, afterText } from './effects';

/** The conditions under which nobody can cast. */
export const STOPS_CASTING = [
  ...['asleep', 'cowering', 'dazed', 'dead', 'dying', 'fascinated', 'helpless', 'nauseated', 'panicked'],
  ...['paralyzed', 'petrified', 'stunned', 'tumbling', 'unable to cast', 'unconscious'],
];

/** Offered for completion. Any other word works too. */
export const CONDITIONS = [
  ...STOPS_CASTING,
  ...['blinded', 'confused', 'dazzled', 'deafened', 'entangled', 'frightened', 'grappled', 'invisible'],
  ...['pinned', 'prone', 'shaken', 'sickened', 'silenced', 'slowed', 'staggered'],
].sort();

const fields = { ...Imposed.shape, seconds: Seconds.min(1).optional() };

/** The points that a fading condition takes today. */
export const pointsSapped = ({ clock }: Campaign, { endsAt = clock }: Condition): number =>
  Math.max(1, Math.ceil((endsAt - clock) / DAY));

export const asItStands = (state: Campaign, condition: Condition): Condition =>
  condition.fades && condition.change
    ? {
        ...condition,
        ...abilityChange(condition.change.ability, -pointsSapped(state, condition)),
        about: `${condition.name}: a point comes back each day.`,
      }
    : condition;

/** Her own conditions, and those of the running spells on her. The same one from two spells counts once. */
export function conditionsOn(state: Campaign, target: Target): (Condition & { spell?: string })[] {
  const own = state.conditions
    .filter((condition) => isSameTarget(condition.target, target))
    .map((condition) => asItStands(state, condition));
  const imposed = state.effects.filter((effect) => effect.imposes && isEffectOn(effect, target));
  if (imposed.length === 0) return own;
  const byName = new Map(
    imposed.map(({ id, name: spell, endsAt, imposes = { name: '' } }) => [
      imposes.name,
      { id, target, spell, endsAt, ...imposes },
    ]),
  );
  return [...own, ...byName.values()];
}

/** Less than what separates any two combatants. */
const JUST_AFTER = 2 ** -40;

/** With `through`, it ends after the turn in which it runs out, not before. */
export const ConditionGained = defineEvent(
  'ConditionGained',
  {
    condition: Id,
    target: Target,
    ...Affliction.shape,
    seconds: fields.seconds,
    through: z.literal(true).optional(),
  },
  {
    evolve(state, event) {
      const { condition: id, target, name, change, about, bleeds, temporaryHp, wound } = event;
      const timing = timingFrom(state, event.seconds);
      if (event.through && timing.place !== undefined) timing.place -= JUST_AFTER;
      const affliction = asStored({ name, change, about, bleeds, temporaryHp, wound });
      state.conditions.push({
        id,
        target: copyOfTarget(target),
        ...affliction,
        ...timing,
        ...secrecyOf(event),
      });
    },
  },
);

const verbFor = (changesAbility: unknown, several: boolean): string =>
  changesAbility ? (several ? 'have' : 'has') : several ? 'are' : 'is';

/** She has it, rather than is it: a penalty, a wound, temporary hit points. */
const isHad = ({ name, wound, fades }: Condition): boolean =>
  wound !== undefined || fades === true || /^[−+\d]/.test(name);

/** It takes with it any condition whose id extends its own. `after` is how far into the entry it ended, and is left out when that was by hand. */
export const ConditionEnded = defineEvent(
  'ConditionEnded',
  { condition: Id, caster: Id.optional(), after: Seconds.optional() },
  {
    evolve(state, { condition }) {
      state.conditions = state.conditions.filter(
        ({ id }) => id !== condition && !id.startsWith(`${condition}.`),
      );
    },
    tell({ condition, after }, state) {
      const ended = state.conditions.find(({ id }) => id === condition);
      if (!ended || after === undefined) return undefined;
      return [
        `${afterText(after, state)}${nameOfTarget(state, ended.target)} ${isHad(ended) ? 'no longer has' : 'is no longer'} ${ended.name}`,
      ];
    },
  },
);

/** Dice that add to `seconds`. Skipped, the condition lasts until it is ended. */
const Rolled = z.object({
  count: z.int().min(1).max(LIMITS.dice),
  sides: z.int().min(2).max(LIMITS.sides),
  unit: z.enum(TIME_UNITS),
});

export const giveCondition = defineAction(
  'condition',
  { targets: z.array(Target).min(1).max(LIMITS.targets), ...fields, rolled: Rolled.optional() },
  {
    topic: 'condition',
    label: ({ name }) => name,
    headline({ targets, name, change }, state, entry) {
      const seconds = eventsOf(ConditionGained, entry.events)[0]?.seconds;
      const names = namesPhrase(targets.map((target) => nameOfTarget(state, target)));
      return [
        ...names,
        ` ${verbFor(change, targets.length > 1)} ${name}${seconds ? ` for ${formatSpan(seconds, state)}` : ''}`,
      ];
    },
    resolve(play, { targets, name, change, rolled, seconds: fixed }) {
      let seconds = fixed;
      if (rolled) {
        const [label, dice] = [`Duration in ${rolled.unit}s`, { count: rolled.count, sides: rolled.sides }];
        const roll = play.outcome(
          'duration/dice',
          label,
          play.roll({ key: 'duration/dice', label, dice, bonus: 0 })?.total,
        );
        if (roll) play.emit(DurationRolled, { key: 'duration/dice', dice: notation(dice), roll });
        seconds = roll
          ? Math.min(LIMITS.seconds, roll * secondsIn(rolled.unit, play.before) + (fixed ?? 0))
          : undefined;
      }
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

type Lasting = Pick<DataOf<typeof giveCondition>, 'seconds' | 'rolled'>;

/** Reads "10 min" or "1d4+1 rounds". */
export function readLasting(text: string, calendar: Calendar): Lasting | undefined {
  const seconds = readSpan(text, calendar);
  if (seconds !== undefined) return { seconds };
  const duration = parseDuration(text);
  if (duration?.kind !== 'timed' || !duration.dice || duration.dice.times || duration.amount.per)
    return undefined;
  const { unit, dice, amount } = duration;
  return { rolled: { ...dice, unit }, seconds: (amount.base ?? 0) * secondsIn(unit, calendar) || undefined };
}

export function writeLasting({ seconds, rolled }: Lasting, calendar: Calendar): string {
  if (!rolled) return seconds ? formatSpan(seconds, calendar) : '';
  const { unit, ...dice } = rolled;
  return formatDuration({
    kind: 'timed',
    unit,
    dice,
    amount: { base: (seconds ?? 0) / secondsIn(unit, calendar) || undefined },
  });
}

export const endCondition = defineAction(
  'end-condition',
  { condition: Id, target: Target, name: Name },
  {
    topic: 'condition',
    label: ({ name }) => `end of ${name}`,
    headline({ condition, target, name }, state) {
      const ending = state.conditions.find(({ id }) => id === condition);
      const told = ending?.wound
        ? ` is healed of ${name}`
        : ending && isHad(ending)
          ? ` no longer has ${name}`
          : `: no longer ${name}`;
      return [{ name: nameOfTarget(state, target) }, told];
    },
    resolve(play, { condition, target, name }) {
      const ending = play.before.conditions.find(({ id }) => id === condition);
      if (!ending) return play.cannot(`${target.name} is not ${name}.`);
      play.emit(ConditionEnded, { condition, caster: target.id, ...secrecyOf(ending) });
    },
  },
);
