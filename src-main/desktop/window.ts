import { join } from 'node:path';
import type { BrowserWindow } from 'electron';
import { allowPlayersScreen, PAGE, SANDBOXED } from './guards';
import { menuTemplate } from './menu';
import { MENU_CHANNEL } from './menu-channel';
import type { Electron } from './start';

/** A page that dies again this soon would only go on dying. */
const RELOAD_GAP_MS = 30_000;

/** Every action was saved before it was shown, so a page that crashed comes back as it was. */
function reloadAfterCrash({ webContents }: BrowserWindow): void {
  let reloadedAt = -Infinity;
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || Date.now() - reloadedAt < RELOAD_GAP_MS) return;
    reloadedAt = Date.now();
    webContents.reload();
  });
}

export async function openWindow({ BrowserWindow, Menu }: Electron, outDir: string): Promise<BrowserWindow> {
  const window = new BrowserWindow({
    title: 'Spell Ledger',
    // Electron remembers the size and place under this name, and fits them to the screens that are there.
    name: 'table',
    windowStatePersistence: true,
    width: 1366,
    height: 800,
    minWidth: 480,
    minHeight: 400,
    icon: join(outDir, 'renderer', 'icon.png'),
    show: false,
    webPreferences: {
      ...SANDBOXED,
      preload: join(outDir, 'preload', 'preload.cjs'),
      // The page's timers write the journal, and must not slow down behind another window.
      backgroundThrottling: false,
    },
  });
  allowPlayersScreen(window.webContents);
  reloadAfterCrash(window);

  const template = menuTemplate(process.platform, (command) => {
    // On macOS the menu belongs to every window, and a key pressed in the players' must undo nothing.
    if ((BrowserWindow.getFocusedWindow() ?? window) === window)
      window.webContents.send(MENU_CHANNEL, command);
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  await window.loadURL(PAGE);
  window.show();
  return window;
}

export function bringForward(window: BrowserWindow | undefined): void {
  if (window?.isMinimized()) window.restore();
  window?.focus();
}
