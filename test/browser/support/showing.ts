import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from './app';
import { startCli } from './cli-process';
import { tableOf } from './table';

export async function expectAccessible(page, where) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    )
    .toEqual([]);
}

/** Opens a campaign of 1,500 fireballs, which is more than the app keeps in memory. */
export async function openLongCampaign(app) {
  await mkdir(join(app.dataDir, 'journals'), { recursive: true });
  const script = join(app.dataDir, 'long.txt');
  await writeFile(
    script,
    `add Ilse wizard 7\n${`${'Ilse casts fireball\nrest\n'.repeat(300)}session\n`.repeat(5)}note End.`,
  );
  await startCli(['play', script, '--json', '--save', join(app.dataDir, 'journals', 'long.jsonl')]).ended;
  await app.restart();
  const { page } = app;
  const table = tableOf(page);
  await table.click(/New campaign/);
  await expect(table.card('Ilse')).toBeVisible();

  /** Keeps the records from being read until the function that it returns is called, so that no work can finish first. */
  async function holdReads() {
    await page.evaluate(async () => {
      const [{ name }] = await indexedDB.databases();
      const db = await new Promise(
        (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
      );
      const records = db.transaction('records', 'readwrite').objectStore('records');
      window.holding = true;
      (function hold() {
        if (window.holding) records.get(0).onsuccess = hold;
        else db.close();
      })();
    });
    return () => page.evaluate(() => (window.holding = false));
  }
  return { table, holdReads };
}
