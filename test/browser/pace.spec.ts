import { expect, test } from './support/app';
import { holdStore } from './support/slow-disk';
import { tableOf } from './support/table';

test('lines typed while the last is still being saved arrive whole, once and in order', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.begin();
  await expect(table.status).toHaveText('Saved');
  await page.evaluate(holdStore, 'runs');
  await page.keyboard.type('note one\nnote two\nnote thr');
  await expect(table.bar).toHaveValue('note thr');
  await page.evaluate(() => window.release());
  await expect(table.log.getByRole('listitem')).toHaveText([/Test begins/, /One\s*2/, /Two\s*3/]);
  await expect(table.bar).toHaveValue('note thr');
});

test('a line leaves the bar although the disk is slow, and is not called saved', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.begin();
  await expect(table.status).toHaveText('Saved');
  await page.evaluate(holdStore, 'runs');
  await table.say('note one');
  await expect(table.bar).toHaveValue('');
  await expect(table.log).not.toContainText('One');
  await expect(table.status).toHaveText('Saving');
  await page.evaluate(() => window.release());
  await expect(table.status).toHaveText('Saved');
  await expect(table.log).toContainText('One');
});

test('a crowded table shows its first cards at once, and then all of them', async ({ app: { page } }) => {
  const table = tableOf(page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18\ncopy Ilse x29');
  await expect(page.getByRole('article')).toHaveCount(30);
  await page.addInitScript(() => {
    const count = () => document.querySelectorAll('article').length;
    new MutationObserver(() => (window.firstCount ||= count())).observe(document, {
      subtree: true,
      childList: true,
    });
  });
  await page.reload();
  await expect(page.getByRole('article')).toHaveCount(30);
  expect(await page.evaluate(() => window.firstCount)).toBe(12);
});

test('a log that was just opened goes on to show its last 40 lines, with the newest in sight', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.begin();
  await table.say(Array.from({ length: 45 }, (_, index) => `note day ${index + 1}`).join('\n'));
  await expect(table.log).toContainText('Day 45');
  await page.reload();
  const lines = table.log.getByRole('listitem');
  await expect(lines).toHaveCount(40);
  await expect(lines.first()).toContainText('Day 6');
  await expect(lines.last()).toBeInViewport({ ratio: 1 });
});

test('cards that were squeezed get their tokens back once there is room', async ({ app: { page } }) => {
  const table = tableOf(page);
  const spells = [
    'mage armor',
    'shield',
    'fly',
    'haste',
    'blur',
    'darkvision',
    'stoneskin',
    'see invisibility',
  ];
  await table.begin();
  await table.say('add Ilse wizard 20 int 30\ncopy Ilse x5');
  const tokens = table.card('Ilse').locator('.tokens').first();
  await expect(tokens).toBeVisible();
  for (const name of ['"Ilse"', 'Ilse 6'])
    await table.say(spells.map((spell) => `${name} casts ${spell}`).join('\n'));
  await expect(tokens).toBeHidden();
  await table.say('wait 2 days');
  await expect(tokens).toBeVisible();
});

test('“.” moves on from a cast that is still being saved', async ({ app: { page } }) => {
  const table = tableOf(page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18');
  await expect(table.card('Ilse')).toBeVisible();
  await page.evaluate(holdStore, 'drafts');
  await page.keyboard.type('Ilse casts fireball on orc\n.note one\n');
  await page.evaluate(() => window.release());
  await expect(table.log.getByRole('listitem').last()).toContainText('One');
  await expect(table.log).toContainText('Ilse casts fireball');
});
