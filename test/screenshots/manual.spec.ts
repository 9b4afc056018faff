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

  await table.say('insert before 38 Ilse casts fly because she crossed the nave');
  await expect(table.dialog).toContainText('needs a ruling');
  await shoot('correction');
  await table.click('Cancel');

  await table.click('History');
  await app.page.getByRole('slider').fill('42');
  await expect(app.page.getByRole('region', { name: 'The table then' })).toContainText('After entry 43');
  await expect(app.page.getByRole('listitem').filter({ hasText: 'lightning bolt' })).toBeVisible();
  await shoot('history');
});
