import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { App, BrowserWindow, BrowserWindowConstructorOptions, Protocol, Session } from 'electron';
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
  class Window {
    static getAllWindows = () => windows;
    webContents = Object.assign(new EventEmitter(), {
      getURL: () => 'app://spell-ledger/',
      send: vi.fn(),
      setWindowOpenHandler: vi.fn(),
    });
    loadURL = loadURL;
    show = noted<BrowserWindow['show']>('show');
    isMinimized = () => true;
    restore = vi.fn();
    focus = vi.fn();

    constructor(readonly options: BrowserWindowConstructorOptions) {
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

  const start = () => startDesktop(electron as unknown as Electron, root);
  return { ...electron, session, root, folder, calls, windows, loadURL, start };
}
