import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type * as ElectronModule from 'electron';
import { openDataFolder, type DataFolder } from '../host/data-folder';
import { createHandler } from '../host/handler';
import { takeFolder } from '../host/lock';
import { addressOf } from '../host/secret';
import { rememberDownloadFolder } from './downloads';
import { guardContents, guardHandler, guardSession, SCHEME } from './guards';
import { READY_LINE } from './ready-line';
import { bringForward, openWindow } from './window';

/** Handed in, because importing `electron` under Node starts a download. */
export type Electron = Pick<
  typeof ElectronModule,
  'app' | 'BrowserWindow' | 'dialog' | 'Menu' | 'protocol' | 'session' | 'shell'
>;

/** All of this must happen in this order, before Electron is ready. Returns nothing to a second instance. */
function prepare(electron: Electron): DataFolder | undefined {
  const { app, protocol } = electron;
  const folder = openDataFolder(app.commandLine.getSwitchValue('data-dir') || undefined);

  // Outside the data folder, so that losing one leaves the other to restore it.
  const profile = join(app.getPath('appData'), 'spell-ledger-desktop', folder.id);
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);

  if (!app.requestSingleInstanceLock()) return undefined;

  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  app.enableSandbox();
  app.on('web-contents-created', (_event, contents) => guardContents(contents));
  app.on('window-all-closed', () => app.quit());
  return folder;
}

function mountHost({ app, protocol, session }: Electron, folder: DataFolder, outDir: string): void {
  const devServer = app.isPackaged ? undefined : process.env.SPELL_LEDGER_DEV_SERVER;
  const handler = createHandler({ folder, rendererDir: join(outDir, 'renderer'), devServer });
  protocol.handle(SCHEME, guardHandler(handler));
  guardSession(session.defaultSession);
  rememberDownloadFolder(session.defaultSession);
}

export async function startDesktop(electron: Electron, outDir: string): Promise<void> {
  const { app, dialog, shell } = electron;
  let window: ElectronModule.BrowserWindow | undefined;
  try {
    const folder = prepare(electron);
    if (!folder) return app.quit();
    app.on('second-instance', () => bringForward(window));
    await app.whenReady();

    const holder = await takeFolder(folder, () => {
      bringForward(window);
      return { shell: 'desktop' };
    });
    if (!holder) {
      mountHost(electron, folder, outDir);
      window = await openWindow(electron, outDir);
      // The players' screen is nothing without it.
      window.on('closed', () => app.quit());
      return console.log(READY_LINE);
    }
    // The only address ever opened outside, and never one that the page supplies.
    if (holder.shell === 'browser') await shell.openExternal(await addressOf(folder, holder.port));
    app.quit();
  } catch (error) {
    const { message } = error as Error;
    console.error(message);
    // Unpackaged, the launcher reports it and falls back to the browser; a dialog would hold that up.
    if (app.isPackaged) dialog.showErrorBox('Spell Ledger cannot start', message);
    app.exit(1);
  }
}
