import { expect, test } from './support/app';
import { expectAccessible, openLongCampaign, playEvening } from './support/showing';
import { tableOf } from './support/table';

const panel = (page, name) => page.getByRole('region', { name, exact: true });

test('empty pictures say what to do next, and fill as the table plays', async ({ app: { page } }) => {
  const table = tableOf(page);
  await table.begin();
  const library = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('charts-')),
    );
  expect(await library()).toBe(false);
  await table.say('pictures');
  await expect(panel(page, 'Running spells')).toContainText('Cast a spell that lasts');
  expect(await library()).toBe(true);
  await expectAccessible(page, 'empty pictures');

  await table.say('add Ilse wizard 7 int 18\nIlse casts mage armor\nIlse casts fireball damage 24');
  await expect(panel(page, 'Running spells')).toContainText('Mage armor Ilse');
  await expect(panel(page, 'Casts by spell')).toContainText('Fireball: 1 cast, 0 lost');
  await expect(panel(page, 'Dice')).toContainText('Mean 24.0 against 24.5');
});

test('a moment leads to History by click and by keyboard, and the way back keeps the choice', async ({
  app: { page },
}) => {
  const table = await playEvening(page);
  const then = panel(page, 'The table then');
  await table.click('Pictures');
  await page.getByLabel('Of', { exact: true }).selectOption('The whole campaign');
  await page.getByLabel('Caster', { exact: true }).selectOption('Ilse');
  const chart = page.getByRole('slider', { name: /points and caster level/ });
  await expect(chart).toHaveCount(1);
  await expectAccessible(page, 'pictures');

  await chart.focus();
  await page.keyboard.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', /Everyone rests/);
  await page.keyboard.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuetext', /Ilse casts mage armor\. 10 to cast with, CL 7/);
  await page.keyboard.press('Enter');
  await expect(then).toContainText('Ilse casts mage armor');
  await table.expectPiles('Ilse', '10 / 1 / 0');

  await table.click('Pictures');
  const { width } = await chart.boundingBox();
  await chart.click({ position: { x: width - 3, y: 30 } });
  await expect(then).toContainText('Ilse casts fireball on orc');
});

test('a long campaign’s pictures show their progress, and can be cancelled', async ({ app }) => {
  const { table, holdReads } = await openLongCampaign(app);
  const { page } = app;
  await table.say('pictures');
  await expect(panel(page, 'Dice')).toBeVisible();
  const release = await holdReads();
  await page.getByLabel('Of', { exact: true }).selectOption('The whole campaign');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await table.click('Cancel');
  await release();
  await expect(page.getByRole('main')).toContainText('Cancelled.');
  await table.click('Start again');
  await expect(panel(page, 'Casts by spell')).toContainText('Fireball: 1500 cast');
});
