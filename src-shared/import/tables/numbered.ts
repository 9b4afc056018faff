import { sum } from '../../dice/dice';
import { unreadLine, type Findings, type Line } from '../findings';
import { squeezed } from '../text';
import { opened, OR_BEYOND, spanOf, type Span } from './ranges';
import { addTable, diceNamedIn, USUAL_DICE, type FoundRow } from './table';

const DASH = '[-\\u2010-\\u2015\\u2212]';
const RANGE = `(\\d{1,6})(?:(?:${DASH}{1,2}| ${DASH} | to )(\\d{1,6}))?`;
const MARK = `(?:${OR_BEYOND}(?::|(?= [A-Z\\d]))|[.):|\\]]+(?!\\d)| ?${DASH}+ |\\+(?= )|%(?= [A-Z]))`;
const LEADING = new RegExp(`^(?:[-*•] )?[#([]?${RANGE}(?<mark>${MARK})?`);
const INSIDE = new RegExp(`(?<![\\d+/]|\\dd)${RANGE}(?<mark>${MARK})? ?`, 'g');
const COLUMN_HEADS =
  /^(?:\d*d[\d%]+|roll|die|dice|#|%)(?: \(?\d*d[\d%]+\)?)?(?:[ :|]+[\p{L} /]{1,30})?$|^(?:results?|effects?)$/iu;
const LOOK_AHEAD = 4;
const LONG_ROW = 350;

interface Start extends Span {
  rest: string;
  /** A range, or a number with a mark or a capital after it, is no part of a sentence. */
  firm: boolean;
}

function startIn(match: RegExpExecArray, text: string): Start | undefined {
  const [whole, first = '', given] = match;
  let [last, rest] = [given, text.slice(match.index + whole.length, text.length)];
  // "01-051d6 rats" has lost the space between its range and its dice.
  if (last && first.length === 2 && last.length > 2 && !/^(?:100|\d+00)$/.test(last) && /^d\d/.test(rest))
    [last, rest] = [last.slice(0, 2), last.slice(2) + rest];
  // In "3 - 20 rats appear" the dash could be either, and the lower case says that it is no range.
  else if (
    last &&
    / \D /.test(whole) &&
    !match.groups?.['mark'] &&
    /^(?:d\d| ?\p{Ll})/u.test(rest) &&
    !whole.includes('to')
  )
    [last, rest] = [undefined, text.slice(match.index + whole.lastIndexOf(last))];
  else if (
    !whole.endsWith(' ') &&
    !match.groups?.['mark'] &&
    /^(?:d\d|\d|[.,/]\d|(?:st|nd|rd|th)\b)/.test(rest)
  )
    return undefined;
  const span = opened(spanOf(first, last), match.groups?.['mark']) ?? (last ? spanOf(first) : undefined);
  if (span && last && span.low > Number(last) && span.high === span.low)
    rest = text.slice(match.index + whole.lastIndexOf(last));
  const firm =
    Boolean(last ?? match.groups?.['mark']) ||
    /^ ?(?:$|[\p{Lu}"“])/u.test(rest.slice(0, 3)) ||
    /^0\d/.test(first);
  return span && { ...span, rest: rest.trimStart(), firm };
}

function leadingIn(text: string): Start | undefined {
  const match = LEADING.exec(text);
  return match ? startIn(match, text) : undefined;
}

/** A PDF can give up a table column by column: every range, and then every text. */
function paired(lines: Line[]): Line[] {
  const isBare = ({ text }: Line): boolean => leadingIn(text)?.rest === '';
  const first = lines.findIndex(isBare);
  const count = lines.findLastIndex(isBare) + 1 - first;
  const ranges = lines.slice(first, first + count);
  const texts = lines.slice(first + count).filter(({ text }) => !COLUMN_HEADS.test(text));
  if (count < 3 || texts.length !== count || !ranges.every(isBare)) return lines;
  return [
    ...lines.slice(0, first),
    ...ranges.map(({ number, text }, index) => ({ number, text: `${text}: ${texts[index]?.text}` })),
  ];
}

/** Finds the rows that were run into this one, by looking for the number that must come next. */
function unrun(row: FoundRow, following: number | undefined): FoundRow[] {
  const rows = [{ ...row }];
  const { text } = row;
  let from = 0;
  for (const match of row.high + 1 === following ? [] : text.matchAll(INSIDE)) {
    const last = rows.at(-1) ?? row;
    if (Number(match[1]) !== last.high + 1 && !/^00+$/.test(match[1] ?? '')) continue;
    const near = text.slice(0, match.index + match[0].length + 40);
    const start = startIn(match, near);
    if (
      !start?.firm ||
      !start.rest ||
      start.low !== last.high + 1 ||
      start.low === following ||
      match.index === from
    )
      continue;
    last.text = text.slice(from, match.index).replace(/[;,] ?$/, '');
    from = near.length - start.rest.length;
    rows.push({ where: row.where, low: start.low, high: start.high, text: text.slice(from) });
  }
  return rows;
}

interface Draft {
  /** The lines before its first row. */
  above: Line[];
  rows: { start: Start; lines: Line[] }[];
}

/** A line that begins with a number is a row if the numbers around it bear that out, and otherwise a wrapped sentence. */
function draftsOf(lines: readonly Line[]): Draft[] {
  const starts = lines.flatMap((line, index) => {
    const start = leadingIn(line.text);
    return start ? { index, start } : [];
  });
  const drafts: Draft[] = [{ above: [], rows: [] }];
  const claims = new Map<number, number>();
  for (const { start } of starts) claims.set(start.low, (claims.get(start.low) ?? 0) + 1);
  let place = 0;
  for (const [index, line] of lines.entries()) {
    const draft = drafts.at(-1) as Draft;
    const last = draft.rows.at(-1);
    const start = starts[place]?.index === index ? starts[place++]?.start : undefined;
    const ahead = starts.slice(place, place + LOOK_AHEAD).map((each) => each.start);
    const expected = last ? last.start.high + 1 : 1;
    const awaited = ahead.find(({ low }) => low === expected);
    const leads = start !== undefined && ahead[0]?.low === start.high + 1;
    const textless = last?.start.rest === '' && last.lines.length === 1;
    const misplaced = start && claims.get(start.low) === 1 && Math.abs(start.low - expected) <= LOOK_AHEAD;
    const isRow =
      start?.low === expected
        ? start.firm || !(awaited?.firm && awaited === ahead[0])
        : start?.firm
          ? leads || (!textless && (!awaited || misplaced || line.text.startsWith('00')))
          : leads && !awaited;
    if (!start || !isRow) (last?.lines ?? draft.above).push(line);
    else if (
      last &&
      leads &&
      start.low <= 3 &&
      draft.rows.length > 1 &&
      draft.rows.some(
        ({ start: { low, high } }) =>
          low === start.low || (low < start.low && start.low <= high && start.low < last.start.low),
      )
    )
      drafts.push({
        above: last.lines.splice(endOf(last.lines, last.start, true)),
        rows: [{ start, lines: [line] }],
      });
    else draft.rows.push({ start, lines: [line] });
  }
  return drafts;
}

/** How many of the lines after a table's last number are its text. What follows a gap is not, nor the next table's title. */
function endOf(lines: readonly Line[], start: Start, titled: boolean): number {
  const least = start.rest ? 1 : 2;
  const end = lines.findIndex(
    ({ number, text }, index) =>
      index >= least &&
      (number > (lines[index - 1]?.number ?? 0) + 1 ||
        (titled && index >= lines.length - 2 && /^[^\p{Ll}].*[^.]$/u.test(text))),
  );
  return end < 0 ? lines.length : end;
}

function rowsOf({ rows }: Draft, outside: Line[]): FoundRow[] {
  const last = rows.at(-1);
  if (last) outside.push(...last.lines.splice(endOf(last.lines, last.start, false)));
  return rows.flatMap(({ start: { low, high, open, rest }, lines: [first, ...more] }, index) => {
    const wrapped = more
      .map(({ text }) => text)
      .filter((text, place) => (!rest && place === 0) || !COLUMN_HEADS.test(text));
    const text = [rest, ...wrapped].join(' ').trim();
    return unrun({ where: `Line ${first?.number}`, low, high, open, text }, rows[index + 1]?.start.low);
  });
}

/** A table run into one line can have its title in front. */
function withTitleApart(lines: Line[]): Line[] {
  if (lines.some(({ text }) => leadingIn(text))) return lines;
  return lines.flatMap(({ number, text }) => {
    const at = text.slice(0, 200).search(new RegExp(`(?<![\\dd])0*1(?:${DASH}\\d|[.):] )`));
    return (at > 0 ? [text.slice(0, at).trim(), text.slice(at)] : [text]).map((part) => ({
      number,
      text: part,
    }));
  });
}

/** Numbered text, as it is typed or comes out of a PDF. False if it has too few numbers to be a table. */
export function readNumbered(
  found: Findings,
  given: readonly Line[],
  fallback: string,
  forced: boolean,
): boolean {
  const lines = paired(withTitleApart(given.map(({ number, text }) => ({ number, text: squeezed(text) }))));
  const outside: Line[] = [];
  const tables = draftsOf(lines).map((draft) => ({ above: draft.above, rows: rowsOf(draft, outside) }));
  const all = tables.flatMap(({ rows }) => rows).sort((a, b) => a.low - b.low);
  const ends = new Set(all.map(({ high }) => high));
  const joined = all.filter(({ low }) => ends.has(low - 1)).length;
  if (
    joined === 0 ||
    joined < all.length / 3 ||
    all.length < lines.length / 20 ||
    !all.some(({ text }) => /\p{L}/u.test(text))
  )
    return false;

  // A contract has numbered paragraphs too, but long ones, and not as many as a die has faces.
  const length = sum(lines.map(({ text }) => text.length)) / all.length;
  if (!forced && length > LONG_ROW && !USUAL_DICE.includes(all.at(-1)?.high ?? 0)) return false;

  for (const { above, rows } of tables) {
    const heads = above.filter(({ text }) => COLUMN_HEADS.test(text));
    const isTitle = (line: Line): boolean => line.text.length <= 80 && !line.text.endsWith('.');
    const title =
      above.find((line) => !heads.includes(line) && isTitle(line)) ??
      heads.find(({ text }) => /^\d*d[\d%]+ (?!results?$|effects?$)/i.test(text));
    outside.push(...above.filter((line) => line !== title && !heads.includes(line)));
    const dice = diceNamedIn([...heads, title].map((line) => line?.text).join(' '));
    addTable(found, { name: title?.text.replace(/:$/, '') ?? fallback, dice }, rows);
  }
  for (const line of outside) found.unread.push(unreadLine(line, 'It is outside the table.'));
  return true;
}
