import { mkdtemp, readdir, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { startCli } from '../browser/support/cli-process';
import { notesIn } from '../browser/support/journals';
import { tableOf } from '../browser/support/table';
import { electronBinary } from './binary';

const ROOT = join(import.meta.dirname, '../..');
const remove = (path) => rm(path, { recursive: true, force: true, maxRetries: 10 });

/** The unpackaged app in real Electron. Playwright cannot attach once the fuses are set. */
class Desktop {
  electron;
  page;
  table;
  profile;

  constructor(readonly dataDir: string) {}

  async start() {
    this.electron = await _electron.launch({
      executablePath: electronBinary(),
      args: [ROOT, `--data-dir=${this.dataDir}`],
      chromiumSandbox: true,
    });
    this.page = await this.electron.firstWindow();
    this.table = tableOf(this.page);
    this.profile = await this.electron.evaluate(({ app }) => app.getPath('userData'));
  }

  async restart({ wipeProfile = false } = {}) {
    await this.electron.close();
    if (wipeProfile) await remove(this.profile);
    await this.start();
  }

  choose(label: string) {
    return this.electron.evaluate(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu?.items ?? []);
      items.find((item) => item.label === wanted).click();
    }, label);
  }

  async notes() {
    const folder = join(this.dataDir, 'journals');
    const [name] = await readdir(folder).catch(() => []);
    return name ? notesIn(await readFile(join(folder, name), 'utf8')) : [];
  }
}

const test = base.extend<{ desktop: Desktop }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  desktop: async ({}, use) => {
    const desktop = new Desktop(await realpath(await mkdtemp(join(tmpdir(), 'spell-ledger-'))));
    await desktop.start();
    await desktop.table.begin('Saltmarsh');
    await use(desktop);
    await desktop.electron.close();
    await Promise.all([desktop.dataDir, desktop.profile].map(remove));
  },
});

test('a campaign outlasts a restart, and the loss of the window’s database', async ({ desktop }) => {
  await desktop.table.say('add Ilse wizard 7 int 18\nIlse casts mage armor\nnote kept');
  await expect.poll(() => desktop.notes()).toEqual(['kept']);
  await desktop.restart();
  await desktop.table.expectPiles('Ilse', '10 / 1 / 0');
  await desktop.restart({ wipeProfile: true });
  await desktop.table.click(/^Saltmarsh/);
  await desktop.table.expectPiles('Ilse', '10 / 1 / 0');
});

test('the menu undoes the text being typed, and otherwise the campaign', async ({ desktop }) => {
  const { table, page } = desktop;
  await table.say('add Ilse wizard 7 int 18\nIlse casts mage armor');
  await table.expectPiles('Ilse', '10 / 1 / 0');
  await page.keyboard.insertText('Ilse');
  await desktop.choose('Undo');
  await expect(table.bar).toHaveValue('');
  await table.expectPiles('Ilse', '10 / 1 / 0');
  await desktop.choose('Undo');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await desktop.choose('Redo');
  await table.expectPiles('Ilse', '10 / 1 / 0');
});

test('the menu saves the campaign to a file', async ({ desktop }) => {
  const path = join(desktop.dataDir, 'saved.jsonl');
  await desktop.electron.evaluate(({ session }, to) => {
    session.defaultSession.once('will-download', (_event, item) => item.setSavePath(to));
  }, path);
  await desktop.choose('Save to a File…');
  await expect.poll(async () => (await startCli(['check', path]).ended).stdout).toContain('Saltmarsh');
});

test('the page has no Node, and opens no window but the players’', async ({ desktop }) => {
  const { page, electron } = desktop;
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate(() => window.open('/api/host') === null)).toBe(true);
  const opening = electron.waitForEvent('window');
  await page.evaluate(() => void window.open('#players'));
  const players = await opening;
  await expect(players).toHaveURL('app://spell-ledger/#players');
  expect(await players.evaluate(() => window.open('#players') === null)).toBe(true);
});

test('the window comes back at the size it was left', async ({ desktop }) => {
  const sizeNow = () =>
    desktop.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
  await desktop.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 600));
  await expect.poll(sizeNow).toEqual([900, 600]);
  await desktop.restart();
  await expect.poll(sizeNow).toEqual([900, 600]);
});

test('the browser shell does not start on a folder that the window holds', async ({ desktop }) => {
  const { stdout } = await startCli(['--browser', '--no-open', '--data-dir', desktop.dataDir]).ended;
  expect(stdout).toContain('already open in its desktop window');
});
