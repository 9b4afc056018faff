import { ok } from 'node:assert';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { p95, repeat } from '../samples';
import { run } from './command-line';

export async function check({ campaign: { journal }, record }) {
  const { ms, stdout } = await run('check', journal);
  ok(stdout.includes('is sound'), 'The journal was not found sound.');
  record('check', { ms });
}

/** The 95th percentile from Enter until the journal has grown. */
export async function journalLag({ shell: { page, table }, record }) {
  const { dataDir } = await page.evaluate(async () => (await fetch('/api/host')).json());
  const sizeNow = async () => (await stat(join(dataDir, 'journals', 'campaign.jsonl'))).size;
  async function note() {
    await table.bar.fill('note The tide turns.');
    await pause(300);
    const [before, start] = [await sizeNow(), performance.now()];
    await page.keyboard.press('Enter');
    while ((await sizeNow()) === before) {
      ok(performance.now() - start < 30_000, 'The note never reached the journal.');
      await pause(5);
    }
    return performance.now() - start;
  }
  record('journal-lag', { ms: p95(await repeat(20, note)) });
}

/** From Ctrl+S to the whole file on the disk. */
export async function saveFile({ shell: { page }, record }) {
  const saving = page.waitForEvent('download', { timeout: 600_000 });
  const start = performance.now();
  await page.keyboard.press('Control+s');
  await (await saving).path();
  record('save-file', { ms: performance.now() - start });
}
