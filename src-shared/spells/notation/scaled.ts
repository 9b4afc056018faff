import { LIMITS } from '../../limits';
import type { Scaled } from '../spell';

/** One part of a sum such as "3 rounds + 1 round/2 levels (max 8)". Its unit may be a die ("d6") or nothing. */
export interface Term {
  unit: string;
  scaled: Scaled;
}

const LARGEST = 1_000_000;

const QUANTITY = String.raw`([+-]?) ?(\d+) ?(d\d+|(?!per )[a-z]+)?`;
const RATE = String.raw`( ?(?:/ ?|per )(?:(\d+) ?)?(?:caster )?(?:levels?|lvls?)(?: beyond (\d+))?)?`;
const BOUNDS = String.raw`(?: ?\((?:min (\d+)(?:d\d+)?)?(?:, )?(?:max (\d+)(?:d\d+)?)?\))?`;
const TERM = new RegExp(`^${QUANTITY}${RATE}${BOUNDS}$`);

/** Evens out letter case, spacing and the full stops of "min." and "ft.". */
export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/([a-z])\./g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

export function isCount(value: number): boolean {
  return value >= 1 && value <= LARGEST;
}

export function isDie(sides: number): boolean {
  return sides >= 2 && sides <= LIMITS.sides;
}

/** Unlike a plural in prose it groups no thousands, so that it reads back. */
export function quantityOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function parseTerm(text: string): Term | undefined {
  const match = TERM.exec(text.trim());
  if (!match) return undefined;
  const [, sign, count, unit = '', rate, every, after, min, max] = match;
  const value = sign === '-' ? 0 - Number(count) : Number(count);
  const scaled: Scaled = rate ? { per: value } : { base: value };
  if (every && Number(every) !== 1) scaled.every = Number(every);
  if (after) scaled.after = Number(after);
  if (min) scaled.min = Number(min);
  if (max) scaled.max = Number(max);
  return { unit, scaled };
}

/** Reads a sum from tidied text. */
export function parseTerms(text: string): Term[] | undefined {
  const terms = text.split(/(?=[+-])/).map(parseTerm);
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

/** Adds up at most one fixed and one growing term. Their units are the caller's concern. */
export function sumOf(terms: readonly Term[]): Scaled | undefined {
  const sum: Scaled = {};
  for (const { scaled } of terms) {
    if (Object.keys(scaled).some((key) => key in sum)) return undefined;
    Object.assign(sum, scaled);
  }
  const { base = 0, per = 0, every = 1, min = 0, max = LARGEST } = sum;
  const sound = base >= -LIMITS.number && per >= 0 && every >= 1 && min <= max;
  return sound && Object.values(sum).every((value) => value <= LARGEST) ? sum : undefined;
}

/** Reads a sum whose terms all carry a unit that `units` matches. */
export function parseScaled(text: string, units: RegExp): Scaled | undefined {
  const terms = parseTerms(text);
  return terms?.every(({ unit }) => units.test(unit)) ? sumOf(terms) : undefined;
}

/** Joins terms with plus signs, and with a minus sign before a negative one. */
export function formatSum(terms: readonly string[]): string {
  return terms.join(' + ').replaceAll('+ -', '- ');
}

export function formatScaled(scaled: Scaled, quantity: (count: number) => string = String): string {
  const { base = 0, per = 0, every = 1, after = 0, min, max } = scaled;
  const terms = base !== 0 || per === 0 ? [quantity(base)] : [];
  if (per !== 0) {
    // "1/2 levels" would read as a fraction.
    const step = quantity(per);
    const rate = every === 1 ? '/level' : `${/\d$/.test(step) ? ' per ' : '/'}${every} levels`;
    terms.push(`${step}${rate}${after ? ` beyond ${after}` : ''}`);
  }
  const bound = (count: number) => quantity(count).replace(/ .*/, '');
  const bounds = [];
  if (min !== undefined) bounds.push(`min ${bound(min)}`);
  if (max !== undefined) bounds.push(`max ${bound(max)}`);
  return formatSum(terms) + (bounds.length ? ` (${bounds.join(', ')})` : '');
}
