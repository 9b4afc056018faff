import type { FileHandle } from 'node:fs/promises';
import { headerFault, JournalFault, parseRecord, type JournalEnd } from '@shared/log/journal';

const CHUNK_BYTES = 16 * 1024;
const NEWLINE = 0x0a;

async function readBytes(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(end - start), 0, end - start, start);
  return buffer.subarray(0, bytesRead);
}

/** The file's lines from last to first. Split as bytes, since a chunk can end inside a character. */
async function* linesBackwards(file: FileHandle, size: number): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    let chunk = await readBytes(file, Math.max(0, end - CHUNK_BYTES), end);
    for (let cut = chunk.lastIndexOf(NEWLINE); cut >= 0; cut = chunk.lastIndexOf(NEWLINE)) {
      yield Buffer.concat([chunk.subarray(cut + 1), ...pieces]).toString();
      pieces = [];
      chunk = chunk.subarray(0, cut);
    }
    pieces.unshift(chunk);
  }
  yield Buffer.concat(pieces).toString();
}

export async function endsWithNewline(file: FileHandle, size: number): Promise<boolean> {
  return (await readBytes(file, size - 1, size))[0] === NEWLINE;
}

/** Reads the header and the last record only, so the cost does not grow with the campaign. */
export async function readEnd(file: FileHandle): Promise<JournalEnd> {
  const { size } = await file.stat();
  if (size === 0) return {};

  const [header = ''] = (await readBytes(file, 0, CHUNK_BYTES)).toString().trimStart().split('\n', 1);
  let fault = headerFault(header)?.kind;
  if (fault === 'unknown') return { fault };

  for await (const text of linesBackwards(file, size)) {
    if (text.trim() === '' || text.trim() === header.trim()) continue;
    const found = parseRecord(text);
    if (!(found instanceof JournalFault)) return { last: { seq: found.seq, id: found.id }, fault };
    fault = found.kind;
    if (fault === 'unknown') break;
  }
  return { fault };
}
