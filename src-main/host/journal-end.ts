/** Reads a journal from its end, so that the cost does not grow with the campaign. */
import { existsSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { headerFault, JournalFault, parseRecord, type JournalEnd } from '@shared/log/journal';
import { JOURNAL_LIMITS } from '@shared/log/journal-text';
import type { LogRecord } from '@shared/log/records';

const CHUNK_BYTES = 16 * 1024;
const NEWLINE = 0x0a;

async function readBytes(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(end - start), 0, end - start, start);
  return buffer.subarray(0, bytesRead);
}

/** The file's lines from last to first, each with where it ends. Split as bytes, since a chunk can end inside a character. */
async function* linesBackwards(file: FileHandle, size: number): AsyncGenerator<[text: string, end: number]> {
  let pieces: Buffer[] = [];
  let lineEnd = size;
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    const start = Math.max(0, end - CHUNK_BYTES);
    let chunk = await readBytes(file, start, end);
    for (let cut = chunk.lastIndexOf(NEWLINE); cut >= 0; cut = chunk.lastIndexOf(NEWLINE)) {
      yield [Buffer.concat([chunk.subarray(cut + 1), ...pieces]).toString(), lineEnd];
      [pieces, lineEnd] = [[], start + cut + 1];
      chunk = chunk.subarray(0, cut);
    }
    // No character takes more than three bytes for each unit of a string's length, so the rest is damage.
    if (lineEnd - start <= 3 * JOURNAL_LIMITS.recordLength) pieces.unshift(chunk);
  }
  yield [Buffer.concat(pieces).toString(), lineEnd];
}

export async function endsWithNewline(file: FileHandle, size: number): Promise<boolean> {
  return (await readBytes(file, size - 1, size))[0] === NEWLINE;
}

/** Gives nothing for a file that is missing or empty. */
async function reading<Result>(path: string, read: (file: FileHandle, size: number) => Promise<Result>) {
  if (!existsSync(path)) return undefined;
  const file = await open(path);
  try {
    const { size } = await file.stat();
    return size === 0 ? undefined : await read(file, size);
  } finally {
    await file.close();
  }
}

async function endOf(file: FileHandle, size: number): Promise<JournalEnd> {
  const [header = ''] = (await readBytes(file, 0, CHUNK_BYTES)).toString().trimStart().split('\n', 1);
  let fault = headerFault(header)?.kind;
  if (fault === 'unknown') return { fault };

  for await (const [text] of linesBackwards(file, size)) {
    if (text.trim() === '' || text.trim() === header.trim()) continue;
    const found = parseRecord(text);
    if (!(found instanceof JournalFault)) return { last: { seq: found.seq, id: found.id }, fault };
    fault = found.kind;
    if (fault === 'unknown') break;
  }
  return { fault };
}

/** Reads the header and the last record only. */
export const readEnd = async (path: string): Promise<JournalEnd> => (await reading(path, endOf)) ?? {};

/** The record numbered `seq`, and the length of the file up to the end of its line. */
export function findRecord(
  path: string,
  seq: number,
): Promise<{ record: LogRecord; bytes: number } | undefined> {
  return reading(path, async (file, size) => {
    for await (const [text, bytes] of linesBackwards(file, size)) {
      const record = parseRecord(text, 1, { after: Infinity });
      if (record instanceof JournalFault || record.seq > seq) continue;
      return record.seq === seq ? { record, bytes } : undefined;
    }
  });
}
