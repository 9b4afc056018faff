/** What the desktop menu asks of the page. */
export type MenuCommand = 'undo' | 'redo' | 'save' | 'files' | 'export' | 'campaigns' | 'help';
