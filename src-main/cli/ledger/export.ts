import { markdownOf } from '@shared/export/markdown';
import { sessionLogs } from '@shared/export/session-log';
import { checkRecord } from '@shared/log/check';
import { asCorrected, stateAfter } from '@shared/log/history';
import { readJournal } from '@shared/log/journal';
import { LogReader } from '@shared/log/reader';
import { MemoryStore } from '@shared/log/store';
import { plural } from '@shared/words/english';
import { withFile } from './files';

export interface ExportOptions {
  format: 'md';
  session?: number;
}

export async function exportLog(path: string, { session }: ExportOptions): Promise<void> {
  const markdown = await withFile(path, 'r', async (file) => {
    const store = new MemoryStore();
    for await (const record of readJournal(file.readLines(), checkRecord)) store.records.push(record);
    if (store.records.length === 0) throw new Error('this journal has no records.');
    const reader = new LogReader(store);
    const history = asCorrected(reader, await reader.timeline());
    const logs = await sessionLogs(history, session);
    if (logs.length > 0) return markdownOf(logs);
    const { number } = (await stateAfter(history, history.length - 1)).session;
    throw new Error(`there is no session ${session}; the campaign has ${plural(number, 'session')}.`);
  });
  process.stdout.write(markdown);
}
