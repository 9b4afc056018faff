import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { startCli } from './support/cli-process';
import { expectAccessible, openLongCampaign, playEvening } from './support/showing';

async function evening({ page }) {
  const table = await playEvening(page);
  return { ...table, shown: table.dialog.getByRole('region', { name: 'Preview' }) };
}

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('each format has a preview, and the players’ version of it holds nothing hidden', async ({ app }) => {
  const table = await evening(app);
  await table.say('narrate The bell tolls <b>twice</b>.\nexport');
  for (const format of ['Markdown', 'Discord', 'HTML', 'CSV']) {
    await table.click(format);
    await table.field('For').selectOption('The GM');
    await expect(table.shown).toContainText('Bone priest');
    await table.field('For').selectOption('The players');
    await expect(table.shown).toContainText('Storm caller');
    await expect(table.shown).not.toContainText(/Bone priest|altar hums/);
    await expectAccessible(app.page, format);
    const { text } = await table.download(/^Save as/);
    expect(text).toContain('The bell tolls');
    expect(text).not.toMatch(/Bone priest|altar hums/);
  }
  await table.click('HTML');
  await expect(table.shown).toContainText('The bell tolls <b>twice</b>.');
});

test('a fight or a range is chosen, and the dice are shown on request', async ({ app }) => {
  const table = await evening(app);
  await table.say('export');
  await table.field('Part').selectOption('Fight 1: day 1, 16:00');
  await expect(table.shown).toContainText('(a fight)');
  await expect(table.shown).not.toContainText(/casts mage armor|against DC/);
  await table.field('Show the dice').check();
  await expect(table.shown).toContainText('Orc saves: 16 +2 against DC 17');

  await table.field('What').selectOption('A range of entries');
  await table.field('From entry').fill('9999');
  await expect(table.dialog.getByRole('alert')).toContainText('There is no entry 9999');
  await table.field('From entry').fill('1');
  await table.field('To entry').fill('3');
  await expect(table.shown).toContainText('Session 1: The road (in part)');
});

test('Discord pieces are copied one after another from the keyboard', async ({ app }) => {
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const table = await evening(app);
  await table.say(`note ${'The rain goes on. '.repeat(150)}\nexport`);
  await table.click('Discord');
  await table.button('Copy piece 1').focus();
  for (const index of [0, 1]) {
    await app.page.keyboard.press('Enter');
    await expect(table.dialog.getByRole('status')).toContainText(`Piece ${index + 1} of`);
    const copied = await app.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(await table.shown.locator('pre').nth(index).textContent());
  }
});

test('a new session offers the sheet and the logs of the last, until play goes on', async ({ app }) => {
  const table = await evening(app);
  const offer = app.page.getByRole('region', { name: 'The session that ended' });
  await table.say('session Low tide');
  await expect(offer).toContainText('Session 2 has ended.');
  await table.click('The players’ log for Discord…');
  await expect(table.shown).toContainText('# Session 2: The flooded nave');
  await expect(table.shown).not.toContainText('Bone priest');
  await app.page.keyboard.press('Escape');

  await table.click('Carry-over sheet…');
  await expect(table.shown).toContainText('Carried over from session 2');
  await app.page.evaluate(() => (window.print = () => {}));
  await table.click('Print, or save as PDF…');
  await app.page.emulateMedia({ media: 'print' });
  await expect(table.dialog).toBeHidden();
  expect(pagesIn(await app.page.pdf())).toBe(1);
  await app.page.emulateMedia({ media: 'screen' });
  await expect(app.page.locator('.paper-to-print')).toHaveCount(0);

  await app.page.keyboard.press('Escape');
  await table.say('next');
  await expect(offer).toBeHidden();
});

for (const casters of [4, 8, 14, 30]) {
  test(`the saved sheet of ${casters} casters prints on one page`, async ({ app }) => {
    await mkdir(app.dataDir, { recursive: true });
    const [script, journal] = ['party.txt', 'party.jsonl'].map((name) => join(app.dataDir, name));
    const lines = Array.from({ length: casters }, (_, index) => {
      const name = `Mage${index}`;
      return `add ${name} wizard 9 int 18 ${index % 2 ? 'slots' : 'points'}\n${name} casts mage armor\n${name} casts shield`;
    });
    await writeFile(script, lines.join('\n'));
    await startCli(['play', script, '--save', journal]).ended;
    const { stdout } = await startCli(['export', journal, '--format', 'html', '--sheet']).ended;
    const page = await app.page.context().newPage();
    await page.setContent(stdout);
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(casters);
    for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format })), format).toBe(1);
  });
}

test('a long export shows its progress, and can be cancelled and started again', async ({ app }) => {
  const { table, holdReads } = await openLongCampaign(app);
  await table.say('export');
  await expect(table.button('Save as Markdown')).toBeEnabled();
  const release = await holdReads();
  await table.field('What').selectOption('The whole campaign');
  await expect(table.dialog.getByRole('progressbar')).toBeVisible();
  await table.click('Cancel');
  await release();
  await expect(table.dialog).toContainText('Cancelled.');
  await expect(table.button('Save as Markdown')).toBeDisabled();
  await table.click('Start again');
  expect((await table.download('Save as Markdown')).text.match(/casts fireball/g)).toHaveLength(1500);
});
