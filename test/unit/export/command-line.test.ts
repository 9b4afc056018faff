import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { headerLine, recordLine } from '@shared/log/journal';
import { startCli } from '../../browser/support/cli-process';
import { play } from '../../support/play';
import { exported, session } from './scene';

const table = await play(`add Ilse wizard 7 int 18
  add Shade wizard 5 hidden
  Shade casts mage armor
  session Down the well
  fight Ilse 17, Shade 9
  Ilse casts fireball on orc, Shade
  end fight
  Ilse recovers`);
const folder = await mkdtemp(join(tmpdir(), 'spell-ledger-'));
const journal = join(folder, 'campaign.jsonl');
await writeFile(journal, headerLine('campaign') + table.runner.store.records.map(recordLine).join(''));
afterAll(() => rm(folder, { recursive: true }));

const run = (options) => startCli(['export', journal, ...options.split(' ')]).ended;

test.each([
  ['--format html --session 1', { format: 'html', ...session(1) }],
  ['--format discord --players --dice', { format: 'discord', players: true, dice: true }],
  ['--format csv --fight 1', { format: 'csv', scope: { kind: 'fight', session: 2, fight: 1 } }],
  ['--from 4', { scope: { kind: 'range', first: 4, last: 9 } }],
  ['--sheet --session 1', { sheet: true, ...session(1) }],
])('export %s prints what the app writes', async (options, same) => {
  expect(await run(options)).toMatchObject({ status: 0, stdout: await exported(table, same) });
});

test.each([
  ['--session 0', 'There is no session 0'],
  ['--session 1 --fight 1', 'session 1 has 0 fights'],
  ['--to 10', 'There is no entry 10'],
  ['--session 1 --from 2', 'cannot be used with'],
  ['--format pdf', 'md, html, discord, csv'],
])('export %s fails and names the cause', async (options, cause) => {
  expect(await run(options)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
