import { folded } from '../words/english';
import { IMPORT_LIMITS, refuseOver, type Line } from './findings';

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** On one line, with single plain spaces. */
export const squeezed = (text: string): string => text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();

/** Evens out the ligatures, raised letters, dashes, apostrophes and spaces of a typeset page. */
export const evened = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’`]/g, "'")
    .replace(/[^\S\n\t]+/g, ' ');

/** The form in which names and headings are compared: letters and digits alone. */
export const keyOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]+/gu, '');

export const withPlainLineEnds = (text: string): string =>
  text.replace(/\r\n?|[\f\v\u0085\u2028\u2029]/g, '\n');

/** The lines that have something on them. */
export function linesOf(text: string): Line[] {
  refuseOver(text.length, IMPORT_LIMITS.proseLength, 'characters of running text');
  const lines = text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? { number: index + 1, text: line } : []));
  refuseOver(lines.length, IMPORT_LIMITS.rows, 'lines');
  return lines;
}

/** Blanks out what is in brackets, keeping the length, so that a search finds only what is outside them. */
export function masked(text: string): string {
  const inner = /\((?:[^()]|\([^()]{0,100}\)){0,300}\)|\[[^[\]]{0,40}\]/g;
  return text.replace(inner, (found) => `(${'_'.repeat(found.length - 2)})`);
}

/** Splits at each `separator`, a global pattern, that is outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const cuts = [...masked(text).matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, place) => text.slice(start, cuts[place]?.index).trim()).filter(Boolean);
}

/** The first number that one of the pattern's groups caught. */
export function numberIn(match: readonly (string | undefined)[] | null | undefined): number | undefined {
  const digits = match?.slice(1).find((group) => group !== undefined);
  return digits === undefined ? undefined : Number(digits.replace(/\s/g, '')) + 0;
}

export const within = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));
