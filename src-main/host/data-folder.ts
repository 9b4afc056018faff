import { createHash } from 'node:crypto';
import { mkdirSync, realpathSync } from 'node:fs';
import envPaths from 'env-paths';

export interface DataFolder {
  path: string;
  /** Names the folder's database, lock and desktop profile. Changing how it is derived would strand them. */
  id: string;
}

/** Synchronous, because Electron needs its profile's place before the first tick. */
export function openDataFolder(given = envPaths('spell-ledger', { suffix: '' }).data): DataFolder {
  try {
    mkdirSync(given, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`${given} cannot be used as the data folder: ${(cause as Error).message}`, { cause });
  }
  const path = realpathSync.native(given);
  return { path, id: `spell-ledger-${createHash('sha256').update(path).digest('hex').slice(0, 16)}` };
}
