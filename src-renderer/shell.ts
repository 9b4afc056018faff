import type { MenuCommand } from '@shared/menu-command';

declare global {
  interface Window {
    /** Set by the desktop shell's preload. */
    spellLedgerShell?: { onMenuCommand: typeof onMenuCommand };
  }
}

/** Listens to the desktop menu until the returned function is called. A browser has no menu. */
export function onMenuCommand(listener: (command: MenuCommand) => void): () => void {
  return window.spellLedgerShell?.onMenuCommand(listener) ?? (() => {});
}
