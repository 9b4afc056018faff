import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { startCli } from './support/cli-process';
import { holdStore } from './support/slow-disk';
import { tableOf } from './support/table';

test('a long campaign opens from its journal, and its History draws only what is in view', async ({
  app,
}) => {
  await mkdir(join(app.dataDir, 'journals'), { recursive: true });
  const script = join(app.dataDir, 'long.txt');
  await writeFile(
    script,
    `add Ilse wizard 7\nnote the needle\n${'Ilse casts fireball\nrest\n'.repeat(1000)}`,
  );
  expect(
    (await startCli(['play', script, '--json', '--save', join(app.dataDir, 'journals', 'long.jsonl')]).ended)
      .status,
  ).toBe(0);
  await app.restart();
  const table = tableOf(app.page);
  await table.click(/New campaign/);
  await expect(table.bar).toBeFocused();
  await app.page.evaluate(holdStore, 'caches');
  await table.click('History');
  await expect(app.page.getByText('Finding the sessions…')).toBeVisible();
  await app.page.keyboard.press('PageUp');
  await expect(app.page.getByRole('slider', { name: 'Entry' })).toHaveValue('2002');
  await app.page.evaluate(() => window.release());
  const entries = app.page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
  await expect(entries.last()).toContainText('2003');
  expect(await entries.count()).toBeLessThan(40);
  await app.page.getByLabel('Search the log').fill('needle');
  await table.click(/the needle/i);
  await expect(app.page.getByRole('region', { name: 'The table then' })).toContainText(
    'After entry 3 of 2,003',
  );
});

test('names with markup in them stay text', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin('<i>Salt</i>');
  await table.say('add <img/src=x> wizard 3\nnote <script>boom()</script>');
  await expect(table.card('<img/src=x>')).toBeVisible();
  await expect(table.log).toContainText('<script>boom()</script>');
  await expect(app.page.locator('main img, main script, h1 i')).toHaveCount(0);
});
