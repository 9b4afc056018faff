import { readFileSync } from 'node:fs';
import { expect, test } from './support/app';
import { expectAccessible } from './support/showing';
import { tableOf } from './support/table';

const overflowOf = (page) => () =>
  page.getByRole('region', { name: 'Casters' }).evaluate((grid) => grid.scrollHeight - grid.clientHeight);
const isClipped = (element) => element.scrollWidth > element.clientWidth;

test('the demo with two more casters shows whole, and stays usable when narrow or zoomed', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.click('Open the demo campaign');
  await expect(table.button('Players’ screen')).toBeInViewport({ ratio: 1 });
  expect(
    await page.getByRole('complementary').evaluate((rail) => rail.scrollHeight - rail.clientHeight),
  ).toBe(0);
  await table.say('add Александра Всеволодовна wizard 12 int 20\nadd 山田太郎 cleric 17 wis 20 slots');
  await expect(page.getByRole('article')).toHaveCount(8);
  await expect.poll(overflowOf(page)).toBe(0);
  await expectAccessible(page);

  await table.say('Ilse casts shield');
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const name of ['The Drowned Altar', 'Undo: shield'])
    expect(await table.button(name).evaluate(isClipped), name).toBe(false);

  await page.setViewportSize({ width: 683, height: 384 });
  await expect(table.card('Marlee')).toBeInViewport();
  await expect(table.button('Next turn')).toBeInViewport();
});

test('in a narrow window, the search of History is within a screen of its slider', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18\ncopy Ilse x29');
  await page.setViewportSize({ width: 800, height: 700 });
  await table.click('History');
  await expect(page.getByRole('article')).toHaveCount(30);
  const topOf = async (part) => (await part.boundingBox()).y;
  const slider = await topOf(page.getByRole('slider', { name: 'Entry' }));
  expect((await topOf(page.getByLabel('Search the log'))) - slider).toBeLessThan(700);
});

test('two PCs and three imported stat blocks show whole', async ({ app: { page } }) => {
  const table = tableOf(page);
  await table.begin();
  await table.say(
    'add Ilse wizard 7 int 18\nadd Odo cleric 7 wis 16\nIlse casts mage armor\nIlse casts haste',
  );
  const blocks = ['tide-priest', 'marsh-oracle'].map((name) =>
    readFileSync(new URL(`../fixtures/import/${name}.txt`, import.meta.url), 'utf8'),
  );
  await table.paste(blocks.join('\n'));
  await expect(table.dialog).toContainText('3 stat blocks');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('article')).toHaveCount(5);
  await table.say(['fly', 'web', 'shield', 'light'].map((spell) => `give Tide wand of ${spell}`).join('\n'));
  await expect(table.card('Tide Priest')).toContainText('Wand of light');
  await expect.poll(overflowOf(page)).toBe(0);
  await expectAccessible(page);
});
