import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { accountOf, type Brief } from '@shared/export/account';
import { writing, type Manner } from '@shared/export/formats';
import { checkRecord } from '@shared/log/check';
import { asCorrected, type History } from '@shared/log/history';
import { readJournal } from '@shared/log/journal';
import { LogReader } from '@shared/log/reader';
import { lastSession, type Scope } from '@shared/log/scope';
import { MemoryStore } from '@shared/log/store';
import { finished } from '@shared/log/work';
import { journalLines, withFile } from './files';

export interface ExportOptions extends Manner, Omit<Brief, 'scope'> {
  session?: number;
  fight?: number;
  from?: number;
  to?: number;
}

async function scopeOf(history: History, { session, fight, from, to }: ExportOptions): Promise<Scope> {
  if (fight !== undefined) return { kind: 'fight', session: session ?? (await lastSession(history)), fight };
  if (session !== undefined) return { kind: 'session', session };
  if (from === undefined && to === undefined) return { kind: 'campaign' };
  return { kind: 'range', first: from ?? 1, last: to ?? history.length };
}

export async function printLog(history: History, options: ExportOptions): Promise<void> {
  const { players, sheet } = options;
  const account = await finished(
    accountOf(history, { scope: await scopeOf(history, options), players, sheet }),
  );
  const { parts } = await finished(writing(account, options));
  await pipeline(Readable.from(parts), process.stdout, { end: false }).catch(
    (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has seen enough.
      if (error.code !== 'EPIPE') throw error;
    },
  );
}

export async function exportLog(path: string, options: ExportOptions): Promise<void> {
  const history = await withFile(path, 'r', async (file) => {
    const store = new MemoryStore();
    for await (const record of readJournal(journalLines(file, path), checkRecord)) store.records.push(record);
    if (store.records.length === 0) throw new Error('this journal has no records.');
    const reader = new LogReader(store);
    return asCorrected(reader, await reader.timeline());
  });
  await printLog(history, options);
}
