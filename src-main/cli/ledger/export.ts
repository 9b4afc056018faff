import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Brief } from '@shared/export/account';
import { exportOf, type Manner } from '@shared/export/formats';
import { asCorrected, type History } from '@shared/log/history';
import { lastSession, type Scope } from '@shared/log/scope';
import { finished } from '@shared/log/work';
import { journalIn, withFile } from './files';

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
  const scope = await scopeOf(history, options);
  const { parts } = await finished(exportOf(history, { scope, players, sheet }, options));
  await pipeline(Readable.from(parts), process.stdout, { end: false }).catch(
    (error: NodeJS.ErrnoException) => {
      // A reader such as `head` has seen enough.
      if (error.code !== 'EPIPE') throw error;
    },
  );
}

export async function exportLog(path: string, options: ExportOptions): Promise<void> {
  const history = await withFile(path, 'r', async (file) => {
    const { reader, timeline, fault } = await journalIn(file, path);
    if (fault) throw fault;
    return asCorrected(reader, timeline);
  });
  await printLog(history, options);
}
