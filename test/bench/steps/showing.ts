import { median, repeat } from '../samples';
import { longestStall } from './pages';

const DRAWN = { selector: '[aria-busy=false] [role=slider] svg' };
const CLOCK = { selector: 'header .when', changed: true };

const CHARTS = {
  points: 'Points and caster level',
  spells: 'Running spells',
  casts: 'Casts by spell',
  dice: 'Dice',
};

/** The log is read once for all the charts. Each is then timed alone, as it is drawn again with three times the rows. */
export async function pictures({ shell, record }) {
  const { page, table } = shell;
  record('pictures-session', { ms: await shell.enter('pictures', DRAWN) });
  const choose = () => page.getByLabel('Of', { exact: true }).selectOption('The whole campaign');
  const whole = async () => record('pictures', { ms: await shell.time('input', choose, DRAWN) });
  record('pictures-stall', { ms: await longestStall(shell, whole) });
  for (const [name, title] of Object.entries(CHARTS)) {
    const selector = `section[aria-label="${title}"]`;
    const more = page.locator(selector).getByRole('button', { name: 'Show more' });
    record(`chart-${name}`, { ms: await shell.click(more, { selector, changed: true }) });
  }
  await table.click('Table');
}

/** From Enter in the GM's window to the frame that shows it: in hers, and in the players'. */
export async function playersScreen({ shell, record }) {
  const started = performance.now();
  const [screen] = await Promise.all([shell.page.context().waitForEvent('page'), shell.table.say('players')]);
  await screen.getByRole('article').first().waitFor();
  record('players-open', { ms: performance.now() - started });

  const times = await repeat(15, async () => {
    await screen.evaluate(() => {
      window.followed = new Promise((resolve) => {
        const seen = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        new MutationObserver(seen).observe(document.querySelector('.time'), {
          subtree: true,
          characterData: true,
        });
      });
    });
    await shell.page.evaluate(() =>
      addEventListener('keydown', () => (window.pressed = Date.now()), { capture: true, once: true }),
    );
    const own = await shell.enter('wait 1 min', CLOCK);
    return {
      own,
      theirs:
        (await screen.evaluate(() => window.followed)) - (await shell.page.evaluate(() => window.pressed)),
    };
  });
  record('wait-while-shown', { ms: median(times.map(({ own }) => own)) });
  record('players-follow', { ms: median(times.map(({ theirs }) => theirs)) });
  await screen.close();
}
