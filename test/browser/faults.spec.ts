import { execFileSync, spawnSync } from 'node:child_process';
import { appendFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { besides, journalWith, notesIn, writeLongJournal } from './support/journals';
import { tableOf } from './support/table';

/** Five records, and their journal. */
async function evening(app) {
  const table = tableOf(app.page);
  await table.begin('Saltmarsh');
  await table.say('add Ilse wizard 7 int 18\nnote one\nnote two\nIlse casts mage armor');
  return { table, ...(await journalWith(app, 5)) };
}

test('a host that has gone away is said so; play and saving go on, and the journal catches up', async ({
  app,
}) => {
  const { table } = await evening(app);
  await app.killHost();
  await table.say('note three');
  await expect(table.status).toHaveText('Saved here only');
  await expect(table.alert).toContainText('Spell Ledger is not answering');
  const saved = await readFile(await table.saveToFile(besides(app, 'saved.jsonl')), 'utf8');

  await app.startHost();
  await expect(table.status).toHaveText('Saved');
  expect((await journalWith(app, 6)).text).toBe(saved);
  expect(notesIn(saved)).toEqual(['one', 'two', 'three']);
});

test('a disk that is full, and then read-only, is said so, and the journal catches up', async ({ app }) => {
  // The host gets a small disk that only it can see, and that goes when it does.
  const onSmallDisk = [
    'unshare',
    '-rm',
    'sh',
    '-c',
    'mount -t tmpfs -o size=256k none "$0" && exec "$@"',
    app.dataDir,
  ];
  const mountable = spawnSync(onSmallDisk[0], [...onSmallDisk.slice(1), 'true']).status === 0;
  if (!mountable) console.warn('A real full disk is not tested: that needs Linux with user namespaces.');
  test.skip(!mountable, 'It needs Linux with user namespaces.');
  await expect(app.page.getByLabel('Name')).toBeVisible();
  await app.killHost();
  const pid = await app.startHost(onSmallDisk);
  const disk = `/proc/${pid}/root${app.dataDir}`;
  const remount = (mode) =>
    execFileSync('nsenter', [
      '-t',
      String(pid),
      '-U',
      '-m',
      '--preserve-credentials',
      'mount',
      '-o',
      `remount,${mode}`,
      app.dataDir,
    ]);
  const seen = Object.create(app, { dataDir: { value: disk } });
  await app.page.goto(app.address);
  const { table, path, text } = await evening(seen);

  await expect(writeFile(join(disk, 'filler'), Buffer.alloc(1e6))).rejects.toThrow(/ENOSPC/);
  const long = 'a'.repeat(9000);
  await table.say(`note ${long}`);
  await expect(table.status).toHaveText('Saved here only');
  await expect(table.alert).toContainText('The disk is full.');
  await expect.poll(() => readFile(path, 'utf8')).toBe(text);
  await rm(join(disk, 'filler'));
  await expect(table.status).toHaveText('Saved');

  remount('ro');
  await table.say('note four');
  await expect(table.alert).toContainText('The disk is read-only.');
  remount('rw');
  await expect(table.status).toHaveText('Saved');
  expect(notesIn((await journalWith(seen, 7)).text)).toEqual(['one', 'two', long, 'four']);
  expect(await seen.filesIn('set-aside')).toEqual([]);
});

test('a cast that the database has no room for shows as not saved, and saves itself when there is', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await app.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (window.isFull) throw new DOMException('', 'QuotaExceededError');
      return add.apply(this, args);
    };
  });
  await evening(app);
  await app.page.evaluate(() => (window.isFull = true));
  await table.say('Ilse casts fireball damage 24');
  await expect(table.status).toHaveText('Not saved');
  await expect(table.alert.first()).toContainText('The disk is full. The last action was not saved.');
  await table.expectPiles('Ilse', '10 / 1 / 0');

  await app.page.evaluate(() => (window.isFull = false));
  await expect(table.status).toHaveText('Saved');
  await table.expectPiles('Ilse', '7 / 1 / 3');
  expect((await journalWith(app, 6)).text).toContain('"total":24');
});

test('a journal cut off in mid-line opens with every whole record, and the damaged file is kept', async ({
  app,
}) => {
  const { path, text } = await evening(app);
  const cut = text.slice(0, -100);
  await writeFile(path, cut);
  await app.restart({ wipeProfile: true });
  const table = tableOf(app.page);
  await expect(table.alert).toContainText(/“Saltmarsh” was damaged at line 6.*Every whole record/);
  await table.click(/^Saltmarsh/);
  await table.expectPiles('Ilse', '11 / 0 / 0');
  expect(notesIn((await journalWith(app, 4)).text)).toEqual(['one', 'two']);
  expect(await app.textsIn('set-aside')).toEqual([cut]);
});

test('damage in mid-journal is mended from the database; without that, the campaign stops at the gap', async ({
  app,
}) => {
  const { path, text } = await evening(app);
  const damaged = text.replace(/.*"one".*/, '\0\0\0');
  await writeFile(path, damaged);
  await app.restart();
  await expect(tableOf(app.page).alert).toContainText(/damaged at line 4.*Every whole record/);
  expect((await journalWith(app, 5)).text).toBe(text);

  await writeFile(path, damaged);
  await app.restart({ wipeProfile: true });
  await expect(tableOf(app.page).alert).toContainText(/damaged at line 4.*2 later records stay in that file/);
  await journalWith(app, 2);
  expect(await app.textsIn('set-aside')).toEqual([damaged, damaged]);
});

test('a journal from a newer version opens read-only, and is left as it is', async ({ app }) => {
  const { path } = await evening(app);
  await appendFile(path, '{"v":2,"seq":6,"id":"later","kind":"merge"}\n');
  const newer = await readFile(path, 'utf8');
  await app.restart();
  const table = tableOf(app.page);
  await expect(table.status).toHaveText('Read-only');
  await expect(table.alert.first()).toContainText(/line 7.*newer version/);
  await table.say('Ilse casts shield\nexport');
  await expect(table.dialog.getByRole('heading', { level: 2 })).toContainText('Export');
  await table.expectPiles('Ilse', '10 / 1 / 0');
  expect([await app.textsIn('journals'), await app.textsIn('set-aside')]).toEqual([[newer], []]);
});

test('damaged checkpoints are rebuilt unnoticed', async ({ app }) => {
  await writeLongJournal(app, 2e6);
  await app.page.reload();
  const table = tableOf(app.page);
  await table.click(/^The Long Road/);
  await expect(table.bar).toBeFocused();
  await expect(table.log.getByRole('listitem')).toHaveCount(40);
  const before = await app.page.getByRole('main').textContent();
  const damaged = await app.page.evaluate(async () => {
    const result = (request) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open((await indexedDB.databases())[0].name));
    const caches = db.transaction('caches', 'readwrite').objectStore('caches');
    const rows = (await result(caches.getAll())).filter(({ key }) => key.startsWith('state/'));
    for (const row of rows) {
      await result(
        caches.put({ ...row, value: { ...row.value, json: row.value.json.replaceAll('Ilse', 'Else') } }),
      );
    }
    await new Promise((resolve) => (caches.transaction.oncomplete = resolve));
    return rows.length;
  });
  expect(damaged).toBeGreaterThan(0);
  await app.page.reload();
  await expect(app.page.getByRole('main')).toHaveText(before);
  await expect(table.alert).toHaveCount(0);
});

test('twenty turns, the loss of the database, twenty undos: the first state returns', async ({ app }) => {
  let table = tableOf(app.page);
  await table.begin('Saltmarsh');
  await table.say(
    'add Ilse wizard 7 int 18\nadd Odo cleric 5\nfight Ilse 17, Odo 6\nIlse casts haste on Odo',
  );
  await expect(table.button('Undo: haste')).toBeVisible();
  const before = await app.page.getByRole('main').textContent();
  for (let turn = 0; turn < 20; turn++) await app.page.keyboard.press('Alt+n');
  await table.expectPiles('Ilse', '8 / 0 / 3');
  await journalWith(app, 25);

  await app.restart({ wipeProfile: true });
  table = tableOf(app.page);
  await table.click(/^Saltmarsh/);
  await expect(table.bar).toBeFocused();
  for (let turn = 0; turn < 20; turn++) await app.page.keyboard.press('Control+z');
  await expect(app.page.getByRole('main')).toHaveText(before);
});

test('two windows that act at once lose and double nothing', async ({ app }) => {
  const { table } = await evening(app);
  const second = tableOf(await app.page.context().newPage());
  await second.page.goto(app.address);
  const notes = ['a', 'b'].map((window) => Array.from({ length: 8 }, (_, index) => `${window}-${index}-x`));
  await Promise.all(
    [table, second].map(async ({ say, log, bar }, window) => {
      for (const note of notes[window]) {
        await say(`note ${note}`);
        // The one who comes second is asked to try again.
        await expect(async () => {
          if (!(await log.innerText()).toLowerCase().includes(note))
            await bar.fill('').then(() => bar.press('Enter'));
          await expect(log).toContainText(note, { ignoreCase: true, timeout: 1000 });
        }).toPass({ timeout: 30_000 });
      }
    }),
  );
  expect(notesIn((await journalWith(app, 21)).text).sort()).toEqual([...notes.flat(), 'one', 'two']);
});

test('one shell follows the other, and when both have played, both histories are kept', async ({
  app,
  laptop,
}) => {
  const { table } = await evening(app);
  /** The laptop's browser has a database of its own, as the other shell would. */
  const other = tableOf(laptop.page);
  const context = laptop.page.context();
  context.removeAllListeners('request');
  await laptop.page.goto(app.address);
  await other.click(/^Saltmarsh/);
  await other.say('note there');
  await journalWith(app, 6);
  await app.page.reload();
  await expect(table.log).toContainText(/there/i);

  await table.say('note here');
  await journalWith(app, 7);
  await other.say('note elsewhere');
  await expect(other.alert).toContainText('also played elsewhere');
  await other.click('Reload');
  await expect(other.alert).toContainText('two histories of “Saltmarsh”');
  await expect(other.log).toContainText(/elsewhere/i);
  await expect
    .poll(async () => (await app.textsIn('journals')).map((text) => notesIn(text).join(' ')).sort())
    .toEqual(['one two there elsewhere', 'one two there here']);
});

test('a fault in one view leaves the rest, and the export, working', async ({ app }) => {
  const { table } = await evening(app);
  await table.bar.fill('note cursed');
  await app.page.evaluate(() => {
    const { set, ...rest } = Object.getOwnPropertyDescriptor(Node.prototype, 'nodeValue');
    Object.defineProperty(Node.prototype, 'nodeValue', {
      ...rest,
      set(text) {
        if (/cursed/i.test(text)) throw new Error('A fault in drawing.');
        if (/Hexed/.test(text) && this.parentElement?.closest('h1')) throw new Error('Another.');
        set.call(this, text);
      },
    });
  });
  await table.bar.press('Enter');
  await expect(table.alert).toContainText('The log could not be shown.');
  await table.say('Ilse casts shield');
  await table.expectPiles('Ilse', '9 / 2 / 0');
  await table.click('Export');
  expect((await table.download(/^Save/)).text).toMatch(/cursed/i);
  await app.page.keyboard.press('Escape');

  await table.say('undo\nundo');
  await expect(table.log).toContainText('mage armor');
  await expect(table.alert).toHaveCount(0);

  await table.click('Saltmarsh');
  await table.click('Rename the campaign…');
  await table.dialog.getByRole('textbox').fill('Cursed');
  await expect(table.alert).toContainText('That dialog could not be shown.');
  await table.click('Close');
  await table.say('campaign name Hexed');
  await expect(table.alert.filter({ hasText: 'The top bar could not be shown.' })).toBeVisible();
  await table.click('Export');
  await expect(table.dialog).toBeVisible();
});
