export const MENU_CHANNEL = 'menu-command';
