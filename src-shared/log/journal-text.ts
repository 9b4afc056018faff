/** A journal as text of any length and from anywhere, taken a piece at a time. */
import { plural } from '../words/english';

/** Each is far above a lifetime of play. */
export const JOURNAL_LIMITS = {
  /** Of a file that is opened or checked, and of what it unzips to. */
  bytes: 2e9,
  records: 5e6,
  headerLength: 16_000,
  /** One correction can hold every entry of a campaign. */
  recordLength: 128e6,
  nesting: 1000,
  blankLines: 1000,
} as const;

export const isZipped = (fileName: string): boolean => /\.gz$/i.test(fileName);

export function refuseOversized(bytes: number): void {
  if (bytes > JOURNAL_LIMITS.bytes)
    throw new Error(`a journal can be at most ${JOURNAL_LIMITS.bytes / 1e9} GB, zipped or unzipped.`);
}

/** Passes on a file's text, for as long as it stays within the limit. */
export async function* withinLimit(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let length = 0;
  for await (const piece of pieces) {
    refuseOversized((length += piece.length));
    yield piece;
  }
}

export const TOO_LONG = `a record can be at most ${plural(JOURNAL_LIMITS.recordLength, 'character')} long.`;

/** A line that passes its limit is given at once, as far as it has come, and the rest of it is never held. */
export async function* linesIn(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let limit: number = JOURNAL_LIMITS.headerLength;
  let unfinished: string | undefined = '';
  for await (const piece of pieces) {
    for (const [index, part] of piece.split('\n').entries()) {
      if (index > 0) {
        if (unfinished !== undefined) yield unfinished;
        [unfinished, limit] = ['', JOURNAL_LIMITS.recordLength];
      }
      if (unfinished === undefined || (unfinished += part).length <= limit) continue;
      yield unfinished;
      unfinished = undefined;
    }
  }
  if (unfinished) yield unfinished;
}
