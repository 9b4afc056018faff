import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { seededDice } from '../../src-shared/dice/seeded';
import { expect, test } from './support/app';
import { startCli } from './support/cli-process';
import { besides, journalWith, notesIn, recordsIn } from './support/journals';
import { tableOf } from './support/table';

const SEED = Number(process.env.CRASH_SEED ?? 7428);

/** Tells of each note the moment that the log shows it. */
function reportNotes() {
  new MutationObserver(() => {
    const log = document.querySelector('[aria-labelledby=log-title]')?.textContent ?? '';
    window.noteShown(log.toLowerCase().match(/bead-\d+-/g) ?? []);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('the browser and the host are killed in mid-play, and nothing shown as saved is lost or doubled', async ({
  app,
}, { config }) => {
  const { crashes = 10 } = config.metadata;
  test.setTimeout(60_000 + crashes * 20_000);
  const die = seededDice(SEED);
  const shown = new Set<string>();
  const typed: string[] = [];
  await tableOf(app.page).begin();
  await tableOf(app.page).say('add Ilse wizard 7 int 18');

  async function playOn({ keyboard }) {
    for (;;) {
      typed.push(`bead-${typed.length}-`);
      const others = ['', 'Ilse casts shield anyway\n', 'wait 1 round\nundo\n', 'rest\n', 'session\n'][
        typed.length % 5
      ];
      for (const line of `note ${typed.at(-1)}\n${others}`.trim().split('\n')) {
        await keyboard.insertText(line);
        await keyboard.press('Enter');
      }
    }
  }

  for (let crash = 0; crash < crashes; crash++) {
    const { page } = app;
    await expect(tableOf(page).bar).toBeFocused();
    await page.exposeFunction('noteShown', (notes) => notes.forEach((note) => shown.add(note)));
    await page.evaluate(reportNotes);
    const awaited = typed.length + die(3) - 1;
    const playing = playOn(page).catch((error) => expect(error.message).toMatch(/closed|crashed/i));
    await expect.poll(() => shown.has(typed[awaited]), { intervals: [20] }).toBe(true);
    await Promise.all([
      pause(die(700)).then(() => app.killHost()),
      pause(die(700)).then(() => app.killBrowser()),
    ]);
    await playing;
    await app.start();
  }

  const table = tableOf(app.page);
  await expect(table.status).toHaveText('Saved');
  const inDatabase = await readFile(await table.saveToFile(besides(app, 'saved.jsonl')), 'utf8');
  const { path, text } = await journalWith(app, recordsIn(inDatabase).length);
  expect(text).toBe(inDatabase);
  const kept = notesIn(text);
  expect(
    [...shown].filter((note) => !kept.includes(note)),
    'lost',
  ).toEqual([]);
  expect(kept, 'each once, in order').toEqual(typed.filter((note) => kept.includes(note)));
  expect(await startCli(['check', path]).ended).toMatchObject({ status: 0 });
  console.log(`${crashes} crashes from seed ${SEED}: ${shown.size} notes shown, ${kept.length} kept.`);
});
