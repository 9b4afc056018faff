import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { headerLine, recordLine } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import { onTestFinished } from 'vitest';
import { openDataFolder } from '../../../src-main/host/data-folder';
import { createHandler } from '../../../src-main/host/handler';

export function temporaryFolder() {
  const path = realpathSync.native(mkdtempSync(join(tmpdir(), 'spell-ledger-')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 10 }));
  return path;
}

export function writeFile(path: string, content: string | Buffer) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Records `first` to `last` of the history called `history`. Undo records need no rules to be valid. */
export const records = (first: number, last: number, history = 'é'): LogRecord[] =>
  Array.from({ length: last - first + 1 }, (_, index) => ({
    v: 1,
    seq: first + index,
    id: `${history}${first + index}`,
    at: '2024-03-01T19:30:00.000Z',
    kind: 'undo',
    of: 1,
  }));

export const textsOf = (list: any[]) => list.map((record) => JSON.stringify(record));
export const linesOf = (list: any[]) => list.map(recordLine).join('');
export const journalOf = (list: any[], campaignId = 'saltmarsh') => headerLine(campaignId) + linesOf(list);

/** The real handler, on a data folder and a one-page renderer of its own. */
export function hostScene() {
  const root = temporaryFolder();
  const folder = openDataFolder(join(root, 'data'));
  writeFile(join(root, 'renderer', 'index.html'), '<title>Spell Ledger</title>');
  const path = (id = 'saltmarsh') => join(folder.path, 'journals', `${id}.jsonl`);
  const handler = createHandler({ folder, rendererDir: join(root, 'renderer') });
  const fetch = async (url: string, init?: RequestInit) =>
    handler(new Request(`app://spell-ledger${url}`, init));
  return {
    root,
    folder,
    handler,
    path,
    fetch,
    get: async (url: string) => (await fetch(`/api/${url}`)).json(),
    post: (url: string, body?: unknown) =>
      fetch(`/api/${url}`, { method: 'POST', body: JSON.stringify(body) }),
    journal: (id?: string) => readFileSync(path(id), 'utf8'),
    setJournal: (content: string | Buffer) => writeFile(path(), content),
  };
}
