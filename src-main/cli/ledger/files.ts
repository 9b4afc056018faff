import { open, type FileHandle } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { createGunzip } from 'node:zlib';
import { isZipped, linesIn, refuseOversized, withinLimit } from '@shared/log/journal-text';
import { loadJournal } from '@shared/log/verify';

/** Opens a file for `work`, and puts the file's name in front of anything that goes wrong. */
export async function withFile<Result>(
  path: string,
  flags: 'r' | 'a',
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  let file: FileHandle | undefined;
  try {
    file = await open(path, flags);
    return await work(file);
  } catch (error) {
    const { errno = 0, code, message } = error as NodeJS.ErrnoException;
    const reason = code?.startsWith('Z_')
      ? `this zipped file is damaged or cut short (${message}).`
      : (getSystemErrorMap().get(errno)?.[1] ?? message);
    throw new Error(`${path}: ${reason}`, { cause: error });
  } finally {
    await file?.close();
  }
}

/** Reads a journal or a dated copy, within the limits. Its text is kept outside the heap, which it can outgrow. */
export async function journalIn(file: FileHandle, path: string): ReturnType<typeof loadJournal> {
  refuseOversized((await file.stat()).size);
  const bytes = file.createReadStream({ highWaterMark: 2 ** 20 });
  const text = isZipped(path) ? bytes.compose(createGunzip()) : bytes;
  return loadJournal(linesIn(withinLimit(text.setEncoding('utf8'))), (line) => Buffer.from(line));
}
