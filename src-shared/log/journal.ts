/**
 * A journal is one campaign as JSON Lines: a header, then one record a line, numbered from 1 without gaps.
 * It is the mirror on disk, and the format in which a whole campaign is exported and imported.
 */
import { z } from '../schema';
import { messageOf } from '../words/errors';
import { FORMAT_VERSION, LogRecord } from './records';

const FORMAT = 'spell-ledger-journal';

/** Also the journal's file name, so it can hold no part of a path. */
export const CampaignId = z.string().regex(/^[\w-]{1,64}$/);

const Header = z.object({ format: z.literal(FORMAT), version: z.int().min(1), campaignId: z.string() });

/** Names one record, and with it the whole history up to there, since ids are unique. */
export const Mark = z.object({ seq: z.int().min(1), id: z.string() });
export type Mark = z.infer<typeof Mark>;

/** What a journal's first and last lines say about it. One that does not exist has nothing set. */
export interface JournalEnd {
  /** The last whole record. */
  last?: Mark;
  fault?: FaultKind;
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

export function recordLine(record: LogRecord): string {
  return `${JSON.stringify(record)}\n`;
}

type Lines = AsyncIterable<string> | Iterable<string>;
type Check = (record: LogRecord) => void;

/** `trim` also removes a byte order mark and the CR of a CRLF. */
function parseJson(text: string): unknown {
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

export function parseRecord(text: string, line = 1, check?: Check): LogRecord | JournalFault {
  const json = parseJson(text);
  const version = AnyRecord.safeParse(json).data?.v;
  if (!version) return new JournalFault('damaged', line, 'this line is damaged or cut short.');
  if (version > FORMAT_VERSION) return new JournalFault('unknown', line, newer('record', version));
  try {
    const record = LogRecord.parse(json);
    check?.(record);
    return record;
  } catch (error) {
    return new JournalFault('unknown', line, `this record is not understood (${describe(error)}).`);
  }
}

/** Every record and every fault, in the file's order. For salvage: the caller must not fold past a gap. */
export async function* scanJournal(lines: Lines, check?: Check): AsyncGenerator<LogRecord | JournalFault> {
  let line = 0;
  let started = false;
  let due = 1;
  for await (const text of lines) {
    line += 1;
    if (text.trim() === '') continue;
    if (!started) {
      started = true;
      const fault = headerFault(text, line);
      if (!fault) continue;
      yield fault;
    }
    const found = parseRecord(text, line, check);
    if (!(found instanceof JournalFault)) {
      if (found.seq !== due) {
        yield new JournalFault('damaged', line, `record ${found.seq} stands where record ${due} should be.`);
      }
      due = found.seq + 1;
    }
    yield found;
  }
  if (!started)
    yield new JournalFault('damaged', 1, 'the file is empty, so it is not a Spell Ledger journal.');
}

/** Throws a `JournalFault` at the first line that is not the next record. */
export async function* readJournal(lines: Lines, check?: Check): AsyncGenerator<LogRecord> {
  for await (const found of scanJournal(lines, check)) {
    if (found instanceof JournalFault) throw found;
    yield found;
  }
}
