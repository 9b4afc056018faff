import { TIME_UNITS, type TimeUnit } from '../spell';

const SPELLINGS: Record<TimeUnit, RegExp> = {
  second: /^(s|secs?|seconds?)$/,
  round: /^(r|rn?ds?|rounds?)$/,
  minute: /^(m|mins?|minutes?)$/,
  hour: /^(h|hrs?|hours?)$/,
  day: /^(d|days?)$/,
  week: /^(w|wks?|weeks?)$/,
};

export function parseTimeUnit(word: string): TimeUnit | undefined {
  return TIME_UNITS.find((unit) => SPELLINGS[unit].test(word));
}
