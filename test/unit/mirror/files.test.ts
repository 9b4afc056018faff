import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ScriptRunner } from '@shared/commands/script';
import { expect, test } from 'vitest';
import { Cancelled } from '../../../src-renderer/projections/jobs';
import { world } from '../../../src-renderer/projections/world';
import { journalOf } from '../host/scene';
import { ID, mirrorScene } from './scene';

/** The records of a campaign that is played on from `before`. */
async function played(script: string, before: any[] = []) {
  const runner = await ScriptRunner.open(world, [...before]);
  await runner.runScript(script);
  return runner.store.records;
}

const start = await played('campaign pathfinder Saltmarsh\nadd Ilse wizard 7\nnote ✦ one');
const further = await played('Ilse casts shield\nundo\nredo', start);
const otherwise = await played('note elsewhere', start);
const fileOf = (content, name = 'saltmarsh.jsonl') => new File([content], name);

async function holding(records?: any[]) {
  const scene = await mirrorScene();
  if (records) await scene.store(records);
  await scene.reconcile();
  return { ...scene, names: async () => (await scene.shelf.list()).map(({ name }) => name).sort() };
}

test('a saved file is the journal, and needs no host', async () => {
  const { files, fetch } = await holding(further);
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  const file = await files.save({ id: ID, name: 'Saltmarsh' });
  expect([file.name, await file.text()]).toEqual(['Saltmarsh.jsonl', journalOf(further)]);
});

test.each([
  ['as saved', fileOf(journalOf(further))],
  ['with CRLF and a byte order mark', fileOf(`\uFEFF${journalOf(further).replaceAll('\n', '\r\n')}`)],
  ['zipped', fileOf(gzipSync(journalOf(further)), 'saltmarsh.jsonl.GZ')],
])('a file %s opens whole on a clean computer, and gets a journal there', async (_what, file) => {
  const { files, mirror, host, opened, told, names } = await holding();
  await files.open(file);
  await mirror.flush(opened[0]);
  expect(host.journal(opened[0])).toBe(journalOf(further, opened[0]));
  expect([told, await names()]).toEqual([[], ['Saltmarsh']]);
});

test('a file that was played further brings the campaign up to date, once', async () => {
  const { files, db, stored, opened, told } = await holding(start);
  await files.open(fileOf(journalOf(further)));
  await files.open(fileOf(journalOf(further)));
  expect([opened, await stored(), await db.campaigns.count()]).toEqual([[ID, ID], further, 1]);
  expect(told).toEqual([
    expect.stringMatching(/3 newer records/),
    expect.stringMatching(/already has everything/),
  ]);
});

test.each([
  ['older', start],
  ['played another way', otherwise],
])('a file that is %s opens beside the campaign, under another name', async (_what, records) => {
  const { files, stored, opened, names } = await holding(further);
  await files.open(fileOf(journalOf(records)));
  expect(await stored()).toEqual(further);
  expect((await stored(opened[0])).slice(0, -1)).toEqual(records);
  expect(await names()).toEqual(['Saltmarsh', 'Saltmarsh (session 1)']);
});

test.each([
  ['cut in mid-line', journalOf(further).slice(0, -20), 5, /line 7\..*last action.*is lost/],
  [
    'with a line lost',
    journalOf(further.toSpliced(3, 1)),
    3,
    /line 5\..*2 later records stay in that file.*Dated copies/,
  ],
])('a file %s opens up to the damage, and says so', async (_what, text, kept, notice) => {
  const { files, stored, opened, told } = await holding();
  await files.open(fileOf(text));
  expect([await stored(opened[0]), told]).toEqual([further.slice(0, kept), [expect.stringMatching(notice)]]);
});

test.each([
  ['a spreadsheet', fileOf('name,level\nIlse,7\n'), /Line 1: this is not a Spell Ledger journal/],
  ['a picture', fileOf(new Uint8Array(100_000).fill(0x89)), /not a Spell Ledger journal/],
  ['something that is not zipped', fileOf('hello', 'a.gz'), /not a Spell Ledger journal/],
  ['an empty file', fileOf(''), /the file is empty/],
  ['a header alone', fileOf(journalOf([])), /has no records/],
  ['a newer record', fileOf(journalOf([...start, { ...further[3], v: 2 }])), /Line 5: .*newer version/],
  [
    'an impossible undo',
    fileOf(journalOf([...start, { ...further[4], seq: 4 }])),
    /record 4.*not the last action/,
  ],
  ['an enormous file', Object.defineProperty(fileOf(''), 'size', { value: 3e9 }), /at most 2 GB/],
])('%s is refused by name, and leaves nothing behind', async (_what, file, reason) => {
  const { files, db, host } = await holding();
  await expect(files.open(file)).rejects.toThrow(reason);
  expect(await Promise.all(db.tables.map((table) => table.count()))).toEqual([0, 0, 0, 0]);
  expect(await host.get('journals')).toEqual([]);
});

test('a copy that is cancelled, or cut off by a crash, never becomes a campaign', async () => {
  const { shelf, db, store, reconcile, host } = await holding();
  const cancelled = async (intake) => (await intake.add(start[0]), Promise.reject(new Cancelled()));
  await expect(shelf.admit(cancelled, () => {})).rejects.toThrow(Cancelled);

  await db.campaigns.add({ id: ID, unfinished: true });
  await store(start);
  await reconcile();
  expect([await shelf.list(), await host.get('journals')]).toEqual([[], []]);
  await shelf.sweep();
  expect(await db.runs.count()).toBe(0);
});

test('a deleted campaign waits in the bin, and comes back whole', async () => {
  const { files, shelf, store, stored, host, reconcile, names } = await holding(start);
  await store(further.slice(3));
  await files.delete((await shelf.list())[0]);
  expect([await reconcile(), await names(), await stored()]).toEqual([[], [], []]);

  const [binned] = await files.binned();
  expect(binned).toMatchObject({ id: ID, name: 'Saltmarsh' });
  await files.putBack(binned);
  expect([await names(), await stored(), await files.binned()]).toEqual([['Saltmarsh'], further, []]);
  expect(host.journal()).toBe(journalOf(further));
});

test('without the host, nothing is deleted', async () => {
  const { files, shelf, fetch, stored } = await holding(start);
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await expect(files.delete((await shelf.list())[0])).rejects.toThrow(/was not deleted.*not answering/);
  expect(await stored()).toEqual(start);
});

async function deletedElsewhere(here: any[], there: any[], erased: boolean) {
  const scene = await holding(here);
  scene.host.setJournal(journalOf(there));
  await scene.host.post(`bin/${ID}`, { name: 'Saltmarsh', summary: '' });
  if (erased) await scene.host.post(`bin/${ID}/erase`);
  return scene;
}

test.each([
  ['as long', further, false],
  ['shorter', start, false],
  ['shorter, with the bin emptied', start, true],
])('a database whose history is %s honours a deletion from the other shell', async (_what, here, erased) => {
  const { reconcile, names, host } = await deletedElsewhere(here, further, erased);
  expect([await reconcile(), await names(), existsSync(host.path())]).toEqual([[], [], false]);
});

test.each([
  ['longer', further, start, false],
  ['another', otherwise, further, false],
  ['longer, with the bin emptied', further, start, true],
])(
  'a database whose history is %s keeps what the deleted journal never had',
  async (_what, here, there, erased) => {
    const { reconcile, mirror, shelf, host } = await deletedElsewhere(here, there, erased);
    await expect(mirror.flush(ID)).rejects.toThrow(/deleted elsewhere/);
    expect(await reconcile()).toEqual([expect.stringMatching(/“Saltmarsh” was deleted.*so it is kept/)]);
    const [{ id }] = await shelf.list();
    expect([host.journal(id), existsSync(host.path())]).toEqual([journalOf(here, id), false]);
  },
);

test('two files from the same session open under different names', async () => {
  const { files, names } = await holding(further);
  await files.open(fileOf(journalOf(otherwise)));
  await files.open(fileOf(journalOf(further).slice(0, -20)));
  expect(await names()).toEqual(['Saltmarsh', 'Saltmarsh (session 1)', 'Saltmarsh (session 1, copy 2)']);
});
