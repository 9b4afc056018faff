import {
  BehaviorSubject,
  filter,
  firstValueFrom,
  map,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';

const LULL_MS = 2000;

/** Runs work that can wait, once `activity$` has been quiet for a while. Awaiting `lull` gives way to it again. */
export async function inLulls(
  activity$: Observable<unknown>,
  work: (lull: () => Promise<unknown>) => Promise<void>,
): Promise<void> {
  const quiet$ = new BehaviorSubject(false);
  const quietSoon$ = timer(LULL_MS).pipe(
    map(() => true),
    startWith(false),
  );
  const watching = activity$
    .pipe(
      startWith(undefined),
      switchMap(() => quietSoon$),
    )
    .subscribe((quiet) => quiet$.next(quiet));
  const lull = () => firstValueFrom(quiet$.pipe(filter(Boolean)));
  try {
    await lull();
    await work(lull);
  } finally {
    watching.unsubscribe();
  }
}
