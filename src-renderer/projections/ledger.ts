/**
 * One open campaign.
 *
 * Invariants:
 * - A record reaches `head$` only after IndexedDB has committed it, so whatever is on screen is saved.
 * - Work runs in turns, and a turn ends only when `head$` has caught up, so each action sees the one before it.
 */
import { advance, headOf, recordAfter, type Head } from '@shared/log/head';
import { asCorrected } from '@shared/log/history';
import { LogReader } from '@shared/log/reader';
import type { LogRecord, RecordBody } from '@shared/log/records';
import { refreshIndex } from '@shared/log/search';
import { Mutex } from 'async-mutex';
import {
  BehaviorSubject,
  combineLatest,
  debounceTime,
  distinctUntilChanged,
  filter,
  firstValueFrom,
  map,
  mergeScan,
  Subject,
  Subscription,
  timer,
  type Observable,
} from 'rxjs';
import { OutOfStep, type CampaignLog } from '../store/campaign-log';
import type { Mirror } from '../store/mirror';
import { messageOf } from '@shared/words/errors';
import { world } from './world';

export interface Saving {
  state: 'saved' | 'journal-behind' | 'failed' | 'read-only';
  reason?: string;
}

/** Long enough for a burst of actions to end before the index is brought up to date. */
const QUIET_MS = 500;

/** The journal's turn comes once the action is on screen. */
const AFTER_PAINT_MS = 50;

export class Ledger {
  readonly head$: BehaviorSubject<Head>;
  readonly saving$: Observable<Saving>;
  /** Another window has written a record or a draft. */
  readonly elsewhere$ = new Subject<void>();

  readonly #committed$ = new Subject<LogRecord>();
  readonly #failure$ = new BehaviorSubject<string | undefined>(undefined);
  readonly #turns = new Mutex();
  readonly #windows: BroadcastChannel;
  readonly #subscriptions = new Subscription();

  static async open(log: CampaignLog, mirror: Mirror): Promise<Ledger> {
    const reader = new LogReader(log);
    return new Ledger(log, mirror, reader, await headOf(reader, await reader.timeline()));
  }

  private constructor(
    readonly log: CampaignLog,
    private readonly mirror: Mirror,
    readonly reader: LogReader,
    opened: Head,
  ) {
    this.head$ = new BehaviorSubject(opened);
    const folded$ = this.#committed$.pipe(
      mergeScan((head, record) => advance(reader, head, record), opened, 1),
    );
    this.#subscriptions.add(folded$.subscribe(this.head$));

    this.saving$ = combineLatest([this.#failure$, mirror.status$]).pipe(
      map(([failure, journal]): Saving => {
        const readOnly = mirror.readOnlyReason(log.id);
        if (readOnly) return { state: 'read-only', reason: readOnly };
        if (failure) return { state: 'failed', reason: failure };
        return journal.state === 'failing'
          ? { state: 'journal-behind', reason: journal.reason }
          : { state: 'saved' };
      }),
    );

    const pages$ = this.head$.pipe(
      map(({ timeline }) => timeline.pages),
      distinctUntilChanged(),
      debounceTime(QUIET_MS),
    );
    this.#subscriptions.add(pages$.subscribe(() => void this.#index()));

    this.#windows = new BroadcastChannel(`campaign/${log.id}`);
    this.#windows.onmessage = () => void this.inTurn(() => this.#catchUp());
  }

  get head(): Head {
    return this.head$.value;
  }

  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#turns.runExclusive(work);
  }

  /** To be called within a turn. */
  async commit(body: RecordBody): Promise<void> {
    const readOnly = this.mirror.readOnlyReason(this.log.id);
    if (readOnly) throw new Error(readOnly);
    const { seq } = this.head.timeline;
    const record = recordAfter(seq, body, { id: world.newId(), at: world.now() });
    const [last] = await this.reader.records([seq]);
    try {
      await this.log.append(record, last?.id ?? '');
    } catch (error) {
      if (error instanceof OutOfStep) await this.#catchUp();
      else this.#failure$.next(messageOf(error));
      throw error instanceof OutOfStep
        ? error
        : new Error(`Not saved: ${messageOf(error)}`, { cause: error });
    }
    this.#failure$.next(undefined);
    await this.#project([record]);
    setTimeout(() => this.mirror.push(this.log.id), AFTER_PAINT_MS);
    this.tellOtherWindows();
  }

  tellOtherWindows(): void {
    if (!this.#subscriptions.closed) this.#windows.postMessage(null);
  }

  close(): void {
    this.#subscriptions.unsubscribe();
    this.#windows.close();
  }

  async #project(records: readonly LogRecord[]): Promise<void> {
    const seq = records.at(-1)?.seq ?? 0;
    for (const record of records) this.#committed$.next(record);
    await firstValueFrom(this.head$.pipe(filter(({ timeline }) => timeline.seq >= seq)));
  }

  async #catchUp(): Promise<void> {
    await this.#project(await this.log.read(this.head.timeline.seq + 1, Infinity));
    this.elsewhere$.next();
  }

  /** The search builds any page that this has not reached, so it can stop or fail at any point. */
  async #index(): Promise<void> {
    const { timeline } = this.head;
    const wanted = async (): Promise<boolean> => {
      await firstValueFrom(timer(10));
      return !this.#subscriptions.closed && this.head.timeline.pages === timeline.pages;
    };
    await refreshIndex(asCorrected(this.reader, timeline), wanted).catch(() => {});
  }
}
