import { COMMON_WORD, RARE_WORD } from '../campaign/evenings';
import { median, p95, repeat } from '../samples';

const MOMENT = '.history[aria-busy=false] [aria-label="The table then"] [role=status]';
const FOUND = '[aria-label="Find in the log"]:has([role=status]) [role=listitem]';

const enterHistory = (shell) => shell.click(shell.table.button('History'), { selector: MOMENT });

/** From the word in the field to the first result that shows it. */
async function find(shell, word) {
  const field = shell.page.getByLabel('Search the log');
  const ms = await shell.time('input', () => field.fill(word), { selector: FOUND, text: word });
  await shell.page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 0 });
  await shell.table.click('Clear');
  await shell.pause();
  return ms;
}

/** The first search after a restore. It leaves the index whole, as it is in a campaign that was played here. */
export async function index({ shell, record }) {
  await enterHistory(shell);
  record('search-unindexed', { ms: await find(shell, RARE_WORD) });
  await shell.table.click('Table');
}

export async function search({ shell, record }) {
  await enterHistory(shell);
  record('search', { ms: median(await repeat(3, () => find(shell, COMMON_WORD))) });
  record('search-rare', { ms: median(await repeat(3, () => find(shell, RARE_WORD))) });
  await shell.table.click('Table');
}

/** The 95th percentile of jumps to random entries. */
export async function scrub({ shell, campaign, die, record }) {
  const slider = shell.page.getByRole('slider', { name: 'Entry' });
  async function jump() {
    const from = Number(await slider.inputValue());
    const to = (from + die(campaign.entries - 1)) % campaign.entries;
    const text = `After entry ${(to + 1).toLocaleString('en')} of`;
    await shell.pause();
    return shell.time('input', () => slider.fill(String(to)), { selector: MOMENT, text });
  }
  record('history', { ms: await enterHistory(shell) });
  record('scrub', { ms: p95(await repeat(20, jump)) });
  await shell.table.click('As first played');
  record('scrub-first-played', { ms: p95(await repeat(20, jump)) });
  await shell.table.click('Table');
}

/** A new campaign from the last entry, up to its table. */
export async function fork({ shell, record }) {
  await enterHistory(shell);
  await shell.table.click('New campaign from here…');
  record('fork', {
    ms: await shell.click(shell.table.button('Start it'), { selector: 'h1', text: '(what if)' }),
  });
}
