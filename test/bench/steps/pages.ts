import { median, repeat } from '../samples';

const WRITTEN = 'dialog:has(textarea[aria-busy=false]) .primary:enabled';

/** The median time to open a dialog by its name. */
async function opening(shell, name, sight) {
  const times = await repeat(3, async () => {
    const ms = await shell.enter(name, sight);
    await shell.page.keyboard.press('Escape');
    return ms;
  });
  return median(times);
}

export async function roster({ shell, record }) {
  record('roster', { ms: await opening(shell, 'roster', { selector: 'dialog tbody tr' }) });
}

/** Until the file can be saved. */
export async function exportLog({ shell, record }) {
  record('export-session', { ms: await opening(shell, 'export', { selector: WRITTEN }) });
  await shell.enter('export', { selector: WRITTEN });
  const choose = () => shell.table.dialog.getByLabel('What').selectOption('The whole campaign');
  record('export', { ms: await shell.time('input', choose, { selector: WRITTEN }) });
  await shell.page.keyboard.press('Escape');
}
