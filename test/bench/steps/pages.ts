import { median, repeat } from '../samples';

const WRITTEN = 'dialog:has([aria-busy=false]) .save:enabled';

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

/** Runs `work`, and gives the longest time for which the page drew no frame meanwhile. */
export async function longestStall({ page }, work) {
  await page.evaluate(() => {
    const watch = (window.stall = { longest: 0, last: performance.now() });
    (function frame() {
      const now = performance.now();
      Object.assign(watch, { longest: Math.max(watch.longest, now - watch.last), last: now });
      if (window.stall === watch) requestAnimationFrame(frame);
    })();
  });
  await work();
  return page.evaluate(() => {
    const { longest } = window.stall;
    delete window.stall;
    return longest;
  });
}

/** Until the file can be saved. */
export async function exportLog({ shell, record }) {
  record('export-session', { ms: await opening(shell, 'export', { selector: WRITTEN }) });
  await shell.enter('export', { selector: WRITTEN });
  const { table } = shell;
  const choose = async (name, label, option) => {
    const gesture = () => table.field(label).selectOption(option);
    record(name, { ms: await shell.time('input', gesture, { selector: WRITTEN }) });
  };
  record('export-stall', {
    ms: await longestStall(shell, () => choose('export', 'What', 'The whole campaign')),
  });
  for (const format of ['CSV', 'HTML', 'Discord'])
    record(`export-as-${format.toLowerCase()}`, {
      ms: await shell.click(table.button(format), { selector: WRITTEN }),
    });
  await choose('export-players', 'For', 'The players');
  await shell.page.keyboard.press('Escape');
}
