import { headerLine } from '@shared/log/journal';
import { expect, test } from 'vitest';
import { journalOf, linesOf, records, writeFile } from '../host/scene';
import { ID, mirrorScene } from './scene';

async function given(inDatabase: any[], journal?: string) {
  const scene = await mirrorScene();
  await scene.db.append(ID, inDatabase);
  if (journal !== undefined) scene.host.setJournal(journal);
  return scene;
}

test.each([
  ['a wiped database', 0, 1200],
  ['a database that is behind', 3, 5],
  ['a lost folder', 1200, 0],
  ['a journal that is behind', 5, 3],
])('%s catches up without a word', async (_what, held, written) => {
  const journal = written ? journalOf(records(1, written)) : undefined;
  const { db, mirror, host, stored } = await given(records(1, held), journal);
  expect(await mirror.reconcile()).toEqual([]);
  const all = records(1, Math.max(held, written));
  expect(await stored()).toEqual(all);
  expect(host.journal()).toBe(journalOf(all));
  expect(await db.campaigns.toArray()).toEqual([{ id: ID }]);
});

test('when nothing differs, no journal is read and the caches stay', async () => {
  const { db, mirror, fetch } = await given(records(1, 3), journalOf(records(1, 3)));
  await db.caches.put({ campaignId: ID, key: 'checkpoint', value: 1 });
  await mirror.reconcile();
  expect(fetch.mock.calls.map(([url]) => url)).not.toContain(`/api/journals/${ID}`);
  expect(await db.caches.count()).toBe(1);
});

test('records brought in drop that campaign’s caches only', async () => {
  const { db, mirror } = await given(records(1, 2), journalOf(records(1, 3)));
  await db.caches.bulkPut([ID, 'other'].map((campaignId) => ({ campaignId, key: 'checkpoint', value: 1 })));
  await mirror.reconcile();
  expect(await db.caches.toArray()).toMatchObject([{ campaignId: 'other' }]);
});

test.each([3, 4, 6])(
  'diverged histories are both kept, once (the journal has %i records)',
  async (length) => {
    const here = records(1, 4);
    const there = [...records(1, 2), ...records(3, length, 'other')];
    const { db, mirror, host, stored, openWindow } = await given(here, journalOf(there));
    await db.campaigns.put({ id: ID, name: 'Saltmarsh' });
    await db.drafts.put({ campaignId: ID, id: 'e1', draft: 'half a cast' });

    const second = await openWindow();
    const notices = await Promise.all([mirror.reconcile(), second.mirror.reconcile()]);

    expect(notices.flat()).toEqual([expect.stringMatching(/two histories of “Saltmarsh”/)]);
    const forks = await db.campaigns.where('id').notEqual(ID).toArray();
    expect(forks).toMatchObject([{ name: 'Saltmarsh' }]);
    const fork = forks[0].id;
    expect([await stored(), await stored(fork)]).toEqual([there, here]);
    expect([host.journal(), host.journal(fork)]).toEqual([journalOf(there), journalOf(here, fork)]);
    expect(await db.drafts.toArray()).toEqual([{ campaignId: fork, id: 'e1', draft: 'half a cast' }]);
  },
);

const holed = journalOf(records(1, 2)) + '\0\0\0\n' + linesOf(records(4, 6));

test.each([
  ['cut short', 0, journalOf(records(1, 4)).slice(0, -15), 3, /line 5.*Every whole record/],
  ['cut short behind the database', 5, journalOf(records(1, 4)).slice(0, -15), 5, /line 5/],
  ['with a hole the database fills', 3, holed, 6, /line 4.*Every whole record/],
  ['with a hole that remains', 1, holed, 2, /line 4.*3 later records are only in that file/],
  ['without its header', 0, linesOf(records(1, 3)), 3, /line 1/],
  ['with a doubled line', 0, journalOf([...records(1, 2), ...records(2, 3)]), 3, /line 4/],
  ['with two histories run together', 0, journalOf([...records(1, 2), ...records(2, 3, 'b')]), 2, /2 later/],
])('a journal %s is set aside unchanged and written anew', async (_what, held, damaged, kept, notice) => {
  const { mirror, host, stored, setAside } = await given(records(1, held), damaged);
  expect(await mirror.reconcile()).toEqual([expect.stringMatching(notice)]);
  expect(await stored()).toEqual(records(1, kept));
  expect(host.journal()).toBe(journalOf(records(1, kept)));
  expect(setAside()).toEqual([damaged]);
  expect(await mirror.reconcile()).toEqual([]);
});

const [first, second, third] = records(1, 3);
const entry = {
  id: 'e1',
  intent: { type: 'wish' },
  answers: [],
  rulings: [],
  events: [],
  outcomes: {},
  trace: {},
};
const unknownAction = { ...second, kind: 'entry', entry };

test.each([
  ['a newer header', [first], headerLine(ID).replace('1', '2')],
  ['a newer record', [], journalOf([first, { ...second, v: 2 }])],
  ['an unknown action in the middle', [], journalOf([first, unknownAction, third])],
  ['an unknown action, then damage', [], journalOf([first, unknownAction, third]).slice(0, -9)],
])('a journal with %s opens read-only and is never written to', async (_what, held, journal) => {
  const { db, mirror, host, stored, until } = await given(held, journal);
  expect(await mirror.reconcile()).toEqual([expect.stringMatching(/read-only/)]);
  expect(mirror.readOnlyReason(ID)).toMatch(/line \d.*Update Spell Ledger/);
  expect(await stored()).toEqual([first]);

  await db.append(ID, [second]);
  mirror.push(ID);
  await until('failing');
  expect(host.journal()).toBe(journal);
});

test('after a downgrade, a campaign is read-only although both sides agree', async () => {
  const { mirror } = await given([first, unknownAction], journalOf([first, unknownAction]));
  await mirror.reconcile();
  expect(mirror.readOnlyReason(ID)).toMatch(/line 3/);
});

test('one unreadable journal does not hold up the others', async () => {
  const { mirror, host, fetch, stored } = await given([], journalOf(records(1, 2)));
  writeFile(host.path('locked'), journalOf(records(1, 1)));
  fetch.mockImplementation(async (url, init) =>
    url.includes('locked') ? new Response('No permission.', { status: 500 }) : host.fetch(url, init),
  );
  expect(await mirror.reconcile()).toEqual([expect.stringMatching(/locked could not.*No permission/)]);
  expect(await stored()).toEqual(records(1, 2));
});

test('without the host, the campaigns in the database can still be played', async () => {
  const { mirror, fetch, until } = await given(records(1, 2));
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  expect(await mirror.reconcile()).toEqual([expect.stringMatching(/could not be read.*not answering/)]);
  expect(mirror.readOnlyReason(ID)).toBeUndefined();
  await until('failing');
});

test('a database from a newer version is refused, and kept', async () => {
  const { db, openWindow } = await given(records(1, 2));
  db.close();
  db.version(db.verno + 1).stores({ portraits: 'id' });
  await db.open();
  await expect(openWindow()).rejects.toThrow(/newer version/);
  expect(await db.records.count()).toBe(2);
});
