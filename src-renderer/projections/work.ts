import type { Work } from '@shared/log/work';
import { Observable } from 'rxjs';

/** The share that is done, and at last the result. */
export interface Underway<Result> {
  share: number;
  result?: Result;
}

/** How long work may hold the page before keys, clicks and frames get their turn. */
const SLICE_MS = 25;

/** Drawing the progress takes time from the work, so it is reported only after this many slices. */
const SLICES_A_REPORT = 6;

/** A message, unlike a timer, is not slowed in a window that is out of sight. */
function breather(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Runs long work between frames, for one subscriber. Unsubscribing stops it. */
export function progressOf<Result>(work: Work<Result>): Observable<Underway<Result>> {
  return new Observable((subscriber) => {
    async function run(): Promise<void> {
      for (let [since, slices] = [performance.now(), 0]; !subscriber.closed;) {
        const step = await work.next();
        if (step.done) return subscriber.next({ share: 1, result: step.value });
        if (performance.now() - since < SLICE_MS) continue;
        if (slices++ % SLICES_A_REPORT === 0) subscriber.next({ share: step.value });
        await breather();
        since = performance.now();
      }
    }
    run().then(
      () => subscriber.complete(),
      (error: unknown) => subscriber.error(error),
    );
  });
}
