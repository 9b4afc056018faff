import { getRandomValues, randomUUID } from 'node:crypto';
import { ScriptRunner } from '@shared/commands/script';
import { seededDice } from '@shared/dice/seeded';
import { reportOf } from '@shared/export/report';
import { LIMITS } from '@shared/limits';
import { asCorrected } from '@shared/log/history';
import { headerLine, recordLine } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import { worldOf } from '@shared/world';
import { printLog } from './export';
import { withFile } from './files';

export interface PlayOptions {
  json?: boolean;
  seed?: number;
  save?: string;
}

function save(path: string, records: readonly LogRecord[]): Promise<void> {
  return withFile(path, 'a', async (file) => {
    if ((await file.stat()).size > 0)
      throw new Error('this file exists, and a journal is never overwritten.');
    await file.writeFile(headerLine(randomUUID()));
    for (let from = 0; from < records.length; from += 1000) {
      await file.writeFile(
        records
          .slice(from, from + 1000)
          .map(recordLine)
          .join(''),
      );
    }
    await file.sync();
  });
}

export async function play(path: string, options: PlayOptions): Promise<void> {
  const world = worldOf(getRandomValues, () => new Date().toISOString());
  const runner = await ScriptRunner.open(
    options.seed === undefined ? world : { ...world, dice: seededDice(options.seed) },
  );
  await withFile(path, 'r', async (file) => {
    if ((await file.stat()).size > LIMITS.scriptBytes)
      throw new Error(`a script can be at most ${LIMITS.scriptBytes / 1e6} MB.`);
    await runner.runScript(await file.readFile('utf8'));
    if (runner.head.timeline.seq === 0) throw new Error('there is no command in this script.');
  });
  if (options.save) await save(options.save, runner.store.records);

  const history = asCorrected(runner.reader, runner.head.timeline);
  if (!options.json) return printLog(history, { format: 'md' });
  const versions = await runner.reader.versions(history.timeline, 0, history.length);
  const report = reportOf(
    runner.head.state,
    versions.map(({ entry }) => entry),
  );
  process.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
}
