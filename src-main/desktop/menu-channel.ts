export const MENU_CHANNEL = 'menu-command';

export type MenuCommand = 'undo' | 'redo' | 'save' | 'files' | 'export' | 'campaigns' | 'help';
