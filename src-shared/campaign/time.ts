import type { TimeUnit } from '../spells/spell';
import { plural } from '../words/english';

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

export const SECONDS_IN: Record<TimeUnit, number> = {
  second: 1,
  round: ROUND,
  minute: MINUTE,
  hour: HOUR,
  day: DAY,
  week: 7 * DAY,
};

/** A length of time as a GM says it: "3 rounds", "4 h 59 min", "8 days". It reads back as the same length. */
export function formatSpan(seconds: number): string {
  if (seconds % ROUND === 0 && seconds % MINUTE !== 0 && seconds <= 20 * ROUND) {
    return plural(seconds / ROUND, 'round');
  }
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
export function formatLeft(seconds: number): string {
  if (seconds <= 0) return 'under a round';
  const step = seconds >= DAY ? HOUR : seconds > 2 * MINUTE ? MINUTE : 1;
  return formatSpan(seconds - (seconds % step));
}

export const SPAN_EXAMPLES = 'a length of time such as “2h”, “3 rounds” or “10 min”';

const UNIT_SPELLINGS: [RegExp, TimeUnit][] = [
  [/^(s|secs?|seconds?)$/, 'second'],
  [/^(r|rds?|rounds?)$/, 'round'],
  [/^(m|mins?|minutes?)$/, 'minute'],
  [/^(h|hrs?|hours?)$/, 'hour'],
  [/^(d|days?)$/, 'day'],
  [/^(w|weeks?)$/, 'week'],
];

/** Reads "2h", "3 rounds", "1.5 hours" or "1 h 30 min" as seconds. */
export function readSpan(text: string): number | undefined {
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
      const unit = UNIT_SPELLINGS.find(([spelling]) => spelling.test(word))?.[1];
      if (!unit) return whole;
      seconds = (seconds ?? 0) + Math.round(Number(amount) * SECONDS_IN[unit]);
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
