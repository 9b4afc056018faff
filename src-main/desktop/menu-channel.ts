export const MENU_CHANNEL = 'menu-command';

export type MenuCommand = 'undo' | 'redo' | 'export' | 'campaigns' | 'help';
