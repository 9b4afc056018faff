import { Subject } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inLulls } from '../../../src-renderer/projections/lulls';

test('housekeeping waits for two quiet seconds, and gives way to the next key', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const keys$ = new Subject();
  const done = [];
  const work = inLulls(keys$, async (lull) => {
    done.push('first');
    keys$.next();
    await lull();
    done.push('second');
    await lull();
    done.push('third');
  });

  await vi.advanceTimersByTimeAsync(1500);
  keys$.next();
  await vi.advanceTimersByTimeAsync(1999);
  expect(done).toEqual([]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(done).toEqual(['first']);
  await vi.advanceTimersByTimeAsync(1);
  await work;
  expect(done).toEqual(['first', 'second', 'third']);
  expect(keys$.observed).toBe(false);
});
