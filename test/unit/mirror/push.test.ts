import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CampaignLog, OutOfStep } from '../../../src-renderer/store/campaign-log';
import { journalOf, records } from '../host/scene';
import { ID, mirrorScene } from './scene';

async function playing() {
  const scene = await mirrorScene();
  const play = async (first: number, last = first) => {
    await scene.store(records(first, last));
    scene.mirror.push(ID);
  };
  await play(1);
  await scene.caughtUp();
  return { ...scene, play };
}

test('records pushed in quick succession reach the journal once each, in order', async () => {
  const { host, play, caughtUp } = await playing();
  for (let seq = 2; seq <= 30; seq++) await play(seq);
  await caughtUp();
  expect(host.journal()).toBe(journalOf(records(1, 30)));
});

test('in play, a record reaches the journal in one request', async () => {
  const { host, fetch, mirror, store } = await playing();
  await store(records(2, 2));
  fetch.mockClear();
  await mirror.push(ID);
  expect(fetch).toHaveBeenCalledOnce();
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('while the host is away it says so, and then catches up by itself', async () => {
  const { host, fetch, mirror, play, failure } = await playing();
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await play(2, 3);
  expect((await failure()).reason).toMatch(/not answering/);
  fetch.mockImplementation(host.fetch);
  await expect.poll(() => mirror.failures$.value.size).toBe(0);
  expect(host.journal()).toBe(journalOf(records(1, 3)));
});

test('an append whose answer is lost is not doubled', async () => {
  const { host, fetch, play, failure, caughtUp } = await playing();
  fetch.mockImplementation(async (url, init) => {
    const response = await host.fetch(url, init);
    if (init?.method === 'POST') throw new TypeError('Failed to fetch');
    return response;
  });
  await play(2);
  await failure();
  await caughtUp();
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('a data folder lost during play is written again', async () => {
  const { host, play, caughtUp } = await playing();
  rmSync(host.folder.path, { recursive: true });
  await play(2);
  await caughtUp();
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('a line torn by a dying host is mended under the open page', async () => {
  const { host, play, caughtUp, setAside } = await playing();
  const torn = journalOf(records(1, 2)).slice(0, -30);
  host.setJournal(torn);
  await play(2, 3);
  await caughtUp();
  expect(host.journal()).toBe(journalOf(records(1, 3)));
  expect(setAside()).toEqual([torn]);
});

test('a journal that went another way meanwhile is left alone, and so is the open campaign', async () => {
  const { host, play, failure, stored } = await playing();
  const other = journalOf([...records(1, 1), ...records(2, 2, 'other')]);
  host.setJournal(other);
  await play(2, 3);
  expect((await failure()).reason).toMatch(/also played elsewhere/);
  expect(host.journal()).toBe(other);
  expect(await stored()).toEqual(records(1, 3));
});

test('records that the journal has are joined into rows, and read back the same from any point', async () => {
  const { db, play, caughtUp } = await playing();
  for (let seq = 2; seq <= 120; seq++) await play(seq).then(caughtUp);
  expect(await db.runs.count()).toBe(22);
  for (const [first, last] of [
    [1, 120],
    [7, 7],
    [50, 51],
    [49, 103],
    [101, 500],
  ])
    expect(await db.recordsOf(ID, first, last)).toEqual(records(first, Math.min(last, 120)));
});

test.each([10, 50, 60])('a window that is still at record %i cannot write into a longer log', async (seq) => {
  const { db, play, stored } = await playing();
  await play(2, 100);
  const [stale] = records(seq + 1, seq + 1, 'stale');
  await expect(new CampaignLog(db, ID).append(stale, `é${seq}`)).rejects.toThrow(OutOfStep);
  expect(await stored()).toEqual(records(1, 100));
});
