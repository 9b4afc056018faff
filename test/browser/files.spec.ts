import { readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/app';
import { besides, journalWith, notesIn, writeLongJournal } from './support/journals';
import { tableOf } from './support/table';

const SLOW = { timeout: 90_000 };
const titleOf = (page) => page.getByRole('heading', { level: 1 });
const withoutHeader = (journal) => journal.slice(journal.indexOf('\n'));

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a 50 MB campaign is saved, and restored whole on a clean profile', async ({ app, laptop }) => {
  test.slow();
  const { records } = await writeLongJournal(app, 50e6);
  await app.page.reload();
  const here = tableOf(app.page);
  await here.button(/^The Long Road/).click(SLOW);
  await here.say('Ilse casts mage armor\nIlse casts shield\nundo');
  await expect(here.button('Redo: shield')).toBeVisible();
  const file = await here.saveToFile(besides(app, 'long.jsonl'));
  expect((await stat(file)).size).toBeGreaterThan(50e6);
  await here.page.close();

  const there = tableOf(laptop.page);
  await there.openFile(file);
  await expect(there.bar).toBeFocused(SLOW);
  await there.expectPiles('Ilse', '10 / 1 / 0');
  const copies = await Promise.all([app, laptop].map((each) => journalWith(each, records + 3)));
  expect(withoutHeader(copies[0].text) === withoutHeader(copies[1].text), 'the same records').toBe(true);
  await there.click('Redo: shield');
  await there.expectPiles('Ilse', '9 / 2 / 0');
});

test('restoring and forking show how far they are, and can be cancelled', async ({ app }) => {
  test.slow();
  const { path } = await writeLongJournal(app, 30e6);
  const before = await readFile(path, 'utf8');
  const { page } = app;
  const table = tableOf(page);
  // Slowed down, so that the work outlasts the click on the quickest of computers.
  const devtools = await page.context().newCDPSession(page);
  const slowDown = (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  async function cancel(title) {
    const working = page.getByRole('dialog', { name: title });
    await expect(working.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]\d?$/, SLOW);
    await page.keyboard.press('Escape');
    await slowDown(1);
    await expect(working).toBeHidden();
  }

  await slowDown(6);
  await page.reload();
  await cancel(/Reading your campaigns/);
  await table.click(/Not read yet/);
  await expect(table.card('Ilse')).toBeVisible(SLOW);

  await table.click('History');
  await table.click('New campaign from here…');
  await slowDown(12);
  await table.click('Start it');
  await cancel(/Starting “The Long Road \(what if\)”/);
  await table.click('Cancel');
  await table.click('Table');
  await table.say('campaigns');
  await expect(page.getByRole('region', { name: 'Your campaigns' }).getByRole('listitem')).toHaveCount(1);
  await expect(table.alert).toHaveCount(0);
  expect((await app.textsIn('journals')).map((text) => text === before)).toEqual([true]);
});

test('a campaign goes to a laptop and comes back played further, by mouse', async ({ app, laptop }) => {
  const [here, there] = [app, laptop].map(({ page }) => tableOf(page));
  await here.begin('Saltmarsh');
  await here.say('add Ilse wizard 7 int 18');
  await here.expectPiles('Ilse', '11 / 0 / 0');
  await here.click('Saltmarsh');
  await here.click('Files and copies…');
  await expect(here.dialog).toContainText(app.dataDir);
  const { name, text } = await here.download('Save to a file');
  expect(name).toBe('Saltmarsh.jsonl');

  await there.openFile({ name: 'casters.csv', mimeType: 'text/csv', buffer: Buffer.from('name,level\n') });
  await expect(there.alert).toContainText(/casters.csv was not opened.*not a Spell Ledger journal/);
  await there.openFile({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await there.say('Ilse casts mage armor');
  await there.expectPiles('Ilse', '10 / 1 / 0');

  await here.openFile(await there.saveToFile(besides(laptop, 'back.jsonl')));
  await here.expectPiles('Ilse', '10 / 1 / 0');
  await expect(here.alert).toContainText('“Saltmarsh” is now up to date');
  await journalWith(app, 3);
});

test('the end of a session writes a dated copy, which opens as a new campaign, by keyboard', async ({
  app,
}) => {
  const table = tableOf(app.page);
  const { keyboard } = app.page;
  await table.begin('Saltmarsh');
  await keyboard.type('note first\nsession The nave\nnote second\nfiles\n');
  const copies = table.dialog.getByRole('listitem');
  await expect(copies).toHaveText([/Session 1.*up to record 2/]);
  await expectAccessible(app.page);
  const [folder] = await app.filesIn('copies');
  const [copy] = await app.filesIn(folder.slice(app.dataDir.length));
  expect(notesIn(gunzipSync(await readFile(copy)).toString())).toEqual(['first']);

  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(copies).toHaveText([/Session 2.*up to record 4/, /Session 1/]);
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(titleOf(app.page)).toHaveText('Saltmarsh (session 1)');
  await expect(table.log).toContainText(/first/i);
  await expect(table.log).not.toContainText(/second/i);
  await expect
    .poll(async () => (await app.textsIn('journals')).map(notesIn).sort())
    .toEqual([['first'], ['first', 'second']]);
});

test('an evening that nobody ended gets its copy when the campaign is next opened', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('note late');
  await journalWith(app, 2);
  await app.page.clock.setSystemTime(Date.now() + 7 * 86_400_000);
  await app.page.reload();
  await table.say('files');
  await expect(table.dialog.getByRole('listitem')).toHaveText([/Session 1.*up to record 2/]);
});

test('a deleted campaign closes in every window, waits in the bin, and can be put back or erased', async ({
  app,
}) => {
  let table = tableOf(app.page);
  await table.begin('Saltmarsh');
  await table.say('add Ilse wizard 7 int 18');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  const second = tableOf(await app.page.context().newPage());
  await second.page.goto(app.address);
  await second.say('files');
  await second.click('Move to the bin');
  await expect(table.alert).toContainText('another window deleted');
  await expect(table.button('Put back')).toBeVisible();

  await app.restart();
  table = tableOf(app.page);
  await expect(app.page.getByRole('region', { name: 'In the bin' })).toContainText('Saltmarsh');
  await expect(table.button(/^Saltmarsh/)).toHaveCount(0);
  await table.click('Put back');
  await table.click(/^Saltmarsh/);
  await table.expectPiles('Ilse', '11 / 0 / 0');

  await table.say('campaigns');
  await table.click('Save, copy or delete');
  await expectAccessible(app.page);
  await table.click('Move to the bin');
  await table.click('Erase…');
  await expect(table.button('Keep it')).toBeFocused();
  await table.click('Erase it');
  await expect(table.button('Put back')).toHaveCount(0);
  expect([await app.textsIn('journals'), await app.textsIn('bin')]).toEqual([
    [],
    [expect.not.stringContaining('Saltmarsh')],
  ]);
});
