import type { MenuCommand } from '@shared/menu-command';
import type { MenuItemConstructorOptions as Item } from 'electron';

export function menuTemplate(platform: NodeJS.Platform, send: (command: MenuCommand) => void): Item[] {
  const mac = platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });

  return [
    ...(mac ? [{ role: 'appMenu' } satisfies Item] : []),
    {
      label: '&File',
      submenu: [
        item('Campaigns…', 'campaigns', 'CmdOrCtrl+O'),
        item('Save to a File…', 'save', 'CmdOrCtrl+S'),
        item('Files and Copies…', 'files'),
        item('Export…', 'export', 'CmdOrCtrl+E'),
        separator,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // A role would ignore `click`. The page chooses between undoing text and undoing an entry.
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', platform === 'win32' ? 'Ctrl+Y' : 'Shift+CmdOrCtrl+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    { role: 'viewMenu' },
    { role: 'windowMenu' },
    { role: 'help', submenu: [item('Spell Ledger Help', 'help', 'F1')] },
  ];
}
