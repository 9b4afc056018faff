import { setTimeout } from 'node:timers/promises';
import { firstValueFrom } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { asCorrected, asFirstPlayed, placesBetween } from '@shared/log/history';
import { LogReader } from '@shared/log/reader';
import { marksIn, refreshIndex } from '@shared/log/page-index';
import { matcher, search } from '@shared/log/search';
import { PAGE } from '@shared/log/timeline';
import { finished } from '@shared/log/work';
import { landmarks$ } from '../../../src-renderer/projections/replay';
import { play } from '../../support/play';

const OPENING = `add Ilse wizard 7\nadd Odo cleric 7\nIlse casts haste on Odo\nnote Café Noir\nsession\nOdo casts bless\nOdo recovers\n`;

async function find(history, filter) {
  const numbers = [];
  for await (const { found } of search(history, matcher(filter)))
    numbers.unshift(...found.map(({ position }) => position + 1));
  return numbers;
}

test('the log is filtered by caster, spell, kind, session and text, alone or together', async () => {
  const { history, state } = await play(OPENING);
  const [ilse, odo] = Object.keys(state.creatures);
  expect(await find(history, { caster: odo })).toEqual([3, 4, 7, 8]);
  expect(await find(history, { caster: ilse, topic: 'cast' })).toEqual([4]);
  expect(await find(history, { spell: 'Bles' })).toEqual([7]);
  expect(await find(history, { session: 2 })).toEqual([6, 7, 8]);
  expect(await find(history, { text: 'noir CAFE' })).toEqual([5]);
});

test('the index follows a correction behind it, and the undo of one', async () => {
  const table = await play(OPENING + 'wait 1h\n'.repeat(2 * PAGE));
  expect(await find(table.history, { text: 'noir' })).toEqual([5]);
  const corrected = await table.more('insert 4 note Noir again');
  expect(await find(corrected.history, { text: 'noir' })).toEqual([4, 6]);
  expect(await find(corrected.history, { topic: 'corrected' })).toEqual([4]);
  expect(
    await find(asFirstPlayed(table.runner.reader, table.runner.head.timeline), { text: 'noir' }),
  ).toEqual([5]);
  expect(await find((await table.more('undo')).history, { text: 'noir' })).toEqual([5]);
});

test('indexing that was cut off goes on where it stopped, and the marks follow a correction', async () => {
  const table = await play(OPENING + 'wait 1h\n'.repeat(3 * PAGE));
  const built = () => [...table.runner.store.caches.keys()].filter((key) => key.startsWith('outline/'));
  await refreshIndex(table.history, async () => built().length < 1);
  expect(built()).toEqual(['outline/present/2']);
  await refreshIndex(table.history, async () => true);
  expect(built()).toHaveLength(3);

  const rests = async ({ history }) =>
    (await finished(marksIn(history))).filter(({ topic }) => topic === 'rest');
  expect(await rests(table)).toEqual([]);
  expect(await rests(await table.more('insert 20 rest'))).toMatchObject([{ position: 19, session: 2 }]);
});

test('switching versions keeps the place, across an inserted entry', async () => {
  const { history, runner } = await play(`${OPENING}insert 4 note Rain`);
  const played = asFirstPlayed(runner.reader, runner.head.timeline);
  expect([2, 3, 4].map(placesBetween(history, played))).toEqual([2, 2, 3]);
  expect(placesBetween(played, history)(3)).toBe(4);
});

test('opening a long campaign reads only its end, and a damaged checkpoint is rebuilt', async () => {
  const { runner, state } = await play(OPENING + 'wait 1h\n'.repeat(10 * PAGE));
  const { store } = runner;
  runner.reader.snapshot(runner.head.timeline);
  let read = 0;
  const counting = Object.create(store, {
    read: {
      value: async (first, last) =>
        store.read(first, last).then((records) => ((read += records.length), records)),
    },
  });
  const open = async () => {
    const reader = new LogReader(counting);
    const history = asCorrected(reader, await reader.timeline());
    return reader.stateAt(history.timeline, history.length);
  };
  expect(await open()).toEqual(state);
  expect(read).toBeLessThan(PAGE);

  store.caches.get('state/present/10').json = '{"cut';
  expect(await open()).toEqual(state);
  expect(JSON.parse(store.caches.get('state/present/10').json).session.number).toBe(2);
});

test('leaving History stops the indexing that its marks had begun', async () => {
  const table = await play(OPENING + 'wait 1h\n'.repeat(5 * PAGE));
  const built = () => [...table.runner.store.caches.keys()].filter((key) => key.startsWith('outline/'));
  const shown = vi.fn();
  landmarks$(table.history).subscribe(shown).unsubscribe();
  await setTimeout(300);
  expect(built().length).toBeLessThan(2);
  expect(shown).not.toHaveBeenCalled();

  expect(await firstValueFrom(landmarks$(table.history))).toMatchObject([{ position: 0 }, {}]);
  expect(built()).toHaveLength(5);
});
