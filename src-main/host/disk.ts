/** Changes to files that a power cut leaves either done or not begun. */
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A new file's name is durable only once its folder is synced. Windows cannot do that, and has no need to. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

export async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
}

export async function move(from: string, to: string): Promise<void> {
  await makeFolderFor(to);
  await rename(from, to);
  await Promise.all([from, to].map((path) => syncFolder(dirname(path))));
}

export async function writeWhole(path: string, content: string | AsyncIterable<Buffer>): Promise<void> {
  const unfinished = `${path}.unfinished`;
  await makeFolderFor(path);
  try {
    await writeFile(unfinished, content, { flush: true });
    await move(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

export const namesIn = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? readdir(folder) : [];
