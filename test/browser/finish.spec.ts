import { expect, test } from './support/app';
import { expectAccessible } from './support/showing';
import { tableOf } from './support/table';

/** Counts the keys and clicks that reach the page from here on. */
async function counting(page) {
  await page.evaluate(() => {
    window.gestures = 0;
    for (const type of ['keydown', 'click']) addEventListener(type, () => window.gestures++, true);
  });
  return () => page.evaluate(() => window.gestures + (window.gestures = 0));
}

test('a routine cast is 6 keys or 2 clicks, and a roll is its digits and Enter', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('add Ilse wizard 9 int 18\nfight Ilse 17, orc 3');
  await expect(table.log).toContainText('A fight begins');
  const count = await counting(app.page);
  await app.page.keyboard.type('fireb\n');
  await expect(table.preview.getByRole('status')).toContainText('Damage');
  expect(await count()).toBe(6);
  await app.page.keyboard.type('24\n');
  await table.expectPiles('Ilse', '10 / 0 / 3');
  expect(await count()).toBe(3);

  await table.click('Fireball', table.card('Ilse'));
  await table.click('Cast', table.dialog);
  await expect(table.preview.getByRole('status')).toContainText('Damage');
  expect(await count()).toBe(2);
});

test('another player can act while a dialog is open, and the dialog keeps what was typed', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18\nadd Odo cleric 7 wis 16');
  await table.click('Cast…', table.card('Ilse'));
  await app.page.keyboard.type('mage arm');
  await app.page.keyboard.press('Control+k');
  await app.page.keyboard.type('Odo casts blses\n');
  await expect(app.page.locator('main')).toContainText('Odo casts bless');
  await app.page.keyboard.press('Control+k');
  await table.click('Cast', table.dialog);
  await table.expectPiles('Ilse', '10 / 1 / 0');
});

const CASTERS = `add Ilse wizard 9 int 18\nadd Odo cleric 9 wis 16\nadd Marlee sorcerer 9 cha 18\nadd Tam ranger 9 wis 14
  add Wolfeschlegelsteinhausenbergerdorff the Unpronounceable wizard 9 int 16 slots\nadd 安倍晴明 cleric 9 wis 18 slots
  add Василиса Премудрая druid 9 wis 16\nadd شهرزاد magic-user 9 int 15`;

test('eight casters with long and non-Latin names fit at 1366 by 768, and nothing spills at 1024 wide or at 200%', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin('A campaign whose name goes on for rather longer than the bar has room');
  await table.say(
    `${CASTERS}\nIlse casts mage armor\nOdo casts bless\nIlse recovers\nfight rolls 9, 8, 7, 6, 5, 4, 3, 2`,
  );
  await expect(table.button('Next turn')).toBeVisible();
  const cards = app.page.getByRole('region', { name: 'Casters' });
  await expect(cards.getByRole('article')).toHaveCount(8);
  expect(await cards.evaluate((grid) => grid.scrollHeight - grid.clientHeight)).toBe(0);

  // Zoomed to 200%, the page has half the pixels to lay itself out in.
  for (const [width, height] of [
    [1366, 768],
    [1024, 768],
    [683, 384],
  ]) {
    await app.page.setViewportSize({ width, height });
    for (const page of ['Table', 'History', 'Spells', 'Rules', 'Pictures']) {
      await table.click(page);
      const spill = await app.page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('main, header, footer')].map(
          (each) => each.scrollWidth - each.clientWidth,
        ),
      );
      expect.soft(Math.max(...spill), `${page} at ${width}`).toBeLessThanOrEqual(8);
    }
  }
});

for (const theme of ['dark', 'light']) {
  test(`axe finds no violation on any page or dialog in the ${theme} theme`, async ({ app }) => {
    test.slow();
    const table = tableOf(app.page);
    const { page } = app;
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await table.click('Open the demo campaign');
    await table.say(`theme ${theme}\nunshelve Mira`);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await table.bar.fill('fireball on Orc chief');
    await expectAccessible(page, 'the table');
    await table.bar.press('Enter');
    await expect(table.preview.getByRole('status')).toBeVisible();
    await expectAccessible(page, 'a prompt');
    await table.say('drop');

    const dialogs = [
      () => table.click('Cast…', table.card('Ilse')),
      () => table.click('Cast…', table.card('Mira')),
      () => table.click('Study…'),
      ...['Add caster…', 'Wild zone…', 'Surge…'].map((name) => () => table.click(name)),
      ...['void 27', 'export', 'import', 'files', 'roster', 'help'].map((line) => () => table.say(line)),
      async () => (await table.say('tables'), await expectAccessible(page, 'tables'), table.click('Edit…')),
    ];
    for (const open of dialogs) {
      await open();
      await expectAccessible(page, await table.dialog.getByRole('heading', { level: 2 }).first().innerText());
      await page.keyboard.press('Escape');
      await expect(table.dialog).toHaveCount(0);
    }
    for (const name of [
      'Limited magic',
      'Spells',
      'Show the Magic Rating spells',
      'Pictures',
      'History',
      'Table',
    ]) {
      await table.click(new RegExp(`^${name}`));
      await expectAccessible(page, name);
    }
    const [players] = await Promise.all([page.context().waitForEvent('page'), table.say('players')]);
    await expect(players.locator('body')).toContainText('Ilse');
    await expectAccessible(players, 'the players’ screen');
    await table.say('campaigns');
    await expect(table.button('Create campaign')).toBeVisible();
    await expectAccessible(page, 'the list of campaigns');
  });
}
