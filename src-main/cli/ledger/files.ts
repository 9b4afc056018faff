import { open, type FileHandle } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { createGunzip } from 'node:zlib';
import { isZipped, linesIn, refuseOversized, withinLimit } from '@shared/log/journal-text';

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

/** The lines of a journal or of a dated copy, within the limits. */
export async function* journalLines(file: FileHandle, path: string): AsyncGenerator<string> {
  refuseOversized((await file.stat()).size);
  const bytes = file.createReadStream({ highWaterMark: 2 ** 20 });
  const text = isZipped(path) ? bytes.compose(createGunzip()) : bytes;
  yield* linesIn(withinLimit(text.setEncoding('utf8')));
}
