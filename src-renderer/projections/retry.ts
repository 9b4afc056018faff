import { filter, interval, NEVER, switchMap, withLatestFrom } from 'rxjs';
import type { Desk } from './desk';
import type { Ledger } from './ledger';

const RETRY_MS = 5000;

/** An action that the database refused waits on the desk with its dice. This saves it once there is room. */
export function retryFailedSaves(ledger: Ledger, desk: Desk): void {
  ledger.refused$
    .pipe(
      switchMap((refused) =>
        !refused?.entryId
          ? NEVER
          : interval(RETRY_MS).pipe(
              withLatestFrom(desk.pending$, (_tick, { active }) => active),
              filter((active) => !ledger.isBusy && active?.draft.id === refused.entryId),
              // An empty line saves a finished action, but would roll the dice of one that is not.
              filter(
                (active) => typeof active?.preview === 'object' && active.preview.played.status === 'done',
              ),
            ),
      ),
    )
    .subscribe(() => void desk.submit(''));
}
