import { defineEvent } from '../../campaign/event-kind';
import { timeOf, type Effect } from '../../campaign/state';
import { formatSpan, formatTime, HOUR } from '../../campaign/time';
import { Id, Seconds } from '../../log/entry';
import { z } from '../../schema';
import { namesPhrase } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import { SpellEnded } from './effects';

export const FULL_REST = 8 * HOUR;

export const TimePassed = defineEvent(
  'TimePassed',
  { seconds: Seconds },
  {
    evolve(state, { seconds }) {
      state.clock += seconds;
    },
  },
);

/** The `seconds` just passed were rest for `casters`, or for everyone. */
export const RestTaken = defineEvent(
  'RestTaken',
  { seconds: Seconds, casters: z.array(Id).optional() },
  {
    evolve(state, { seconds, casters = Object.keys(state.creatures) }) {
      for (const id of casters) {
        const caster = state.creatures[id];
        if (!caster) continue;
        const unbroken = caster.rest?.until === state.clock - seconds ? caster.rest : undefined;
        const fatigue = unbroken?.fatigue ?? caster.fatigue;
        caster.rest = { seconds: seconds + (unbroken?.seconds ?? 0), until: state.clock, fatigue };
      }
    },
  },
);

export const timedEffects = (effects: readonly Effect[]): (Effect & { endsAt: number })[] =>
  effects
    .filter((effect): effect is Effect & { endsAt: number } => effect.endsAt !== undefined)
    .sort((a, b) => a.endsAt - b.endsAt);

/** Moves the clock, ending spells in order. The unconscious rest whether they were told to or not. */
export function passTime(play: Play, seconds: number, resting: readonly string[] | 'everyone' = []): void {
  const { state, rules } = play;
  const end = state.clock + seconds;
  let now = state.clock;
  const moveTo = (time: number): void => {
    if (time > now) play.emit(TimePassed, { seconds: time - now });
    now = Math.max(now, time);
  };
  for (const { id, caster, endsAt } of timedEffects(state.effects)) {
    if (endsAt > end) break;
    moveTo(endsAt);
    play.emit(SpellEnded, { effect: id, caster, after: now - state.clock });
  }
  moveTo(end);

  const casters = Object.values(state.creatures)
    .filter((each) => resting === 'everyone' || resting.includes(each.id) || rules.isUnconscious(state, each))
    .map((each) => each.id);
  if (casters.length === 0 || seconds === 0) return;
  play.emit(RestTaken, { seconds, casters: resting === 'everyone' ? undefined : casters });
  const { creatures } = play.state;
  for (const id of casters) {
    const caster = creatures[id];
    if (caster) for (const system of rules.systems) system.rested?.(play, caster, seconds);
  }
}

export const wait = defineAction(
  'wait',
  { seconds: Seconds.min(1) },
  {
    topic: 'time',
    label: ({ seconds }) => `waiting ${formatSpan(seconds)}`,
    headline: ({ seconds }) => ['Time passes: ', { name: formatSpan(seconds) }],
    resolve: (play, { seconds }) => passTime(play, seconds),
  },
);

/** The time still passes for the others when a correction has taken one of a group out of the campaign. */
export function isPresent(play: Play, ref: Ref): boolean {
  const present = ref.id in play.state.creatures;
  if (!present) play.warn(`absent/${ref.id}`, `${ref.name} is not in the campaign.`);
  return present;
}

export const rest = defineAction(
  'rest',
  { seconds: Seconds.min(1), casters: z.array(Ref).min(1).optional() },
  {
    topic: 'rest',
    label: () => 'rest',
    headline: ({ seconds, casters }, state) => [
      ...namesPhrase(casters?.map((ref) => called(state, ref)) ?? ['Everyone']),
      ` ${(casters?.length ?? 1) > 1 ? 'rest' : 'rests'} for ${formatSpan(seconds)}`,
    ],
    resolve(play, { seconds, casters }) {
      const resting = casters?.filter((ref) => isPresent(play, ref)).map((ref) => ref.id);
      passTime(play, seconds, resting ?? 'everyone');
    },
  },
);

export const CalendarShifted = defineEvent(
  'CalendarShifted',
  { seconds: z.int() },
  {
    evolve(state, { seconds }) {
      state.epoch += seconds;
    },
  },
);

export const setClock = defineAction(
  'clock',
  { time: Seconds },
  {
    topic: 'time',
    label: () => 'setting the clock',
    headline: ({ time }) => ['The clock is set to ', { name: formatTime(time).toLowerCase() }],
    resolve: (play, { time }) => play.emit(CalendarShifted, { seconds: time - timeOf(play.state) }),
  },
);
