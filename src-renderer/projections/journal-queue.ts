import {
  audit,
  BehaviorSubject,
  combineLatest,
  delay,
  map,
  mergeMap,
  race,
  skip,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import { afterPaint$ } from './after-paint';

/** Longer than a held key takes to repeat. */
const GAP_MS = 40;

/** However many actions follow it, a record waits no longer. */
const LONGEST_WAIT_MS = 700;

/** Has the journal written between actions, so that writing it never holds one up. */
export class JournalQueue {
  /** Some write has yet to be tried. */
  readonly isWaiting$: Observable<boolean>;

  readonly #asked$ = new BehaviorSubject(0);
  readonly #tried$ = new BehaviorSubject(0);

  constructor(write: () => Promise<void>) {
    const gap$ = this.#asked$.pipe(switchMap(() => afterPaint$.pipe(delay(GAP_MS))));
    this.#asked$
      .pipe(
        skip(1),
        audit(() => race(gap$, timer(LONGEST_WAIT_MS))),
        mergeMap((asked) => write().then(() => asked)),
      )
      .subscribe(this.#tried$);
    this.isWaiting$ = combineLatest([this.#asked$, this.#tried$]).pipe(
      map(([asked, tried]) => asked > tried),
    );
  }

  ask(): void {
    this.#asked$.next(this.#asked$.value + 1);
  }
}
