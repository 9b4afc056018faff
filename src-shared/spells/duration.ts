import { LIMITS } from '../limits';
import {
  formatScaled,
  formatSum,
  isCount,
  isDie,
  parseTerms,
  quantityOf,
  sumOf,
  tidy,
} from './notation/scaled';
import { parseTimeUnit } from './notation/time-units';
import type { Duration } from './spell';

type Timed = Extract<Duration, { kind: 'timed' }>;

const PHRASES = new Map<string, Duration>([
  ['instant', { kind: 'instantaneous' }],
  ['instantaneous', { kind: 'instantaneous' }],
  ['permanent', { kind: 'permanent' }],
  ['concentration', { kind: 'open', until: 'concentration' }],
  ['until discharged', { kind: 'open', until: 'discharged' }],
  ['permanent until discharged', { kind: 'open', until: 'discharged' }],
  ['until ended', { kind: 'open', until: 'ended' }],
  ['ask', { kind: 'unknown' }],
  ['see text', { kind: 'unknown' }],
]);

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'g');

const LEADING_DICE = /^(\d*)d(\d+)(?: ?[x×*] ?(\d+))? ?([a-z]*) ?([+-].*)?$/;

/** Reads a duration as a GM or the catalogue writes it. Undefined unless every word is understood. */
export function parseDuration(text: string): Duration | undefined {
  const words = tidy(text).replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word) + 1));
  const phrase = PHRASES.get(words);
  if (phrase) return { ...phrase };

  const whileConcentrating = /^concentration,? up to (.+)$/.exec(words)?.[1];
  const untilDischarged = /^(.+) or until discharged$/.exec(words)?.[1];
  const timed = parseTimed(whileConcentrating ?? untilDischarged ?? words);
  if (timed && whileConcentrating) return { ...timed, unless: 'concentration' };
  if (timed && untilDischarged) return { ...timed, unless: 'discharged' };
  return timed;
}

function parseTimed(words: string): Timed | undefined {
  const rolled = LEADING_DICE.exec(words);
  const [, count, sides, times, diceUnit = '', rest] = rolled ?? [];
  const sum = rolled ? rest : words;
  const terms = sum === undefined ? [] : parseTerms(sum);
  const amount = terms && sumOf(terms);
  if (!terms || !amount) return undefined;

  // A unit named once serves the whole sum, as in "1d4+1 rounds".
  const units = [diceUnit, ...terms.map((term) => term.unit)].filter(Boolean).map(parseTimeUnit);
  const [unit] = units;
  if (!unit || units.some((other) => other !== unit)) return undefined;

  if (!rolled) return (amount.base ?? 0) > 0 || amount.per ? { kind: 'timed', unit, amount } : undefined;

  const dice: Timed['dice'] = { count: Number(count || 1), sides: Number(sides) };
  if (times) dice.times = Number(times);
  const rollable = dice.count >= 1 && dice.count <= LIMITS.dice && isDie(dice.sides);
  return rollable && isCount(dice.times ?? 1) ? { kind: 'timed', unit, amount, dice } : undefined;
}

export function formatDuration(duration: Duration): string {
  switch (duration.kind) {
    case 'instantaneous':
    case 'permanent':
      return duration.kind;
    case 'unknown':
      return 'see text';
    case 'open':
      return duration.until === 'concentration' ? 'concentration' : `until ${duration.until}`;
    case 'timed': {
      const length = formatTimed(duration);
      if (duration.unless === 'concentration') return `concentration, up to ${length}`;
      return duration.unless === 'discharged' ? `${length} or until discharged` : length;
    }
  }
}

function formatTimed({ unit, amount, dice }: Timed): string {
  const fixed = formatScaled(amount, (count) => quantityOf(count, unit));
  if (!dice) return fixed;

  const roll = `${dice.count}d${dice.sides}${dice.times ? ` × ${dice.times}` : ''}`;
  const { base = 0, per = 0, min, max } = amount;
  if (per !== 0 || min !== undefined || max !== undefined) return formatSum([`${roll} ${unit}s`, fixed]);
  return `${formatSum(base === 0 ? [roll] : [roll, String(base)])} ${unit}s`;
}
