import { defineEvent, eventsOf } from '../../campaign/event-kind';
import { currentCombatant, roundOf, timeOf } from '../../campaign/state';
import { formatSpan, formatTime, HOUR, MINUTE, readSpan, type Calendar } from '../../campaign/time';
import { sum } from '../../dice/dice';
import { Id, Seconds, type Entry } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, plural } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import { choosing } from '../question';
import { isPresent } from './casters';
import { dueBy, timersOf, type Timer } from './timers';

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

export const FightEnded = defineEvent(
  'FightEnded',
  {},
  {
    evolve(state) {
      delete state.fight;
      for (const timed of [...state.effects, ...state.conditions, ...state.reminders]) delete timed.place;
    },
    tell: (_, state) => [`the fight lasted ${plural(roundOf(state) ?? 1, 'round')}`],
  },
);

/** No fight lasts through a pause this long. */
const LULL = 5 * MINUTE;

interface Passage {
  resting?: readonly string[] | 'everyone';
  /** Whether the time stops when this reminder falls due. */
  stopsFor?(timer: Timer): boolean;
}

/** The table saw how long it was, so a correction that would change that has to be ruled on. */
function lengthUntilStopped(play: Play, wanted: number, stopsFor: (timer: Timer) => boolean): number {
  const { clock } = play.before;
  const stop = timersOf(play.before, clock + wanted - 1).find(
    (timer) => timer.kind === 'reminder' && timer.endsAt > clock && stopsFor(timer),
  );
  return (
    readSpan(
      play.outcome(
        'length',
        'The time that passes',
        formatSpan(stop ? stop.endsAt - clock : wanted, play.before),
      ),
      play.before,
    ) ?? wanted
  );
}

/** Moves the clock, ending what runs out in order. The unconscious rest whether they were told to or not. */
export function passTime(play: Play, wanted: number, { resting = [], stopsFor }: Passage = {}): void {
  const { state, rules } = play;
  const place = wanted < LULL ? currentCombatant(state)?.place : undefined;
  if (state.fight && wanted >= LULL) play.emit(FightEnded, {});
  const seconds = stopsFor ? lengthUntilStopped(play, wanted, stopsFor) : wanted;
  let passed = 0;
  const moveTo = (offset: number): void => {
    if (offset > passed) play.emit(TimePassed, { seconds: offset - passed });
    passed = Math.max(passed, offset);
  };
  const resters = Object.values(state.creatures).filter(
    (each) => resting === 'everyone' || resting.includes(each.id) || rules.isUnconscious(state, each),
  );
  for (const system of rules.systems) system.passing?.(play, seconds, resters);
  const due = () => dueBy(play.state, state.clock + seconds, seconds < wanted ? undefined : place);
  for (let timers = due(), timer; (timer = timers.shift());) {
    moveTo(timer.endsAt - state.clock);
    timer.expire(play, passed);
    // A delayed spell can start something that also ends on the way.
    if (timer.kind === 'reminder') timers = due();
  }
  moveTo(seconds);

  const casters = resters.map((each) => each.id);
  if (casters.length === 0 || seconds === 0) return;
  play.emit(RestTaken, { seconds, casters: resting === 'everyone' ? undefined : casters });
  const { creatures } = play.state;
  for (const id of casters) {
    const caster = creatures[id];
    const total = caster?.rest?.seconds ?? 0;
    const fully = Math.floor(total / FULL_REST) > Math.floor((total - seconds) / FULL_REST);
    if (caster) for (const system of rules.systems) system.rested?.(play, caster, fully);
  }
}

/** How long it lasted, against how long was meant. */
function lengthOf(wanted: number, entry: Entry, calendar: Calendar): string {
  const passed = sum(eventsOf(TimePassed, entry.events).map(({ seconds }) => seconds));
  return passed < wanted
    ? `${formatSpan(passed, calendar)} of ${formatSpan(wanted, calendar)}`
    : formatSpan(wanted, calendar);
}

export const wait = defineAction(
  'wait',
  { seconds: Seconds.min(1) },
  {
    topic: 'time',
    label: ({ seconds }) =>
      seconds % MINUTE === 0 ? `waiting ${formatSpan(seconds, { edition: 'pathfinder' })}` : 'waiting',
    headline: ({ seconds }, state, entry) => ['Time passes: ', { name: lengthOf(seconds, entry, state) }],
    resolve: (play, { seconds }) => passTime(play, seconds, { stopsFor: () => true }),
  },
);

export const rest = defineAction(
  'rest',
  { seconds: Seconds.min(1), casters: z.array(Ref).min(1).optional() },
  {
    topic: 'rest',
    label: () => 'rest',
    headline: ({ seconds, casters }, state, entry) => [
      ...namesPhrase(casters?.map((ref) => called(state, ref)) ?? ['Everyone']),
      ` ${(casters?.length ?? 1) > 1 ? 'rest' : 'rests'} for ${lengthOf(seconds, entry, state)}`,
    ],
    resolve(play, { seconds, casters }) {
      const resting = casters?.filter((ref) => isPresent(play, ref)).map((ref) => ref.id);
      passTime(play, seconds, {
        resting: resting ?? 'everyone',
        stopsFor({ id, text }) {
          const label = `${capitalised(text.slice(0, 80))}: does that break the rest?`;
          return play.ask(choosing(`broken/${id}`, label, ['yes', 'no'])) !== 'no';
        },
      });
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
