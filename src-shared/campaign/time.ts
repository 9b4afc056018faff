import { parseTimeUnit } from '../spells/notation/time-units';
import type { TimeUnit } from '../spells/spell';
import type { Edition } from './edition';
import { plural } from '../words/english';

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

export const TURN = 10 * MINUTE;

/** What tells how long a round is. */
export interface Calendar {
  edition: Edition;
}

export const roundLength = (calendar: Calendar): number => (calendar.edition === 'becmi' ? 10 : 6);

const SECONDS_IN = { second: 1, minute: MINUTE, turn: TURN, hour: HOUR, day: DAY, week: 7 * DAY };

export const secondsIn = (unit: TimeUnit | 'turn', calendar: Calendar): number =>
  unit === 'round' ? roundLength(calendar) : SECONDS_IN[unit];

/** A length of time as a GM says it: "3 rounds", "4 h 59 min", "8 days", and under BECMI "6 turns". It reads back as the same length. */
export function formatSpan(seconds: number, calendar: Calendar): string {
  const [round, becmi] = [roundLength(calendar), calendar.edition === 'becmi'];
  if (seconds > 0 && seconds % round === 0 && seconds <= 20 * round && (becmi || seconds % MINUTE !== 0))
    return plural(seconds / round, 'round');
  if (
    becmi &&
    seconds > 0 &&
    seconds % TURN === 0 &&
    seconds < DAY &&
    (seconds <= 2 * HOUR || seconds % HOUR !== 0)
  )
    return plural(seconds / TURN, 'turn');
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  const left = seconds % MINUTE;
  const parts = [
    days && plural(days, 'day'),
    hours && `${hours} h`,
    minutes && `${minutes} min`,
    left && `${left} s`,
  ];
  return parts.filter(Boolean).join(' ') || '0 s';
}

/** The time left on a spell, rounded down to what matters at its length. */
export function formatLeft(seconds: number, calendar: Calendar): string {
  if (seconds <= 0) return 'under a round';
  const step = seconds >= DAY ? HOUR : seconds > 2 * MINUTE ? MINUTE : 1;
  return formatSpan(seconds - (seconds % step), calendar);
}

export const SPAN_EXAMPLES = 'a length of time such as “2h”, “3 rounds” or “10 min”';

/** Reads "2h", "3 rounds", "1.5 hours" or "1 h 30 min" as seconds. */
export function readSpan(text: string, calendar: Calendar): number | undefined {
  // "1d4 rounds" is dice, not a day and four rounds.
  if (/\dd\d/i.test(text)) return undefined;
  const plain = text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\ban? /g, '1 ');
  let seconds: number | undefined;
  const unread = plain.replace(
    /(\d{1,9}(?:\.\d{1,4})?) ?([a-z]+)\.?(?:,| and\b)?/g,
    (whole, amount, word: string) => {
      const unit = /^turns?$/.test(word) ? 'turn' : parseTimeUnit(word);
      if (!unit) return whole;
      seconds = (seconds ?? 0) + Math.round(Number(amount) * secondsIn(unit, calendar));
      return '';
    },
  );
  return unread.trim() ? undefined : seconds;
}

export const dayOf = (time: number): number => Math.floor(time / DAY) + 1;

export function formatHour(time: number): string {
  const minutes = Math.floor((((time % DAY) + DAY) % DAY) / MINUTE);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** `time` counts seconds from the midnight that began day 1. */
export const formatTime = (time: number): string => `Day ${dayOf(time)}, ${formatHour(time)}`;

/** Reads "14:05" as seconds after midnight. */
export function readHour(text: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text.trim()) ?? [];
  return hours === undefined ? undefined : Number(hours) * HOUR + Number(minutes) * MINUTE;
}
