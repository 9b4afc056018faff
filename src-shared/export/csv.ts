import Papa from 'papaparse';
import { dayOf, formatHour } from '../campaign/time';
import { asSentence, textOf, type Phrase } from '../words/phrase';
import type { Account, Chapter } from './account';
import type { CarryOver } from './carry-over';
import type { Passage, Telling } from './passage';

type Row = (string | number | undefined)[];

/** A spreadsheet would run a cell that begins like this, so it gets an apostrophe in front. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;

/** Without it, Excel does not take the file for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

const written = (rows: Row[]): string => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

const COLUMNS =
  'session entry day time round kind actor spell action event who text amount roll remarks'.split(' ');

const sentence = (phrase: Phrase = []): string => textOf(asSentence(phrase));
const dieIn = (phrase: Phrase = []): number | undefined =>
  phrase.find((part) => typeof part === 'object' && 'die' in part)?.shows;

/** An entry without events, such as a note, still has a row. */
function rowsOf(passage: Passage, session: number): Row[] {
  const { number, time, round, topic, actor, spell, headline, tellings, remarks, at } = passage;
  const action = topic === 'note' ? textOf(headline) : sentence(headline);
  const shared = [session, number, dayOf(time), formatHour(time), round, topic, actor, spell, action];
  const closing = at ? [remarks.join(' '), at] : [remarks.join(' ')];
  const events: Partial<Telling>[] = tellings.length > 0 ? tellings : [{}];
  return events.map(({ type, who, phrase, amount }) => [
    ...shared,
    ...[type, who, sentence(phrase), amount, dieIn(phrase)],
    ...closing,
  ]);
}

function sheetRows({ casters, pending }: CarryOver): Row[] {
  const own = casters.flatMap(({ name, books, facts }) => [
    ...books.flatMap(({ standing, piles }) => [
      [name, standing, undefined],
      ...piles.map(({ label, count }) => [name, label, count]),
    ]),
    ...facts.map((fact) => [name, fact, undefined]),
  ]);
  return [['caster', 'what', 'amount'], ...own, ...pending.map((each) => [undefined, each, undefined])];
}

/** The entries written in one call to the library. */
const BATCH = 100;

export function* csvOf({ number, passages }: Chapter): Generator<string> {
  for (let from = 0; from < passages.length; from += BATCH)
    yield written(passages.slice(from, from + BATCH).flatMap((passage) => rowsOf(passage, number)));
}

/** The headings, or the whole of a carry-over sheet. */
export const csvOpening = ({ closing, sheet, players }: Account): string =>
  BYTE_ORDER_MARK + written(sheet ? sheetRows(closing) : [players ? COLUMNS : [...COLUMNS, 'recorded']]);
