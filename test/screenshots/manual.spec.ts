import { expect, test } from '../browser/support/app';
import { tableOf } from '../browser/support/table';

test('the manual’s pictures, from the demo campaign', async ({ app }) => {
  const table = tableOf(app.page);
  const shoot = (name) => app.page.screenshot({ path: `docs/images/${name}.png` });
  await table.click('Open the demo campaign');
  await table.bar.fill('fireball on Orc chief');
  await expect(table.preview).toContainText('Marlee casts fireball');
  await app.page.mouse.move(0, 0);
  await shoot('table');

  const [players] = await Promise.all([
    app.page.context().waitForEvent('page'),
    table.click('Players’ screen'),
  ]);
  await players.setViewportSize({ width: 1280, height: 720 });
  await expect(players.getByRole('region', { name: 'Initiative' })).toContainText('Marlee');
  await players.screenshot({ path: 'docs/images/players.png' });
  await players.close();

  await table.say('Marlee surges');
  await table.bar.fill('94');
  await expect(table.preview).toContainText('Surge');
  await shoot('surge');
  await table.bar.clear();
  await table.say('drop');

  await table.button('Correct the roll of 100').last().click();
  await app.page.keyboard.type('10');
  await expect(table.dialog).toContainText('dazed');
  await shoot('correction');
  await table.click('Cancel');

  await table.click('History');
  await app.page.getByRole('slider').fill('64');
  await expect(app.page.getByRole('region', { name: 'The table then' })).toContainText('After entry 65');
  await expect(app.page.getByRole('listitem').filter({ hasText: 'lightning bolt' })).toBeVisible();
  await shoot('history');
});
