import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from './app';
import { startCli } from './cli-process';
import { tableOf } from './table';

export async function expectAccessible(page, where = '') {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      where,
    )
    .toEqual([]);
}

/** Opens a campaign of 1,500 fireballs, which is more than the app keeps in memory. */
export async function openLongCampaign(app) {
  await mkdir(join(app.dataDir, 'journals'), { recursive: true });
  const script = join(app.dataDir, 'long.txt');
  await writeFile(
    script,
    `add Ilse wizard 7\n${`${'Ilse casts fireball\nrest\n'.repeat(300)}session\n`.repeat(5)}note End.`,
  );
  await startCli(['play', script, '--json', '--save', join(app.dataDir, 'journals', 'long.jsonl')]).ended;
  await app.restart();
  const { page } = app;
  const table = tableOf(page);
  await table.click(/New campaign/);
  await expect(table.card('Ilse')).toBeVisible();

  /** Keeps the records from being read until the function that it returns is called, so that no work can finish first. */
  async function holdReads() {
    await page.evaluate(async () => {
      const [{ name }] = await indexedDB.databases();
      const db = await new Promise(
        (resolve) => (indexedDB.open(name).onsuccess = ({ target }) => resolve(target.result)),
      );
      const records = db.transaction('runs', 'readwrite').objectStore('runs');
      window.holding = true;
      (function hold() {
        if (window.holding) records.get(0).onsuccess = hold;
        else db.close();
      })();
    });
    return () => page.evaluate(() => (window.holding = false));
  }
  return { table, holdReads };
}

const EVENING = `title The road
  add Ilse wizard 7 int 18
  add Odo cleric 7 wis 16
  rest
  session The flooded nave
  add Storm caller sorcerer 6 cha 16 slots npc
  add Bone priest cleric 7 wis 18 slots hidden
  Ilse casts mage armor
  note The altar hums.
  remind in 20 min the tide comes in
  fight Ilse 17, Storm caller 15, Odo 6, Bone priest 4
  Ilse casts fireball on orc saves 16+2 damage 24`;

/** Plays into the first round of a fight in session 2, with one foe whom the players know and one whom they do not. */
export async function playEvening(page) {
  const table = tableOf(page);
  await table.begin('The Drowned Altar');
  await table.say(EVENING);
  await table.expectPiles('Ilse', '7 / 1 / 3');
  return table;
}
