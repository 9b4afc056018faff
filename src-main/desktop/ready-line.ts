/** Printed once the window shows the page. A launcher that never reads it falls back to the browser. */
export const READY_LINE = 'Spell Ledger is open.';
