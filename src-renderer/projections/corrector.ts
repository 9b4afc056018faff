import { pastAt, type Past } from '@shared/correction/change';
import type { Decision } from '@shared/correction/follow';
import { correctionOf, planCorrection, type Change, type Plan } from '@shared/correction/plan';
import { narrate, type Line, type Version } from '@shared/log/line';
import { pointersOf } from '@shared/log/timeline';
import { messageOf } from '@shared/words/errors';
import { createDraft } from 'immer';
import { Observable } from 'rxjs';
import type { Ledger } from './ledger';

/** An entry opened for correction. */
export interface Opened extends Past {
  line: Line;
  /** Its present version and those it replaced, the latest first. */
  versions: Version[];
}

export async function openEntry({ reader, head: { timeline } }: Ledger, position: number): Promise<Opened> {
  const past = await pastAt(reader, timeline, position);
  if (typeof past === 'string') throw new Error(past);
  // Wording an entry folds it, and the state must stay as it was before.
  const line = narrate(createDraft(past.state), past, position);
  const [pointer = 0] = pointersOf(timeline, position, position + 1);
  const versions = [past, ...(await reader.earlierVersions(pointer))];
  return { ...past, line, versions };
}

/** The plan, or the reason why there is none. Unsubscribing stops the walk. */
export function plan$(
  ledger: Ledger,
  change: Change,
  decisions: Record<string, Decision>,
): Observable<Plan | string> {
  return new Observable((subscriber) => {
    const walk = new AbortController();
    void planCorrection(ledger.reader, ledger.head.timeline, change, decisions, walk.signal)
      .catch(messageOf)
      .then((plan) => subscriber.next(plan));
    return () => walk.abort();
  });
}

export function applyPlan(ledger: Ledger, plan: Plan, reason: string): Promise<void> {
  return ledger.inTurn(async () => {
    if (plan.seq !== ledger.head.timeline.seq)
      throw new Error('The log has changed since this preview. Look it over again.');
    await ledger.commit(correctionOf(plan, reason));
  });
}
