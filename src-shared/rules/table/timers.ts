import { defineEvent } from '../../campaign/event-kind';
import { nameOf, secrecyOf, timingFrom, type Campaign, type Timing } from '../../campaign/state';
import { nameOfTarget } from '../../campaign/target';
import { formatSpan } from '../../campaign/time';
import { Id, Seconds, Text } from '../../log/entry';
import { z } from '../../schema';
import { capitalised } from '../../words/english';
import { defineAction } from '../action-kind';
import type { Play } from '../play';
import { ConditionEnded } from './conditions';
import { afterText, SpellEnded } from './effects';

export const ReminderSet = defineEvent(
  'ReminderSet',
  { reminder: Id, text: Text, seconds: Seconds, passing: z.literal(true).optional() },
  {
    evolve(state, event) {
      const { reminder: id, text, seconds, passing } = event;
      state.reminders.push({
        id,
        text,
        ...(passing && { passing }),
        ...timingFrom(state, seconds),
        ...secrecyOf(event),
      });
    },
  },
);

/** `after` is how far into the entry it fell due, and is left out when it was cancelled. */
export const ReminderEnded = defineEvent(
  'ReminderEnded',
  { reminder: Id, after: Seconds.optional() },
  {
    evolve(state, { reminder }) {
      state.reminders = state.reminders.filter(({ id }) => id !== reminder);
    },
    tell({ reminder, after }, state) {
      const text = state.reminders.find(({ id }) => id === reminder)?.text;
      return text && after !== undefined ? [`${afterText(after, state)}due: `, { name: text }] : undefined;
    },
  },
);

export const remind = defineAction(
  'remind',
  { text: Text.min(1), seconds: Seconds.min(1) },
  {
    topic: 'time',
    label: () => 'reminder',
    headline: ({ text, seconds }, state) => [`Scheduled in ${formatSpan(seconds, state)}: `, { name: text }],
    resolve: (play, intent) =>
      play.emit(ReminderSet, {
        reminder: play.idFor('reminder'),
        text: intent.text,
        seconds: intent.seconds,
      }),
  },
);

export const cancelReminder = defineAction(
  'cancel',
  { reminder: Id, text: z.string() },
  {
    topic: 'time',
    label: () => 'cancelling a reminder',
    headline: ({ text }) => ['No longer scheduled: ', { name: text }],
    resolve(play, { reminder, text }) {
      const found = play.before.reminders.find(({ id }) => id === reminder);
      if (!found) return play.cannot(`“${text}” is not scheduled.`);
      play.emit(ReminderEnded, { reminder, ...secrecyOf(found) });
      if (found.spell)
        play.emit(SpellEnded, { effect: found.spell.effect, caster: found.spell.intent.caster.id });
    },
  },
);

/** Anything that the clock will end or bring about. */
export interface Timer extends Timing {
  id: string;
  kind: 'spell' | 'condition' | 'passing' | 'reminder';
  endsAt: number;
  text: string;
  who?: string;
  expire(play: Play, after: number): void;
}

/** In the order in which they fall due, as far as `until`. */
export function timersOf(state: Campaign, until = Infinity): Timer[] {
  const due = <Thing extends Timing>(things: readonly Thing[]) =>
    things.filter((thing): thing is Thing & { endsAt: number } => (thing.endsAt ?? NaN) <= until);
  const reminders = due(state.reminders).map((reminder): Timer => {
    const { id, text, passing, endsAt, place, secret } = reminder;
    return {
      ...{ id, kind: passing ? 'passing' : 'reminder', endsAt, place, secret, text },
      expire(play, after) {
        play.emit(ReminderEnded, { reminder: id, after, ...secrecyOf(reminder) });
        for (const system of play.rules.systems) system.reminded?.(play, reminder);
      },
    };
  });
  // Reminders come first among equals, so that a delayed spell goes off before the hold on its points ends.
  const timers: Timer[] = [
    ...reminders,
    ...due(state.effects).map(({ id, caster, name, endsAt, place }): Timer => ({
      ...{ id, kind: 'spell', endsAt, place, text: `${capitalised(name)} ends`, who: nameOf(state, caster) },
      expire: (play, after) => play.emit(SpellEnded, { effect: id, caster, after }),
    })),
    ...due(state.conditions).map(({ id, target, name, endsAt, place, secret }): Timer => ({
      ...{ id, kind: 'condition', endsAt, place, secret },
      ...{ text: `${capitalised(name)} ends`, who: nameOfTarget(state, target) },
      expire: (play, after) =>
        play.emit(ConditionEnded, { condition: id, caster: target.id, after, ...secrecyOf({ secret }) }),
    })),
  ];
  const rank = ({ place = Number.MAX_VALUE }: Timer): number => place;
  return timers.sort((a, b) => a.endsAt - b.endsAt || rank(b) - rank(a));
}

/** What is due by the start of the turn at `place`, in the round that begins at `clock`. Outside a fight, all of that second. */
export const dueBy = (state: Campaign, clock: number, place = -Infinity): Timer[] =>
  timersOf(state, clock).filter((timer) => timer.endsAt < clock || (timer.place ?? Infinity) >= place);
