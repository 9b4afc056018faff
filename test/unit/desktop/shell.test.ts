import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { READY_LINE } from '../../../src-main/desktop/ready-line';
import { findHolder, takeFolder } from '../../../src-main/host/lock';
import { desktopScene } from './stand-in';

beforeEach(() => {
  vi.restoreAllMocks();
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

async function started(options = {}) {
  const scene = desktopScene(options);
  await scene.start();
  return scene;
}

const itemsOf = (Menu) =>
  Menu.setApplicationMenu.mock.lastCall![0].flatMap((menu: any) => menu.submenu ?? []);

test('what must precede readiness happens at once, and the guards precede the page', async () => {
  const { start, calls, protocol } = desktopScene();
  const starting = start();
  expect(calls.splice(0)).toEqual(['setPath', 'lock', 'registerSchemes', 'enableSandbox', 'whenReady']);
  await starting;
  expect(calls).toEqual(['handle', 'permissions', 'permissions', 'load', 'show']);
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledWith([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  expect(console.log).toHaveBeenCalledWith(READY_LINE);
});

test('the profile and the page are where earlier versions left their data', async () => {
  const { app, root, folder, loadURL } = await started();
  const profile = join(root, 'appData', 'spell-ledger-desktop', folder.id);
  expect(app.setPath).toHaveBeenCalledWith('userData', profile);
  expect(existsSync(profile)).toBe(true);
  expect(loadURL).toHaveBeenCalledWith('app://spell-ledger/');
});

const SANDBOXED = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false };
const PLAYERS = 'app://spell-ledger/#players';
const ELSEWHERE = [
  'https://elsewhere.test/',
  'https://elsewhere.test/#players',
  'file:///notes.txt',
  'about:blank',
  'app://other/#players',
  'app://spell-ledger/api/host',
  'app://spell-ledger/api/host#players',
  'app://spell-ledger/#players2',
];

function navigates({ webContents }, url: string) {
  const preventDefault = vi.fn();
  webContents.emit('will-navigate', { url, preventDefault });
  return preventDefault.mock.calls.length === 0;
}

test('the window is sandboxed, and can neither navigate nor open just any other', async () => {
  const { windows, openFrom } = await started();
  const [window] = windows;
  expect(window.options.webPreferences).toMatchObject(SANDBOXED);
  expect(ELSEWHERE.filter((url) => navigates(window, url))).toEqual([]);
  expect(navigates(window, 'app://spell-ledger/'), 'a reload').toBe(true);
  expect([...ELSEWHERE, 'app://spell-ledger/'].filter((url) => openFrom(window, url))).toEqual([]);
});

test('the players’ screen opens sandboxed, without preload or menu, and leads nowhere else', async () => {
  const { windows, openFrom } = await started();
  const players = openFrom(windows[0], PLAYERS)!;
  expect(players.options.webPreferences).toMatchObject(SANDBOXED);
  expect(players.options.webPreferences).not.toHaveProperty('preload');
  expect(players.removeMenu).toHaveBeenCalled();
  expect(navigates(players, PLAYERS), 'its first page').toBe(true);

  players.webContents.getURL.mockReturnValue(PLAYERS);
  const others = [...ELSEWHERE, 'app://spell-ledger/'];
  expect(others.filter((url) => navigates(players, url))).toEqual([]);
  expect([...others, PLAYERS].filter((url) => openFrom(players, url))).toEqual([]);
});

test('closing the GM’s window ends the app, although the players’ is open', async () => {
  const { windows, openFrom, app } = await started();
  openFrom(windows[0], PLAYERS)!.emit('closed');
  expect(app.quit).not.toHaveBeenCalled();
  windows[0].emit('closed');
  expect(app.quit).toHaveBeenCalled();
});

test('a menu key pressed in the players’ window does nothing in the GM’s', async () => {
  const { windows, openFrom, BrowserWindow, Menu } = await started();
  BrowserWindow.getFocusedWindow.mockReturnValue(openFrom(windows[0], PLAYERS));
  itemsOf(Menu)
    .find(({ label }) => label === 'Undo')
    .click();
  expect(windows[0].webContents.send).not.toHaveBeenCalled();
});

test('each window remembers its size under a name of its own, and the GM’s has the built icon', async () => {
  const { windows, openFrom, root } = await started();
  openFrom(windows[0], PLAYERS);
  expect(windows.map(({ options }) => [options.name, options.windowStatePersistence])).toEqual([
    ['table', true],
    ['players', true],
  ]);
  const icon = relative(root, windows[0].options.icon as string);
  expect(existsSync(join(import.meta.dirname, '../../../out', icon))).toBe(true);
});

test('a page that crashes is loaded again, but not over and over', async () => {
  const [{ webContents }] = (await started()).windows;
  for (const reason of ['clean-exit', 'oom', 'crashed'])
    webContents.emit('render-process-gone', {}, { reason });
  expect(webContents.reload).toHaveBeenCalledOnce();
});

test.each([
  ['clipboard-sanitized-write', 'app://spell-ledger/', true],
  ['clipboard-sanitized-write', 'app://other/', false],
  ['clipboard-sanitized-write', '', false],
  ['fullscreen', 'app://spell-ledger/#players', true],
  ['media', 'app://spell-ledger/', false],
])('permission %s for "%s" is %s', async (permission, requestingUrl, granted) => {
  const { session } = await started();
  const check: any = session.setPermissionCheckHandler.mock.lastCall![0];
  const request: any = session.setPermissionRequestHandler.mock.lastCall![0];
  const answer = vi.fn();
  request(null, permission, answer, { requestingUrl });
  expect(check(null, permission, requestingUrl)).toBe(granted);
  expect(answer).toHaveBeenCalledExactlyOnceWith(granted);
});

test('the host answers on the app’s own address only', async () => {
  const { protocol, folder } = await started();
  const handler: any = protocol.handle.mock.lastCall![1];
  const ask = (url: string) => handler(new Request(url));
  expect(await (await ask('app://spell-ledger/')).text()).toContain('<title>');
  expect(await (await ask('app://spell-ledger/api/host')).json()).toMatchObject({ dataDir: folder.path });
  expect((await ask('app://other/api/host')).status).toBe(403);
});

test('the menu sends its commands to the page, and keeps the clipboard roles', async () => {
  const { Menu, windows } = await started();
  const items = itemsOf(Menu);
  for (const item of items) if (!item.role) item.click?.();
  const sent = windows[0].webContents.send.mock.calls.map(([, command]) => command);
  expect(sent).toEqual(['campaigns', 'save', 'files', 'export', 'undo', 'redo', 'help']);
  expect(items.map(({ role }: any) => role)).toEqual(expect.arrayContaining(['cut', 'copy', 'paste']));
});

test('a download starts in the folder of the last one', async () => {
  const { session, root } = await started();
  const item = Object.assign(new EventEmitter(), {
    getFilename: () => 'second.md',
    getSavePath: () => join(root, 'first.md'),
    setSaveDialogOptions: vi.fn(),
  });
  session.emit('will-download', {}, item);
  item.emit('done', {}, 'completed');
  session.emit('will-download', {}, item);
  expect(item.setSaveDialogOptions).toHaveBeenCalledExactlyOnceWith({ defaultPath: join(root, 'second.md') });
});

test('a second instance quits, and any later launch brings the first window forward', async () => {
  expect((await started({ firstInstance: false })).calls).toEqual(['setPath', 'lock', 'quit']);

  const { app, windows, folder } = await started();
  app.emit('second-instance');
  expect(await findHolder(folder)).toEqual({ shell: 'desktop' });
  expect(windows[0].restore).toHaveBeenCalledTimes(2);
  expect(windows[0].focus).toHaveBeenCalledTimes(2);
});

test('when the browser shell has the folder, its address opens instead of a window', async () => {
  const { start, folder, shell, calls, windows } = desktopScene();
  await takeFolder(folder, () => ({ shell: 'browser', port: 7428 }));
  await start();
  expect(shell.openExternal).toHaveBeenCalledWith(expect.stringContaining('http://127.0.0.1:7428/?secret='));
  expect([windows, calls.at(-1)]).toEqual([[], 'quit']);
});

test.each([false, true])(
  'a page that will not load ends with status 1 (packaged: %s)',
  async (isPackaged) => {
    const { start, loadURL, app, dialog } = desktopScene({ isPackaged });
    loadURL.mockRejectedValue(new Error('ERR_FAILED'));
    await start();
    expect(app.exit).toHaveBeenCalledWith(1);
    expect(console.log).not.toHaveBeenCalled();
    expect(dialog.showErrorBox).toHaveBeenCalledTimes(isPackaged ? 1 : 0);
  },
);
