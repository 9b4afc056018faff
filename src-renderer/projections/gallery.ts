import type { History } from '@shared/log/history';
import type { Scope } from '@shared/log/scope';
import type { Timeline } from '@shared/log/timeline';
import { picturesOf, type Pictures } from '@shared/pictures/pictures';
import { of, tap, type Observable } from 'rxjs';
import { progressOf, type Underway } from './work';

/** The last pictures, kept so that coming back from History reads nothing again. */
let last: { timeline: WeakRef<Timeline>; scope: string; result: Pictures } | undefined;

export function pictures$(history: History, scope: Scope): Observable<Underway<Pictures>> {
  const key = JSON.stringify(scope);
  if (last?.timeline.deref() === history.timeline && last.scope === key)
    return of({ share: 1, result: last.result });
  return progressOf(picturesOf(history, scope)).pipe(
    tap(({ result }) => result && (last = { timeline: new WeakRef(history.timeline), scope: key, result })),
  );
}
