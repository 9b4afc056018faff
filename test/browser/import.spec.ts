import { readFileSync } from 'node:fs';
import { workbookOf } from '../unit/import/workbook';
import { expect, test } from './support/app';
import { expectAccessible } from './support/showing';
import { tableOf } from './support/table';

const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), 'utf8');
const PRIEST = fixture('tide-priest.txt');

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((texts: object) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('stat blocks pasted on the table are previewed, imported in one step, cast from and kept', async ({
  app,
}) => {
  let table = tableOf(app.page);
  await table.begin();
  await table.paste(`${PRIEST.replace('41 gp', 'staff of frost')}\n${fixture('ash-caller.txt')}`);
  await expect(table.dialog).toContainText('2 stat blocks');
  await expect(table.dialog.getByRole('list', { name: 'Unread lines' })).toContainText('staff of frost');
  await table.dialog.getByText('Cleric 7 with 22 spells').click();
  await expect(table.dialog.getByText('bestow curse ×2')).toBeVisible();
  await expectAccessible(app.page);

  await table.dialog.getByRole('group', { name: 'Tide Priest' }).getByLabel('Name').fill('Mother Brine');
  await table.field('Hidden from the players').check();
  await app.page.keyboard.press('Control+Enter');
  await expect(table.log).toContainText('Mother Brine and Ash Caller join the campaign');
  await expect(table.card('Mother Brine')).toContainText('hidden');
  await expect(table.bar).toHaveValue('');

  await table.say('undo');
  await expect(table.card('Ash Caller')).toHaveCount(0);
  await table.say('redo\nBrine casts cure light wounds on Ash');
  await expect(table.log).toContainText('Mother Brine casts cure light wounds');
  await app.restart();
  table = tableOf(app.page);
  await expect(table.card('Ash Caller')).toContainText('Wand of magic missile');
});

test('one pasted line is a command, and dropped files join the dialog until it is cancelled', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.paste('wait 2h\n');
  await expect(table.bar).toHaveValue(/^wait 2h/);

  await drop(app.page, { 'rules.pdf': '%PDF-1.7' });
  await expect(table.dialog.getByRole('alert')).toContainText('It is a PDF');
  await expect(table.button('Import', table.dialog)).toBeDisabled();
  await drop(app.page, { 'omens.csv': fixture('omens.csv').replace('7-9', '8-9') });
  await expect(table.dialog).toContainText('No row covers 7.');
  await expectAccessible(app.page);
  await table.click('Cancel');
  await expect(table.log).not.toContainText('imported');
});

test('a large workbook is opened by mouse, and its columns are matched by hand', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.click('Import');
  const rows = Array.from({ length: 3000 }, (_, index) => [
    `Ward ${index + 10}`,
    2,
    '1 hour/level',
    `Wall ${index} `.repeat(20),
  ]);
  const chooser = app.page.waitForEvent('filechooser');
  await table.click('Open files…');
  const buffer = Buffer.from(workbookOf({ Sheet1: [['Zauber', 'Grad', 'Dauer', 'Text'], ...rows] }));
  await (await chooser).setFiles({ name: 'zauber.xlsx', mimeType: 'application/octet-stream', buffer });
  await table.field('Read as').selectOption('A spell list');
  await table.field('Name').selectOption('Zauber');
  await table.field('Level').selectOption('Grad');
  await table.field('Duration').selectOption('Dauer');
  await expect(table.dialog.getByRole('list', { name: 'Spells to import' })).toContainText('1 hour/level');
  await expectAccessible(app.page);
  await table.click('Import', table.dialog);
  await expect(table.log).toContainText('3,000 spells are imported');

  await table.say('add Ilse wizard 7 int 18 slots\nIlse casts ward 3009\nimport');
  await expect(table.card('Ilse')).toContainText('Ward 3009');
  await expect(table.field('Text to import')).toBeFocused();
});
