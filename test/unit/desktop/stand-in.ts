import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type {
  App,
  BrowserWindow,
  BrowserWindowConstructorOptions,
  Protocol,
  Session,
  WindowOpenHandlerResponse,
} from 'electron';
import { vi } from 'vitest';
import { startDesktop, type Electron } from '../../../src-main/desktop/start';
import { hostScene } from '../host/scene';

/** As much of Electron as the shell uses. `calls` lists what it did, in order. */
export function desktopScene({ firstInstance = true, isPackaged = false } = {}) {
  const { root, folder } = hostScene();
  const calls: string[] = [];
  const noted = <F extends (...args: any[]) => any>(name: string, result?: ReturnType<F>) =>
    vi.fn((..._args: Parameters<F>) => (calls.push(name), result as ReturnType<F>));

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    commandLine: { getSwitchValue: (name: string) => (name === 'data-dir' ? folder.path : '') },
    getPath: (name: Parameters<App['getPath']>[0]) => join(root, name),
    setPath: noted<App['setPath']>('setPath'),
    requestSingleInstanceLock: noted<App['requestSingleInstanceLock']>('lock', firstInstance),
    enableSandbox: noted<App['enableSandbox']>('enableSandbox'),
    whenReady: noted<App['whenReady']>('whenReady', Promise.resolve()),
    quit: noted<App['quit']>('quit'),
    exit: noted<App['exit']>('exit'),
  });
  const protocol = {
    registerSchemesAsPrivileged: noted<Protocol['registerSchemesAsPrivileged']>('registerSchemes'),
    handle: noted<Protocol['handle']>('handle'),
  };
  const session = Object.assign(new EventEmitter(), {
    setPermissionCheckHandler: noted<Session['setPermissionCheckHandler']>('permissions'),
    setPermissionRequestHandler: noted<Session['setPermissionRequestHandler']>('permissions'),
    setSpellCheckerEnabled: vi.fn<Session['setSpellCheckerEnabled']>(),
  });
  const loadURL = noted<BrowserWindow['loadURL']>('load', Promise.resolve());

  const windows: Window[] = [];
  class Window extends EventEmitter {
    static getFocusedWindow = vi.fn((): unknown => windows[0]);
    webContents = Object.assign(new EventEmitter(), {
      getURL: vi.fn(() => 'app://spell-ledger/'),
      reload: vi.fn(),
      send: vi.fn(),
      setWindowOpenHandler: vi.fn(),
    });
    loadURL = loadURL;
    show = noted<BrowserWindow['show']>('show');
    isMinimized = () => true;
    removeMenu = vi.fn<BrowserWindow['removeMenu']>();
    restore = vi.fn();
    focus = vi.fn();

    constructor(readonly options: BrowserWindowConstructorOptions) {
      super();
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
  }

  const electron = {
    app,
    protocol,
    session: { defaultSession: session },
    BrowserWindow: Window,
    Menu: { buildFromTemplate: (template: unknown) => template, setApplicationMenu: vi.fn() },
    dialog: { showErrorBox: vi.fn() },
    shell: { openExternal: vi.fn() },
  } satisfies Record<keyof Electron, unknown>;

  /** `window.open` in a window's page, as Electron carries it out. */
  function openFrom({ webContents }: Window, url: string) {
    const response: WindowOpenHandlerResponse = webContents.setWindowOpenHandler.mock.lastCall![0]({ url });
    if (response.action === 'deny') return undefined;
    const window = new Window(response.overrideBrowserWindowOptions!);
    window.webContents.getURL.mockReturnValue('about:blank');
    webContents.emit('did-create-window', window);
    return window;
  }

  const start = () => startDesktop(electron as unknown as Electron, root);
  return { ...electron, session, root, folder, calls, windows, loadURL, openFrom, start };
}
