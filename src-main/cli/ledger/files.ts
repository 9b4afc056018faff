import { open, type FileHandle } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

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
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause: error });
  } finally {
    await file?.close();
  }
}
