import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataFolder } from './data-folder';

export const LOOPBACK = '127.0.0.1';

/** Kept between launches, so that a bookmark or a page left open still works. Only its owner can read it. */
export async function secretOf(folder: DataFolder): Promise<string> {
  const path = join(folder.path, 'secret');
  const kept = existsSync(path) ? await readFile(path, 'utf8') : '';
  if (/^[0-9a-f]{48}$/.test(kept)) return kept;
  const secret = randomBytes(24).toString('hex');
  await writeFile(path, secret, { mode: 0o600 });
  return secret;
}

/** The address that lets a browser in. */
export async function addressOf(folder: DataFolder, port: number): Promise<string> {
  return `http://${LOOPBACK}:${port}/?secret=${await secretOf(folder)}`;
}
