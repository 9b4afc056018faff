import { headerLine } from '@shared/log/journal';
import { expect, test } from 'vitest';
import { Cancelled } from '../../../src-renderer/projections/jobs';
import { journalOf, linesOf, records, writeFile } from '../host/scene';
import { ID, mirrorScene } from './scene';

async function given(inDatabase: any[], journal?: string) {
  const scene = await mirrorScene();
  if (inDatabase.length > 0) await scene.store(inDatabase);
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
  const { db, reconcile, host, stored } = await given(records(1, held), journal);
  expect(await reconcile()).toEqual([]);
  const all = records(1, Math.max(held, written));
  expect(await stored()).toEqual(all);
  expect(host.journal()).toBe(journalOf(all));
  expect(await db.campaigns.toArray()).toMatchObject([{ id: ID }]);
});

test('when nothing differs, no journal is read and the caches stay', async () => {
  const { db, reconcile, fetch } = await given(records(1, 3), journalOf(records(1, 3)));
  await db.caches.put({ campaignId: ID, key: 'checkpoint', value: 1 });
  await reconcile();
  expect(fetch.mock.calls.map(([url]) => url)).not.toContain(`/api/journals/${ID}`);
  expect(await db.caches.get([ID, 'checkpoint'])).toBeDefined();
});

test('a cancelled restore keeps what it has read, sends nothing, and goes on from there', async () => {
  const { shelf, host, stored } = await given([], journalOf(records(1, 3000)));
  const cancelHalfWay = (share: number) => {
    if (share > 0.35) throw new Cancelled();
  };
  await expect(shelf.receive(ID, cancelHalfWay)).rejects.toThrow(Cancelled);
  expect(await stored()).toEqual(records(1, 1500));
  expect(await shelf.list()).toMatchObject([{ id: ID, summary: expect.stringMatching(/Not read yet/) }]);

  await shelf.receive(ID, () => {});
  expect(await stored()).toEqual(records(1, 3000));
  expect(host.journal()).toBe(journalOf(records(1, 3000)));
});

test.each([3, 4, 6])(
  'diverged histories are both kept, once (the journal has %i records)',
  async (length) => {
    const here = records(1, 4);
    const there = [...records(1, 2), ...records(3, length, 'other')];
    const { db, reconcile, host, stored, openWindow } = await given(here, journalOf(there));
    await db.campaigns.put({ id: ID, name: 'Saltmarsh', summary: 'Pathfinder' });
    await db.drafts.put({ campaignId: ID, id: 'e1', draft: 'half a cast' });

    const second = await openWindow();
    const notices = await Promise.all([reconcile(), second.reconcile()]);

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
  ['with a hole that remains', 1, holed, 2, /line 4.*3 later records stay in that file.*Dated copies/],
  ['without its header', 0, linesOf(records(1, 3)), 3, /line 1/],
  ['with a doubled line', 0, journalOf([...records(1, 2), ...records(2, 3)]), 3, /line 4/],
  ['with two histories run together', 0, journalOf([...records(1, 2), ...records(2, 3, 'b')]), 2, /2 later/],
])('a journal %s is set aside unchanged and written anew', async (_what, held, damaged, kept, notice) => {
  const { reconcile, host, stored, setAside } = await given(records(1, held), damaged);
  expect(await reconcile()).toEqual([expect.stringMatching(notice)]);
  expect(await stored()).toEqual(records(1, kept));
  expect(host.journal()).toBe(journalOf(records(1, kept)));
  expect(setAside()).toEqual([damaged]);
  expect(await reconcile()).toEqual([]);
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
  const { store, mirror, reconcile, host, stored } = await given(held, journal);
  expect(await reconcile()).toEqual([expect.stringMatching(/read-only/)]);
  expect(mirror.readOnlyReason(ID)).toMatch(/line \d.*Update Spell Ledger/);
  expect(await stored()).toEqual([first]);

  await store([second]);
  await expect(mirror.flush(ID)).rejects.toThrow(/Update Spell Ledger/);
  expect(host.journal()).toBe(journal);
});

test('after a downgrade, a campaign is read-only although both sides agree', async () => {
  const both = [first, { ...second, v: 2 }];
  const { mirror, reconcile } = await given(both, journalOf(both));
  await reconcile();
  expect(mirror.readOnlyReason(ID)).toMatch(/line 3/);
});

const whole = journalOf(records(1, 2500));

test.each([
  ['a line of zeros', whole.replace(linesOf(records(1200, 1200)), '\0\0\0\n')],
  ['a line that is gone', whole.replace(linesOf(records(1200, 1200)), '')],
  ['one changed digit', whole.replace(/("seq":1200,.*"of":)1/, '$17')],
])(
  'the audit finds %s in mid-journal, names the line and writes the journal anew',
  async (_what, damaged) => {
    const { mirror, reconcile, host, setAside } = await given(records(1, 2500), damaged);
    expect(await reconcile()).toEqual([]);
    expect((await mirror.audit(ID))('it')).toMatch(/damaged at line 1201.*Every whole record/);
    expect([host.journal(), setAside()]).toEqual([whole, [damaged]]);
    expect(await mirror.audit(ID)).toBeUndefined();
  },
);

test('the audit takes a journal that an editor has saved with CRLF and a byte order mark as sound', async () => {
  const saved = `\uFEFF${whole.replaceAll('\n', '\r\n')}\r\n`;
  const { mirror, host } = await given(records(1, 2500), saved);
  expect(await mirror.audit(ID)).toBeUndefined();
  expect(host.journal()).toBe(saved);
});

test('the audit leaves alone a damaged journal that has records the database lacks', async () => {
  const { mirror, host } = await given(records(1, 3), holed);
  expect(await mirror.audit(ID)).toBeUndefined();
  expect(host.journal()).toBe(holed);
});

test('one unreadable journal does not hold up the others', async () => {
  const { reconcile, host, fetch, stored } = await given([], journalOf(records(1, 2)));
  writeFile(host.path('locked'), journalOf(records(1, 1)));
  fetch.mockImplementation(async (url, init) =>
    url.includes('locked') ? new Response('No permission.', { status: 500 }) : host.fetch(url, init),
  );
  expect(await reconcile()).toEqual([expect.stringMatching(/locked could not.*No permission/)]);
  expect(await stored()).toEqual(records(1, 2));
});

test('without the host, the campaigns in the database can still be played', async () => {
  const { mirror, shelf, told, fetch } = await given(records(1, 2));
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await shelf.receive(ID, () => {});
  expect(told).toEqual([expect.stringMatching(/could not be brought in.*not answering/)]);
  expect([mirror.readOnlyReason(ID), shelf.unread.size]).toEqual([undefined, 0]);
});

test('a database from a newer version is refused, and kept', async () => {
  const { db, openWindow } = await given(records(1, 2));
  db.close();
  db.version(db.verno + 1).stores({ portraits: 'id' });
  await db.open();
  await expect(openWindow()).rejects.toThrow(/newer version/);
  expect(await db.lengthOf(ID)).toBe(2);
});
