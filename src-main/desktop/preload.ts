import type { MenuCommand } from '@shared/menu-command';
import { contextBridge, ipcRenderer } from 'electron';
import { MENU_CHANNEL } from './menu-channel';

contextBridge.exposeInMainWorld('spellLedgerShell', {
  onMenuCommand(listener: (command: MenuCommand) => void): () => void {
    // The event would hand the page the whole of `ipcRenderer`.
    const forward = (_event: unknown, command: MenuCommand) => listener(command);
    ipcRenderer.on(MENU_CHANNEL, forward);
    return () => void ipcRenderer.off(MENU_CHANNEL, forward);
  },
});
