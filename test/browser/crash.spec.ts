import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { seededDice } from '../../src-shared/dice/seeded';
import { expect, test } from './support/app';
import { startCli } from './support/cli-process';
import { besides, journalWith, notesIn, recordsIn } from './support/journals';
import { tableOf } from './support/table';

const SEED = Number(process.env.CRASH_SEED ?? 7428);

/** Tells of each note the moment that the log shows it, and whether the top bar then says “Saved”. */
function reportNotes() {
  new MutationObserver(() => {
    const log = document.querySelector('[aria-labelledby=log-title]')?.textContent ?? '';
    const status = document.querySelector('header .status')?.textContent.trim();
    window.noteShown(log.toLowerCase().match(/bead-\d+-/g) ?? [], status === 'Saved');
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('the browser and the host are killed in mid-play, and nothing shown as saved is lost or doubled', async ({
  app,
}, { config }) => {
  const { crashes = 10 } = config.metadata;
  test.setTimeout(60_000 + crashes * 30_000);
  const die = seededDice(SEED);
  const [shown, saved] = [new Set<string>(), new Set<string>()];
  let resets = 0;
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
      // Now and then long enough for the journal to catch up.
      await pause(typed.length % 2 ? 0 : 150);
    }
  }

  /** Now and then a killed Chromium loses its database. All that was called saved must then be in the journal. */
  async function reopen() {
    const { bar, button } = tableOf(app.page);
    const listed = button(/^Test Pathfinder/);
    await expect(bar.or(listed)).toBeVisible();
    if (await listed.isVisible()) {
      resets += 1;
      for (const note of shown) if (!saved.has(note)) shown.delete(note);
      await listed.click();
    }
    await expect(bar).toBeFocused();
  }

  for (let crash = 0; crash < crashes; crash++) {
    const { page } = app;
    await page.exposeFunction('noteShown', (notes, isSaved) => {
      for (const note of notes) {
        shown.add(note);
        if (isSaved) saved.add(note);
      }
    });
    await page.evaluate(reportNotes);
    const awaited = typed.length + die(3) - 1;
    const playing = playOn(page).catch((error) => expect(error.message).toMatch(/closed|crashed/i));
    await expect.poll(() => shown.has(typed[awaited]), { intervals: [20], timeout: 60_000 }).toBe(true);
    await Promise.all([
      pause(die(700)).then(() => app.killHost()),
      pause(die(700)).then(() => app.killBrowser()),
    ]);
    await playing;
    await app.start();
    await reopen();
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
  expect(saved.size).toBeGreaterThan(0);
  expect(kept, 'each once, in order').toEqual(typed.filter((note) => kept.includes(note)));
  expect(await startCli(['check', path]).ended).toMatchObject({ status: 0 });
  console.log(
    `${crashes} crashes from seed ${SEED}: ${saved.size} notes shown as saved, ${kept.length} kept, ${resets} databases lost.`,
  );
});
