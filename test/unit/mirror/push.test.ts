import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { journalOf, records } from '../host/scene';
import { ID, mirrorScene } from './scene';

async function playing() {
  const scene = await mirrorScene();
  const play = async (first: number, last = first) => {
    await scene.db.append(ID, records(first, last));
    scene.mirror.push(ID);
  };
  await play(1);
  await scene.until('mirrored');
  return { ...scene, play };
}

test('records pushed in quick succession reach the journal once each, in order', async () => {
  const { host, play, until } = await playing();
  for (let seq = 2; seq <= 30; seq++) await play(seq);
  await until('mirrored');
  expect(host.journal()).toBe(journalOf(records(1, 30)));
});

test('while the host is away it says so, and then catches up by itself', async () => {
  const { host, fetch, mirror, play, until } = await playing();
  const states: string[] = [];
  mirror.status$.subscribe(({ state }) => states.push(state));
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await play(2, 3);
  expect((await until('failing')).reason).toMatch(/not answering/);
  fetch.mockImplementation(host.fetch);
  await until('mirrored');
  expect(host.journal()).toBe(journalOf(records(1, 3)));
  expect(states.slice(0, 3)).toEqual(['mirrored', 'pending', 'failing']);
});

test('an append whose answer is lost is not doubled', async () => {
  const { host, fetch, play, until } = await playing();
  fetch.mockImplementation(async (url, init) => {
    const response = await host.fetch(url, init);
    if (init?.method === 'POST') throw new TypeError('Failed to fetch');
    return response;
  });
  await play(2);
  await until('failing');
  await until('mirrored');
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('a data folder lost during play is written again', async () => {
  const { host, play, until } = await playing();
  rmSync(host.folder.path, { recursive: true });
  await play(2);
  await until('mirrored');
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('a line torn by a dying host is mended under the open page', async () => {
  const { host, play, until, setAside } = await playing();
  const torn = journalOf(records(1, 2)).slice(0, -30);
  host.setJournal(torn);
  await play(2, 3);
  await until('mirrored');
  expect(host.journal()).toBe(journalOf(records(1, 3)));
  expect(setAside()).toEqual([torn]);
});

test('a journal that went another way meanwhile is left alone, and so is the open campaign', async () => {
  const { host, play, until, stored } = await playing();
  const other = journalOf([...records(1, 1), ...records(2, 2, 'other')]);
  host.setJournal(other);
  await play(2, 3);
  expect((await until('failing')).reason).toMatch(/also played elsewhere/);
  expect(host.journal()).toBe(other);
  expect(await stored()).toEqual(records(1, 3));
});
