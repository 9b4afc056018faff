import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JournalQueue } from '../../../src-renderer/projections/journal-queue';

const FRAME = 16;

/** A queue whose writes take 10 ms, in a window that paints or is covered. */
function scene({ paints = true } = {}) {
  vi.stubGlobal('requestAnimationFrame', (then) => paints && setTimeout(then, FRAME));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const write = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 10)));
  const made = { write, queue: new JournalQueue(write) };
  made.queue.isWaiting$.subscribe((isWaiting) => Object.assign(made, { isWaiting }));
  return made;
}

async function holdKey(queue, repeats) {
  for (let count = 0; count < repeats; count++) {
    queue.ask();
    await vi.advanceTimersByTimeAsync(30);
  }
}

beforeEach(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] }),
);
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a run of actions is written once, when it ends', async () => {
  const table = scene();
  await holdKey(table.queue, 10);
  expect(table.write).not.toHaveBeenCalled();
  expect(table.isWaiting).toBe(true);
  await vi.advanceTimersByTimeAsync(100);
  expect(table.write).toHaveBeenCalledOnce();
  expect(table.isWaiting).toBe(false);
});

test('a run that never ends is still written every second', async () => {
  const { queue, write } = scene();
  for (let second = 1; second <= 3; second++) {
    write.mockClear();
    await holdKey(queue, 33);
    expect(write).toHaveBeenCalled();
  }
});

test('an action that comes during a write waits for a write of its own', async () => {
  const table = scene();
  table.queue.ask();
  while (table.write.mock.calls.length === 0) await vi.advanceTimersByTimeAsync(1);
  table.queue.ask();
  await vi.advanceTimersByTimeAsync(20);
  expect(table.isWaiting).toBe(true);
  await vi.advanceTimersByTimeAsync(100);
  expect(table.write).toHaveBeenCalledTimes(2);
  expect(table.isWaiting).toBe(false);
});

test('a covered window writes its journal too', async () => {
  const table = scene({ paints: false });
  table.queue.ask();
  await vi.advanceTimersByTimeAsync(200);
  expect(table.write).toHaveBeenCalledOnce();
  expect(table.isWaiting).toBe(false);
});
