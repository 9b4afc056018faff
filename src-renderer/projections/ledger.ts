/**
 * One open campaign.
 *
 * Invariants:
 * - A record reaches `head$` only after IndexedDB has committed it, and it is called saved only when the
 *   journal has it too, because a browser that is killed can lose its whole database.
 * - The head stops before a record that this version cannot fold, and the campaign is then read-only.
 * - Work runs in turns, and a turn ends only when `head$` has caught up, so each action sees the one before it.
 */
import { Draft } from '@shared/log/entry';
import { advance, recordAfter, type Head } from '@shared/log/head';
import { asCorrected } from '@shared/log/history';
import { markUnderstood, obstacleIn, openLog, type Obstacle, type Opened } from '@shared/log/opening';
import { UNWATCHED } from '@shared/log/progress';
import type { LogReader } from '@shared/log/reader';
import type { LogRecord, RecordBody } from '@shared/log/records';
import { refreshIndex } from '@shared/log/page-index';
import { PAGE } from '@shared/log/timeline';
import { messageOf } from '@shared/words/errors';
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
  skip,
  Subject,
  Subscription,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import { OutOfStep, type CampaignLog } from '../store/campaign-log';
import type { Mirror } from '../store/mirror';
import { NEEDS_UPDATE } from '../store/notices';
import { JournalQueue } from './journal-queue';
import { lull } from './lull';
import { world } from './world';

export interface Saving {
  state: 'saved' | 'saving' | 'journal-behind' | 'failed' | 'read-only';
  reason?: string;
  /** The journal will not catch up by itself. */
  needsReload?: boolean;
}

/** Long enough for a burst of actions to end before the index is brought up to date. */
const QUIET_MS = 500;

/** A quicker write is over before “Saving” could be painted, and a frame spent on that would hold up its result. */
const SLOW_WRITE_MS = 30;

export class Ledger {
  readonly head$: BehaviorSubject<Head>;
  readonly saving$: Observable<Saving>;
  readonly reader: LogReader;
  /** The database turned down the last write. */
  readonly refused$ = new BehaviorSubject<{ reason: string; entryId?: string } | undefined>(undefined);
  /** Another window has written a record or a draft. */
  readonly elsewhere$ = new Subject<void>();

  readonly #committed$ = new Subject<LogRecord>();
  readonly #obstacle$: BehaviorSubject<Obstacle | undefined>;
  readonly #isWritingSlowly$ = new BehaviorSubject(false);
  readonly #journal = new JournalQueue(() => this.mirror.push(this.log.id));
  readonly #turns = new Mutex();
  readonly #windows: BroadcastChannel;
  readonly #subscriptions = new Subscription();

  static async open(log: CampaignLog, mirror: Mirror, progress = UNWATCHED): Promise<Ledger> {
    return new Ledger(log, mirror, await openLog(log, await log.length(), progress));
  }

  private constructor(
    readonly log: CampaignLog,
    private readonly mirror: Mirror,
    { reader, head: opened, obstacle }: Opened,
  ) {
    this.reader = reader;
    this.head$ = new BehaviorSubject(opened);
    this.#obstacle$ = new BehaviorSubject(obstacle);
    const folded$ = this.#committed$.pipe(
      mergeScan((head, record) => advance(reader, head, record), opened, 1),
    );
    this.#subscriptions.add(folded$.subscribe(this.head$));

    this.saving$ = combineLatest([
      this.refused$,
      mirror.failures$,
      this.#journal.isWaiting$,
      this.#isWritingSlowly$,
      this.#obstacle$,
    ]).pipe(
      map(([refused, failures, isWaiting, isWriting]): Saving => {
        const [readOnly, behind] = [this.#whyReadOnly(), failures.get(log.id)];
        if (readOnly) return { state: 'read-only', reason: readOnly };
        if (refused) return { state: 'failed', reason: refused.reason };
        if (behind) return { state: 'journal-behind', ...behind };
        return { state: isWriting || isWaiting ? 'saving' : 'saved' };
      }),
    );

    if (!this.isReadOnly) this.#journal.ask();

    const settled$ = this.head$.pipe(debounceTime(QUIET_MS));
    this.#subscriptions.add(settled$.subscribe(({ timeline }) => markUnderstood(log, timeline.seq)));

    const pages$ = this.head$.pipe(
      map(({ timeline }) => timeline.pages),
      distinctUntilChanged(),
      debounceTime(QUIET_MS),
    );
    this.#subscriptions.add(pages$.subscribe(() => void this.#index()));

    // A snapshot grows with the campaign, so no action waits for one.
    const snapshotDue$ = this.head$.pipe(
      map(({ timeline }) => Math.floor(timeline.seq / PAGE)),
      distinctUntilChanged(),
      skip(1),
      switchMap(lull),
    );
    this.#subscriptions.add(snapshotDue$.subscribe(() => reader.snapshot(this.head.timeline)));

    this.#windows = new BroadcastChannel(`campaign/${log.id}`);
    this.#windows.onmessage = () => void this.inTurn(() => this.#catchUp());
  }

  get head(): Head {
    return this.head$.value;
  }

  get isBusy(): boolean {
    return this.#turns.isLocked();
  }

  get isReadOnly(): boolean {
    return this.#whyReadOnly() !== undefined;
  }

  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#turns.runExclusive(work);
  }

  /** To be called within a turn. */
  async commit(body: RecordBody): Promise<void> {
    const readOnly = this.#whyReadOnly();
    if (readOnly) throw new Error(readOnly);
    const { seq } = this.head.timeline;
    const record = recordAfter(seq, body, { id: world.newId(), at: world.now() });
    const [last] = await this.reader.records([seq]);
    const slow = timer(SLOW_WRITE_MS).subscribe(() => this.#isWritingSlowly$.next(true));
    try {
      await this.log.append(record, last?.id ?? '');
      this.#journal.ask();
    } catch (error) {
      if (error instanceof OutOfStep) await this.#giveWay(body);
      else
        this.refused$.next({
          reason: messageOf(error),
          entryId: 'entry' in body ? body.entry.id : undefined,
        });
      throw error instanceof OutOfStep
        ? error
        : new Error(`Not saved: ${messageOf(error)}`, { cause: error });
    } finally {
      slow.unsubscribe();
      this.#isWritingSlowly$.next(false);
    }
    this.refused$.next(undefined);
    await this.#project([record]);
    this.tellOtherWindows();
  }

  tellOtherWindows(): void {
    if (!this.#subscriptions.closed) this.#windows.postMessage(null);
  }

  close(): void {
    this.#subscriptions.unsubscribe();
    this.refused$.next(undefined);
    this.#windows.close();
  }

  #whyReadOnly(): string | undefined {
    const obstacle = this.#obstacle$.value;
    return (
      this.mirror.readOnlyReason(this.log.id) ??
      (obstacle &&
        `The log is shown up to record ${obstacle.seq}, because ${obstacle.reason} ${NEEDS_UPDATE}`)
    );
  }

  async #project(records: readonly LogRecord[]): Promise<void> {
    const seq = records.at(-1)?.seq ?? 0;
    for (const record of records) this.#committed$.next(record);
    await firstValueFrom(this.head$.pipe(filter(({ timeline }) => timeline.seq >= seq)));
  }

  /** The entry waits as a draft with its dice, unless it is the very one that the other window saved. */
  async #giveWay(body: RecordBody): Promise<void> {
    await this.#catchUp();
    if (body.kind !== 'entry' || this.head.lines.some(({ id }) => id === body.entry.id)) return;
    await this.log.saveDraft(Draft.parse(body.entry));
  }

  async #catchUp(): Promise<void> {
    if (this.#obstacle$.value) return;
    // The other window may be a newer version, opened after an update.
    const records = await this.log.read(this.head.timeline.seq + 1, Infinity);
    const obstacle = records.map(obstacleIn).find(Boolean);
    if (obstacle) this.#obstacle$.next(obstacle);
    // That window may close before it has written the journal.
    else if (records.length > 0) this.#journal.ask();
    await this.#project(records.filter(({ seq }) => seq < (obstacle?.seq ?? Infinity)));
    this.elsewhere$.next();
  }

  /** The search builds any page that this has not reached, so it can stop or fail at any point. */
  async #index(): Promise<void> {
    const { timeline } = this.head;
    const wanted = async (): Promise<boolean> => {
      await firstValueFrom(timer(10));
      await lull();
      return !this.#subscriptions.closed && this.head.timeline.pages === timeline.pages;
    };
    await refreshIndex(asCorrected(this.reader, timeline), wanted).catch(() => {});
  }
}
