import { evened } from '../text';

export interface Span {
  low: number;
  high: number;
  /** It runs on to that end of the dice, as "5 or less" and "16+" do. */
  open?: 'below' | 'above';
}

export const OR_BEYOND = ' (?:or|and) (?:less|lower|fewer|under|below|more|higher|greater|over|above|up)\\b';

/** `mark` is what follows the number. */
export function opened(span: Span | undefined, mark = ''): Span | undefined {
  if (!span || !/[+a-z]/i.test(mark)) return span;
  return { ...span, open: /less|lower|fewer|under|below/i.test(mark) ? 'below' : 'above' };
}

/** "00" is 100 on percentile dice, and "0000" is 10,000. */
const faceOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits));

export function spanOf(first: string, last?: string): Span | undefined {
  const low = last === undefined ? faceOf(first) : Number(first);
  const high = last === '0' ? 10 : faceOf(last ?? first);
  return low <= high && high <= 1e6 ? { low, high } : undefined;
}

/** In English and German. */
const MONTHS = 'jan feb mar|mär|mrz apr may|mai jun jul aug sep oct|okt nov dec|dez'.split(' ');

/** A spreadsheet turns "3-5" into a date. The smaller number came first, so the order of day and month does not matter. */
function undated(text: string): Span | undefined {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? [];
  const [, before, named = '', after] = /^(?:(\d\d?)(?:-|\. ?))?([a-zä]{3})(?:[- ](\d\d))?$/.exec(text) ?? [];
  // "12-45" has no day in it, and becomes December 1945.
  const numbers = year
    ? [Number(month), day === '01' && Number(year) < 2000 ? Number(year) % 100 : Number(day)]
    : [MONTHS.findIndex((names) => names.split('|').includes(named)) + 1, Number(before ?? after)];
  return numbers.every((each) => each > 0)
    ? { low: Math.min(...numbers), high: Math.max(...numbers) }
    : undefined;
}

const SPAN = new RegExp(`^(\\d{1,7})(?: ?(?:-+|to|\\.\\.|,) ?(\\d{1,7}))?([.):+]|${OR_BEYOND})?$`);

/** Reads a cell such as "7", "01–05", "96 to 00", "20+" or "1 or less". */
export function readRolls(cell: string): Span | undefined {
  if (cell.length > 30) return undefined;
  const text = evened(cell)
    .toLowerCase()
    .trim()
    .replace(/^['=]|["%]|(?<=\d)[.,]0\b(?!-)/g, '');
  const [, first, last, mark] = SPAN.exec(text) ?? [];
  return first === undefined ? undated(text) : opened(spanOf(first, last), mark);
}
