import type { Progress } from '@shared/log/progress';
import { Mutex } from 'async-mutex';
import { BehaviorSubject } from 'rxjs';

export interface Job {
  title: string;
  /** From 0 to 100. */
  percent: number;
  cancel(): void;
}

/** The GM stopped it, so there is nothing to tell her. */
export class Cancelled extends Error {}

/** Work is shown once it has taken this long, and looks like taking as long again. */
const UNNOTICED_MS = 300;

/** Work on whole campaigns, which can take a while. One job runs at a time. */
export class Jobs {
  readonly shown$ = new BehaviorSubject<Job | undefined>(undefined);
  readonly #turns = new Mutex();

  run<Result>(title: string, work: (progress: Progress) => Promise<Result>): Promise<Result> {
    return this.#turns.runExclusive(async () => {
      const begun = performance.now();
      let cancelled = false;
      let shown = -1;
      const cancel = () => void (cancelled = true);
      try {
        return await work((share) => {
          if (cancelled) throw new Cancelled();
          const percent = Math.min(100, Math.floor(100 * share));
          if (percent <= shown) return;
          const taken = performance.now() - begun;
          if (shown < 0 && Math.min(taken, (taken * (1 - share)) / share) < UNNOTICED_MS) return;
          this.shown$.next({ title, percent: (shown = percent), cancel });
        });
      } finally {
        this.hide();
      }
    });
  }

  hide(): void {
    this.shown$.next(undefined);
  }
}
