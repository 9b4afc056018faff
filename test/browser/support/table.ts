import { readFile } from 'node:fs/promises';
import { expect } from './app';

/** The page as a GM names its parts. */
export function tableOf(page) {
  const bar = page.getByRole('combobox', { name: 'Command' });
  const dialog = page.getByRole('dialog');
  const log = page.getByRole('region', { name: 'Log', exact: true });
  const card = (name) => page.getByRole('article', { name, exact: true });
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: typeof name === 'string' });

  return {
    page,
    bar,
    dialog,
    log,
    card,
    status: page.getByRole('banner').getByRole('status'),
    alert: page.getByRole('alert'),
    button,
    preview: page.getByRole('contentinfo').getByRole('group', { name: 'Preview' }),
    click: (name, scope = page) => button(name, scope).click(),
    field: (label) => dialog.getByLabel(label, { exact: true }),

    async begin(name = 'Test') {
      await page.getByLabel('Name').fill(name);
      await button('Create campaign').click();
      await expect(bar).toBeFocused();
    },

    /** Types each line into the command bar. */
    async say(script) {
      for (const line of script.split('\n')) {
        await bar.fill(line.trim());
        await bar.press('Enter');
      }
    },

    async paste(text) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+V');
    },

    /** Such as "7 / 4 / 0". */
    expectPiles(name, piles) {
      const [available, used, spent] = piles.split(' / ');
      return expect(card(name)).toContainText(
        new RegExp(`Available\\s*${available}\\s*Used\\s*${used}\\s*Spent\\s*${spent}(?!\\d)`),
      );
    },

    async openFile(file, scope = page) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        button('Open a file…', scope).click(),
      ]);
      await chooser.setFiles(file);
    },

    /** By its shortcut. Returns where the file now is. */
    async saveToFile(path) {
      const saving = page.waitForEvent('download', { timeout: 60_000 });
      await page.keyboard.press('Control+s');
      await (await saving).saveAs(path);
      return path;
    },

    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name, dialog).click()]);
      return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
    },
  };
}
