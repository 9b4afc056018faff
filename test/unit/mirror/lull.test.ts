import { expect, onTestFinished, test, vi } from 'vitest';
import { lull, noteInput } from '../../../src-renderer/projections/lull';

test('background work waits until two seconds after the last key', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const work = vi.fn();
  noteInput();
  lull().then(work);

  await vi.advanceTimersByTimeAsync(1500);
  noteInput();
  await vi.advanceTimersByTimeAsync(1999);
  expect(work).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(work).toHaveBeenCalledOnce();
});
