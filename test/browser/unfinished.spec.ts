import { expect, test } from './support/app';
import { tableOf } from './support/table';

const FIGHT = 'add Ilse wizard 7 int 18\nadd Odo cleric 7 wis 16\nfight Ilse 17, Odo 6';

test('the turn, the clock and the fight wait for an unfinished cast, but other casters do not', async ({
  app,
}) => {
  const table = tableOf(app.page);
  const turn = app.page.getByRole('region', { name: 'Initiative' }).locator('[aria-current=true]');
  await table.begin();
  await table.say(`${FIGHT}\nscor\n14\n9\n12`);
  await expect(table.preview).toContainText(/Ilse casts scorching ray.*Damage of hit 2/s);
  for (const line of ['n', 'wait 1 min', 'end fight', 'park\nIlse delays']) {
    await table.say(line);
    await expect(table.alert).toContainText('“Ilse casts scorching ray” is unfinished');
    await expect(table.bar).toHaveValue('');
    await expect(turn).toContainText('Ilse');
  }
  await table.say('Odo casts bless\n10\nn');
  await table.expectPiles('Ilse', '9 / 0 / 2');
  await expect(table.log).toContainText('Odo casts bless');
  await expect(turn).toContainText('Odo');

  await table.say('Ilse casts fireball\nn anyway');
  await expect(turn).toContainText('Ilse');
});

test('undo takes back answers and other actions in the order in which they came', async ({ app }) => {
  const table = tableOf(app.page);
  const asked = (question) => expect(table.preview.getByRole('status')).toContainText(question);
  await table.begin();
  await table.say(`${FIGHT}\nscor\n14\n9\nOdo casts bless`);
  await expect(table.button('Undo: bless')).toBeVisible();
  await table.say('12');
  await asked('Damage of hit 2');
  await table.say('undo');
  await asked('Damage of hit 1');
  await expect(table.log).toContainText('Odo casts bless');
  await table.say('undo');
  await expect(table.log).not.toContainText('Odo casts bless');
  await asked('Damage of hit 1');
  await table.say('undo');
  await asked(/attack/i);
});

test('the focus goes to the command bar when its button goes, and back to its place in a dialog', async ({
  app: { page },
}) => {
  const table = tableOf(page);
  await table.begin();
  await table.say(FIGHT);
  await table.click('End fight');
  await expect(table.bar).toBeFocused();
  await table.click('Begin a fight…');
  for (const count of await table.dialog.getByRole('spinbutton').all()) await count.fill('10');
  await table.click('Begin', table.dialog);
  await expect(table.button('Next turn')).toBeVisible();
  await expect(table.bar).toBeFocused();
  await table.say('Ilse casts shield\nundo');
  await table.click('Redo: shield');
  await expect(table.bar).toBeFocused();

  await table.say('void last');
  await expect(table.button('Apply correction')).toBeFocused();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('Odo casts bless\n');
  await expect(page.locator('main')).toContainText('Odo casts bless');
  await page.keyboard.press('Control+k');
  await expect(table.button('Apply correction')).toBeFocused();
});
