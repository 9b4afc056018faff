import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { startCli } from './support/cli-process';
import { tableOf } from './support/table';

async function journalOf(app) {
  const folder = join(app.dataDir, 'journals');
  const path = join(folder, (await readdir(folder))[0]);
  return { path, records: (await readFile(path, 'utf8')).trim().split('\n').length - 1 };
}

test('a GM runs a campaign by mouse, is cut off, finds everything there and exports it', async ({ app }) => {
  let table = tableOf(app.page);
  await table.begin('The Salt Road');

  for (const [name, className, level, ability, score] of [
    ['Ilse', 'Wizard', '7', 'Intelligence', '18'],
    ['Odo', 'Cleric', '5', 'Wisdom', '14'],
  ]) {
    await table.click('Add caster…');
    await table.field('Name').fill(name);
    await table.field('Class').selectOption(className);
    await table.field('Level').fill(level);
    await table.field('Casts with').selectOption('Magic Points');
    await table.field(ability).fill(score);
    await table.click('Add', table.dialog);
  }
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await table.expectPiles('Odo', '8 / 0 / 0');

  await table.click('Cast…', table.card('Ilse'));
  await table.field('Spell').fill('mage a');
  await table.click('Cast', table.dialog);
  await table.expectPiles('Ilse', '10 / 1 / 0');
  await expect(table.card('Ilse')).toContainText('Mage armor · 1 point 7 h');

  await table.click('Cast…', table.card('Ilse'));
  await table.field('Spell').fill('fire');
  await table.dialog.getByRole('option', { name: /^Fireball/ }).click();
  await table.field('Targets').fill('orc, goblin');
  await table.click('Cast', table.dialog);
  await expect(table.preview).toContainText('Orc’s Reflex save d20 +0 against DC 17');
  await table.expectPiles('Ilse', '10 / 1 / 0');
  await table.click('Saved');
  await table.click('Failed');
  await table.say('24');
  await table.expectPiles('Ilse', '7 / 1 / 3');
  await expect(table.log).toContainText('24 fire damage (7d6); orc takes 12');

  await table.click('Recover', table.card('Ilse'));
  await table.expectPiles('Ilse', '9 / 1 / 0');
  await expect(table.card('Ilse')).toContainText('CL 6 of 7');

  await table.click('Rest');
  await expect(table.dialog).toContainText('Ilse 9 / 1 / 0, CL 6 → 11 / 0 / 0, CL 7');
  await table.click('Rest', table.dialog);
  await table.expectPiles('Ilse', '11 / 0 / 0');

  await table.click('Mage armor', table.card('Ilse'));
  await table.click('Undo: mage armor');
  await table.expectPiles('Ilse', '11 / 0 / 0');

  await app.restart();
  table = tableOf(app.page);
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await expect(app.page.getByRole('banner')).toContainText('Day 1, 16:05');
  await table.click('Redo: mage armor');
  await table.expectPiles('Ilse', '10 / 1 / 0');

  await table.click('Export');
  const { name, text } = await table.download('Save as Markdown');
  expect(name).toBe('The Salt Road - Session 1.md');
  expect(text).toContain('**Ilse** casts fireball on orc and goblin.');
  expect(text).toContain('Wizard 7, CL 7, pool 11, up to 4 at once. Available 10, Used 1, Spent 0.');

  await expect.poll(async () => (await journalOf(app)).records).toBe(10);
  const printed = await startCli(['export', (await journalOf(app)).path, '--format', 'md', '--session', '1'])
    .ended;
  expect(printed.stdout).toBe(text);

  await app.restart({ wipeProfile: true });
  table = tableOf(app.page);
  await table.click(/The Salt Road/);
  await table.expectPiles('Ilse', '10 / 1 / 0');
});

test('the keyboard alone plays an evening, and twenty undos after a restart return to its start', async ({
  app,
}) => {
  let table = tableOf(app.page);
  await table.begin();
  const { keyboard } = app.page;
  await keyboard.type('add Ilse wizard 7 int 18 points\nil mage a');
  await expect(table.preview).toContainText(
    'Ilse casts mage armor 1 point · CL 7 · touch · 7 h 11 / 0 / 0 → 10 / 1 / 0',
  );
  await keyboard.press('Tab');
  await expect(table.bar).toHaveValue('il mage armor ');
  await keyboard.type(`\n${'wait 1 round\n'.repeat(20)}`);
  await expect(app.page.getByRole('banner')).toContainText('08:02');

  await app.restart();
  table = tableOf(app.page);
  await expect(table.bar).toBeFocused();
  for (let count = 0; count < 20; count++) await app.page.keyboard.press('Control+z');
  await expect(table.button('Undo: mage armor')).toBeVisible();
  await expect(table.card('Ilse')).toContainText('7 h');
  await app.page.keyboard.press('Control+y');
  await expect(table.card('Ilse')).toContainText('6 h 59 min');
});

test('a half-entered cast refuses an impossible roll, can be parked, and survives a restart', async ({
  app,
}) => {
  let table = tableOf(app.page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18\nadd Odo cleric 5\nIlse casts fireball on orc\n21');
  await expect(table.preview).toContainText('1d20 shows 1 to 20, not 21.');
  await table.say('12+3');
  await expect(table.preview).toContainText('Damage 7d6');
  await table.bar.press('Escape');
  await table.say('Odo casts bless');
  await table.expectPiles('Odo', '5 / 1 / 0');
  await expect(table.button('Resume “Ilse casts fireball on orc”')).toBeVisible();

  await app.restart();
  table = tableOf(app.page);
  await expect(table.preview).toContainText('Damage 7d6');
  await table.say('1 2 3 4 5 6 6');
  await expect(table.log).toContainText('Orc fails: 12 +3 against DC 17');
  await expect(table.log).toContainText('27 fire damage');
  await table.expectPiles('Ilse', '8 / 0 / 3');
});

test('the GM overrules a warning, asks why a number is so, adjusts it and switches a rule', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('add Ash wizard 3 int 14\nAsh casts haste');
  await expect(table.preview).toContainText('Haste takes 3 points at once; Ash’s limit is 2.');
  await table.click('Do it anyway');
  await expect(table.log).toContainText('overruled');

  await table.click('pool 5');
  await expect(table.card('Ash').getByRole('table')).toHaveText(
    /Pool\s*5\s*Wizard 3\s*3\s*Intelligence 14\s*\+2/,
  );
  await table.click('Adjust by hand…');
  await table.field('Value').fill('7');
  await table.field('Note').fill('a ring');
  await app.page.keyboard.press('Enter');
  await table.click('pool 7');
  await expect(table.card('Ash').getByRole('table')).toContainText(/By hand: a ring\s*\+2/);

  await table.click('Rules');
  await app.page.getByRole('switch', { name: 'Caster fatigue' }).click();
  await table.say('Ash recovers\ntable');
  await expect(table.card('Ash')).toContainText('fatigued');

  await table.click('More for Ash');
  await table.click('Level up to wizard 4');
  await expect(table.log).toContainText('Ash reaches level 4');
});

test('a failed write shows as not saved, changes nothing, and keeps the dice for another try', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await app.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      IDBObjectStore.prototype.add = add;
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await table.say('Ilse casts fireball damage 24');
  await expect(app.page.getByRole('banner').getByRole('status')).toHaveText('Not saved');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await table.click('Save');
  await expect(table.log).toContainText('24 fire damage');
  await expect(app.page.getByRole('banner').getByRole('status')).toHaveText('Saved');
});

test('campaigns are kept apart, and two windows on one follow each other', async ({ app }) => {
  const table = tableOf(app.page);
  await table.click('Open the demo campaign');
  await expect(table.card('Marlee')).toBeVisible();
  await table.say('campaign 3.5 The Salt Road');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Salt Road');
  await table.say('add Ash wizard 3');
  await expect(app.page.getByRole('article')).toHaveCount(1);

  const second = tableOf(await app.page.context().newPage());
  await second.page.goto(app.address);
  await second.say('Ash casts shield');
  await table.expectPiles('Ash', '2 / 1 / 0');

  await table.say('campaigns');
  await table.click(/The Drowned Altar/);
  await expect(table.card('Marlee')).toBeVisible();
  await expect(table.card('Ash')).toHaveCount(0);
});
