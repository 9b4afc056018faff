/**
 * A journal is one campaign as JSON Lines: a header, then one record a line, numbered from 1 without gaps.
 * It is the mirror on disk, and the format in which a whole campaign is exported and imported.
 */
import { z } from '../schema';
import { plural } from '../words/english';
import { messageOf } from '../words/errors';
import { JOURNAL_LIMITS, TOO_LONG } from './journal-text';
import { FORMAT_VERSION, LogRecord } from './records';

const FORMAT = 'spell-ledger-journal';

const TOO_MANY = `a campaign can have at most ${plural(JOURNAL_LIMITS.records, 'record')}.`;

/** Also the journal's file name, so it can hold no part of a path. */
export const CampaignId = z.string().regex(/^[\w-]{1,64}$/);

const Header = z.object({ format: z.literal(FORMAT), version: z.int().min(1), campaignId: z.string() });

/** Names one record, and with it the whole history up to there, since ids are unique. */
export const Mark = z.object({ seq: z.int().min(1), id: z.string() });
export type Mark = z.infer<typeof Mark>;

export const isSameMark = (a?: Mark, b?: Mark): boolean => a?.seq === b?.seq && a?.id === b?.id;

/** What a journal's first and last lines say about it. One that does not exist has nothing set. */
export interface JournalEnd {
  /** The last whole record. */
  last?: Mark;
  fault?: FaultKind;
  /** The campaign was put in the bin, and takes no more records. */
  deleted?: true;
}

/** A `damaged` journal can be rebuilt. An `unknown` one is sound but beyond this version, and is left alone. */
export type FaultKind = 'damaged' | 'unknown';

export class JournalFault extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly line: number,
    readonly reason: string,
  ) {
    super(`Line ${line}: ${reason}`);
  }
}

export function headerLine(campaignId: string): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, campaignId })}\n`;
}

/** Throws for a record that could not be read back. */
export function recordText(record: LogRecord): string {
  if (record.seq > JOURNAL_LIMITS.records) throw new Error(TOO_MANY);
  const text = JSON.stringify(record);
  if (text.length > JOURNAL_LIMITS.recordLength) throw new Error(TOO_LONG);
  return text;
}

export const recordLine = (record: LogRecord): string => `${recordText(record)}\n`;

type Lines = AsyncIterable<string> | Iterable<string>;
type Check = (record: LogRecord) => void;

/** `trim` also removes a byte order mark and the CR of a CRLF. */
function parseJson(text: string): unknown {
  if (text.length > JOURNAL_LIMITS.recordLength) return undefined;
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

const newer = (what: string, version: number) =>
  `this ${what} is from a newer version of Spell Ledger (format ${version}; this version reads ${FORMAT_VERSION}).`;

function describe(error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  if (issue) return `${issue.path.join('.')}: ${issue.message}`;
  return messageOf(error);
}

export function headerFault(text: string, line = 1): JournalFault | undefined {
  const header = Header.safeParse(parseJson(text)).data;
  if (!header) return new JournalFault('damaged', line, 'this is not a Spell Ledger journal.');
  if (header.version > FORMAT_VERSION)
    return new JournalFault('unknown', line, newer('journal', header.version));
  return undefined;
}

/** What a record of any version has. */
const AnyRecord = z.object({ v: z.int().min(1), ...Mark.shape });

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  for (const key in value) if (isDeeperThan(value[key as keyof object], levels - 1)) return true;
  return false;
}

/** Why this version cannot fold a whole record, if it cannot. */
export function problemWithRecord(record: LogRecord, check?: Check): string | undefined {
  if (record.v > FORMAT_VERSION) return newer('record', record.v);
  try {
    if (!z.validate(LogRecord, record)) LogRecord.parse(record);
    check?.(record);
    return undefined;
  } catch (error) {
    return `this record is not understood (${describe(error)}).`;
  }
}

export interface Scrutiny {
  /** Throws for a record whose actions or events are unknown. */
  check?: Check;
  /** The reader already has the records up to this number, so it is enough that they are whole. */
  after?: number;
}

export function parseRecord(text: string, line = 1, { check, after = 0 }: Scrutiny = {}) {
  const damaged = (reason: string) => new JournalFault('damaged', line, reason);
  if (text.length > JOURNAL_LIMITS.recordLength) return damaged(TOO_LONG);
  const record = parseJson(text) as LogRecord;
  if (!z.validate(AnyRecord, record)) return damaged('this line is damaged or cut short.');
  if (record.v === FORMAT_VERSION) {
    if (record.seq <= after) return record;
    if (record.seq > JOURNAL_LIMITS.records) return damaged(TOO_MANY);
    // Each level takes two brackets, so most records are too short to need the walk.
    if (text.length > 2 * JOURNAL_LIMITS.nesting && isDeeperThan(record, JOURNAL_LIMITS.nesting))
      return damaged(`a record can be nested at most ${JOURNAL_LIMITS.nesting} deep.`);
  }
  const problem = problemWithRecord(record, check);
  return problem ? new JournalFault('unknown', line, problem) : record;
}

/** A record as it stands in a journal. */
export interface Found {
  record: LogRecord;
  text: string;
  line: number;
}

/** Every record and every fault, in the file's order. For salvage: the caller must not fold past a gap. */
export async function* scanJournal(lines: Lines, scrutiny?: Scrutiny): AsyncGenerator<Found | JournalFault> {
  let line = 0;
  let blanks = 0;
  let started = false;
  let due = 1;
  for await (const text of lines) {
    line += 1;
    blanks = text.length <= JOURNAL_LIMITS.headerLength && text.trim() === '' ? blanks + 1 : 0;
    if (blanks === JOURNAL_LIMITS.blankLines + 1)
      yield new JournalFault('damaged', line, `more than ${plural(blanks - 1, 'line')} in a row are blank.`);
    if (blanks > 0) continue;
    if (!started) {
      started = true;
      const fault = headerFault(text, line);
      if (!fault) continue;
      yield fault;
    }
    const record = parseRecord(text, line, scrutiny);
    if (record instanceof JournalFault) {
      yield record;
      continue;
    }
    if (record.seq !== due)
      yield new JournalFault('damaged', line, `record ${record.seq} stands where record ${due} should be.`);
    due = record.seq + 1;
    yield { record, text: text.trim(), line };
  }
  if (!started)
    yield new JournalFault('damaged', 1, 'the file is empty, so it is not a Spell Ledger journal.');
}
