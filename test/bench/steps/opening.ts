import { deepStrictEqual } from 'node:assert';
import { stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { asStored } from '@shared/rules/stored';
import { build } from 'vite';
import { TABLE } from '../browser/shell';
import { CAMPAIGN_NAME } from '../campaign/evenings';
import { median, repeat } from '../samples';

const LISTED = { selector: '[aria-labelledby=yours]', text: CAMPAIGN_NAME };
const choose = (shell) => shell.click(shell.table.button(new RegExp(`^${CAMPAIGN_NAME} Pathfinder`)), TABLE);
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A fresh profile: from the start of the page to the list of campaigns, and from there to the table. */
export async function restore({ shell, campaign, record }) {
  await shell.receive(campaign.journal);
  await shell.start();
  record('restore', { ms: (await shell.load(LISTED)) + (await choose(shell)) });
}

/** In a new browser process, on an empty page of the app's origin, so that it reads the same rows. */
async function baseline({ shell, campaign }) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': at('../../../src-shared') } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: at('../browser/baseline.ts'), formats: ['iife'], name: 'baseline' },
    },
  });
  await shell.stop();
  await shell.start();
  const { page, address } = shell;
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(address);
  await page.addScriptTag({ content: output[0].code });
  const { ms, json } = await page.evaluate(() => window.baseline.openNaively());
  deepStrictEqual(JSON.parse(json), asStored(campaign.state));
  return ms;
}

async function recordSizes({ shell: { page }, campaign, record }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  record('heap, MB', { amount: usedSize / 1e6 });
  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  record('IndexedDB, bytes an entry', { amount: usage / campaign.entries });
  record('journal, bytes an entry', { amount: (await stat(campaign.journal)).size / campaign.entries });
}

/**
 * Each ends at a table that takes input. In a new browser process, `open` runs from opening the campaign, `page`
 * from the start of the page, and `launch` from starting the host and the browser. `reopen` runs from choosing
 * the campaign in a page that is already up.
 */
export async function open(scene) {
  const { shell, record } = scene;
  const baselineMs = await baseline(scene);
  const starts = await repeat(5, async () => {
    await shell.stop();
    const start = performance.now();
    await shell.start();
    const page = await shell.load(TABLE);
    const whole = performance.now() - start;
    const opened = await shell.page.evaluate(
      () => performance.getEntriesByName('open campaign')[0].startTime,
    );
    return { open: page - opened, page, whole };
  });
  record('open', { ms: median(starts.map((each) => each.open)), baselineMs });
  record('page', { ms: median(starts.map(({ page }) => page)) });
  record('launch', { ms: median(starts.map(({ whole }) => whole)) });
  await recordSizes(scene);
  const reopenings = await repeat(3, async () => (await shell.enter('campaigns', LISTED), choose(shell)));
  record('reopen', { ms: median(reopenings) });
}
