import { ScriptRunner } from '@shared/commands/script';
import { seededDice } from '@shared/dice/seeded';
import type { Intent } from '@shared/log/entry';
import { versionsUpTo, type History } from '@shared/log/history';
import { portionOf, type Progress } from '@shared/log/progress';
import { FORMAT_VERSION } from '@shared/log/records';
import { PAGE } from '@shared/log/timeline';
import { messageOf } from '@shared/words/errors';
import { dequal } from 'dequal';
import {
  BehaviorSubject,
  distinctUntilChanged,
  map,
  startWith,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import demoScript from '../../resources/demo.txt?raw';
import { CampaignLog } from '../store/campaign-log';
import type { Database } from '../store/database';
import type { Intake } from '../store/intake';
import { connect, type Mirror } from '../store/mirror';
import { Desk } from './desk';
import { Files } from './files';
import { Cancelled, Jobs } from './jobs';
import { Ledger } from './ledger';
import { lull } from './lull';
import { retryFailedSaves } from './retry';
import { Shelf, summaryOf, type CampaignSummary } from './shelf';
import { world } from './world';

export interface OpenCampaign {
  ledger: Ledger;
  desk: Desk;
}

const DEMO_SEED = 12;

/** All the GM's campaigns, and the one that is open. */
export class Library {
  readonly open$ = new BehaviorSubject<OpenCampaign | undefined>(undefined);
  /** What the GM should know about her files. */
  readonly notices$ = new BehaviorSubject<string[]>([]);
  readonly files: Files;

  readonly #shelf: Shelf;
  readonly #changed$ = new Subject<void>();

  /** Carries the id of a campaign that is no longer what it was, or null for any other change. */
  readonly #windows: BroadcastChannel;

  /** Catches up with the journals, and opens the campaign that was open last. */
  static async start(jobs = new Jobs()): Promise<Library> {
    const { db, mirror, dataDir } = await connect();
    const library = new Library(db, mirror, jobs, dataDir);
    await library.attempt(() => library.#receiveAll());
    const shelf = library.#shelf;
    const [latest] = await db.campaignRows();
    if (latest?.openedAt && !shelf.unread.has(latest.id))
      await library.attempt(() => library.open(latest.id));
    void library.attempt(() => shelf.sendAll());
    void library.attempt(async () => {
      await lull();
      await shelf.sweep();
      await shelf.auditAll();
    });
    return library;
  }

  private constructor(
    private readonly db: Database,
    private readonly mirror: Mirror,
    readonly jobs: Jobs,
    readonly dataDir: string,
  ) {
    this.#shelf = new Shelf(db, mirror, (notice) => this.notify(notice));
    this.files = new Files(db, mirror, this.#shelf, {
      jobs,
      notify: (notice) => this.notify(notice),
      open: (id, progress) => this.#open(id, progress),
      changed: () => this.#announce(null),
    });
    this.#windows = new BroadcastChannel(`${db.name}/library`);
    this.#windows.onmessage = ({ data: id }: MessageEvent<string | null>) => {
      if (this.#closeIfOpen(id))
        this.notify('The campaign was closed, because another window deleted or replaced it.');
      this.#changed$.next();
    };
    mirror.withdrawn$.subscribe((id) => (this.#closeIfOpen(id), this.#announce(id)));
  }

  notify(notice: string): void {
    this.notices$.next([...new Set([...this.notices$.value, notice])]);
  }

  campaigns(): Promise<CampaignSummary[]> {
    return this.#shelf.list();
  }

  /** Reads now, and again whenever the campaigns or their files change, here or in another window. */
  watch<Value>(read: () => Promise<Value>): Observable<Value> {
    return this.#changed$.pipe(startWith(undefined), switchMap(read));
  }

  /** Turns a failure into a notice. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error: unknown) => error instanceof Cancelled || this.notify(messageOf(error)));
  }

  open(id: string): Promise<void> {
    return this.jobs.run('Opening the campaign', async (progress) => {
      if (this.#shelf.unread.has(id)) {
        await this.#shelf.receive(id, progress);
        void this.attempt(() => this.#shelf.sendAll());
      }
      await this.#open(id, progress);
    });
  }

  close(): void {
    const ledger = this.open$.value?.ledger;
    void ledger?.inTurn(async () => ledger.close());
    this.open$.next(undefined);
  }

  /** `intent` is the entry that begins it. */
  async create(intent: Intent): Promise<void> {
    const runner = await ScriptRunner.open(world);
    await runner.act(intent);
    await this.#adopt(runner);
  }

  async createDemo(): Promise<void> {
    const runner = await ScriptRunner.open({ ...world, dice: seededDice(DEMO_SEED) });
    await runner.runScript(demoScript);
    await this.#adopt(runner);
  }

  /** A new campaign with the entries that lead to `position`, each in the version that this history shows. */
  fork(history: History, position: number, name: string): Promise<void> {
    const { timeline, count } = history.upTo(position);
    const origin = world.newId();
    async function fill(intake: Intake, progress: Progress) {
      for await (const versions of versionsUpTo(history, position)) {
        progress(intake.length / count);
        for (const { entry, at } of versions) {
          const seq = intake.length + 1;
          const id = `${origin}.${seq.toString(36)}`;
          await intake.add({ v: FORMAT_VERSION, seq, id, at, kind: 'entry', entry });
        }
      }
      // The same entries lead to the same state. A page back, since the table shows the lines before the last.
      const known = Math.max(0, count - (count % PAGE) - PAGE);
      await intake.checkpoint(known, await history.reader.stateAt(timeline, known));
    }
    return this.jobs.run(`Starting “${name}”`, async (progress) => {
      const id = await this.#shelf.admit(fill, progress, (arrival) => this.#shelf.rename(arrival, name));
      await this.#open(id);
    });
  }

  #adopt({ store }: ScriptRunner): Promise<void> {
    return this.jobs.run('Starting the campaign', async (progress) => {
      const fill = async (intake: Intake) => {
        for (const record of store.records) await intake.add(record);
      };
      await this.#open(await this.#shelf.admit(fill, progress));
    });
  }

  async #receiveAll(): Promise<void> {
    const ids = await this.mirror.campaignIds().catch((error: unknown) => {
      throw new Error(`The journals could not be read. ${messageOf(error)}`, { cause: error });
    });
    for (const id of ids) this.#shelf.unread.add(id);
    await this.jobs.run('Reading your campaigns from their journals', async (progress) => {
      for (const [index, id] of ids.entries()) {
        const portion = portionOf(progress, index / ids.length, (index + 1) / ids.length);
        // After a cancellation, those that have nothing to read are still settled.
        await this.attempt(() => this.#shelf.receive(id, portion));
      }
    });
  }

  async #open(id: string, progress?: Progress): Promise<void> {
    performance.mark('open campaign');
    const ledger = await Ledger.open(new CampaignLog(this.db, id), this.mirror, progress);
    const desk = await Desk.open(ledger);
    this.close();
    // The list is a convenience, renewed at every opening, so a failed write here loses nothing.
    const toTheHour = ({ playedAt, ...rest }: ReturnType<typeof summaryOf>) => [rest, playedAt?.slice(0, 13)];
    ledger.head$.pipe(map(summaryOf), distinctUntilChanged(dequal, toTheHour)).subscribe((summary) => {
      this.db.campaigns.update(id, { ...summary, openedAt: Date.now() }).then(
        () => this.#announce(null),
        () => {},
      );
    });
    retryFailedSaves(ledger, desk);
    this.files.keepCopiesOf(ledger);
    // Behind the job's dialog, the command bar could not take the focus.
    this.jobs.hide();
    this.open$.next({ ledger, desk });
  }

  #closeIfOpen(id: string | null): boolean {
    const isOpen = this.open$.value?.ledger.log.id === id;
    if (isOpen) this.close();
    return isOpen;
  }

  #announce(withdrawn: string | null): void {
    this.#changed$.next();
    this.#windows.postMessage(withdrawn);
  }
}
