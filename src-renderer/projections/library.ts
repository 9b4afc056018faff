import { EDITION_NAMES } from '@shared/campaign/edition';
import { activeCreatures, type Campaign } from '@shared/campaign/state';
import { ScriptRunner } from '@shared/commands/script';
import { seededDice } from '@shared/dice/seeded';
import type { Intent } from '@shared/log/entry';
import { versionsUpTo, type History } from '@shared/log/history';
import { FORMAT_VERSION, type LogRecord } from '@shared/log/records';
import { setCampaign } from '@shared/rules/table/campaign';
import { plural } from '@shared/words/english';
import { dequal } from 'dequal';
import { BehaviorSubject, distinctUntilChanged, map } from 'rxjs';
import demoScript from '../../resources/demo.txt?raw';
import { CampaignLog } from '../store/campaign-log';
import type { CampaignRow, Database } from '../store/database';
import { connect, type Mirror } from '../store/mirror';
import { Desk } from './desk';
import { Ledger } from './ledger';
import { messageOf } from '@shared/words/errors';
import { world } from './world';

export type CampaignSummary = CampaignRow;

export interface OpenCampaign {
  ledger: Ledger;
  desk: Desk;
}

const DEMO_SEED = 12;

const summaryOf = (state: Campaign) => ({
  name: state.name,
  summary: [
    EDITION_NAMES[state.edition],
    `session ${state.session.number}`,
    plural(activeCreatures(state).length, 'caster'),
  ].join(' · '),
});

/** All the GM's campaigns, and the one that is open. */
export class Library {
  readonly open$ = new BehaviorSubject<OpenCampaign | undefined>(undefined);
  /** What the GM should know about her files. */
  readonly notices$ = new BehaviorSubject<string[]>([]);

  /** Catches up with the journals, and opens the campaign that was open last. */
  static async start(): Promise<Library> {
    const { db, mirror, dataDir } = await connect();
    const library = new Library(db, mirror, dataDir);
    library.notices$.next(await mirror.reconcile());
    const [latest] = await library.#rows();
    if (latest?.openedAt)
      await library.open(latest.id).catch((error: unknown) => library.notify(messageOf(error)));
    return library;
  }

  private constructor(
    private readonly db: Database,
    private readonly mirror: Mirror,
    readonly dataDir: string,
  ) {}

  notify(notice: string): void {
    this.notices$.next([...new Set([...this.notices$.value, notice])]);
  }

  /** The latest first. One that came from its journal has to be read to learn its name. */
  async campaigns(): Promise<CampaignSummary[]> {
    const described = async (row: CampaignRow): Promise<CampaignRow> => {
      try {
        const ledger = await Ledger.open(new CampaignLog(this.db, row.id), this.mirror);
        ledger.close();
        await this.db.campaigns.update(row.id, summaryOf(ledger.head.state));
        return { ...row, ...summaryOf(ledger.head.state) };
      } catch (error) {
        return { ...row, name: `Campaign ${row.id}`, summary: messageOf(error) };
      }
    };
    return Promise.all((await this.#rows()).map((row) => (row.name ? row : described(row))));
  }

  async open(id: string): Promise<void> {
    performance.mark('open campaign');
    const ledger = await Ledger.open(new CampaignLog(this.db, id), this.mirror);
    const desk = await Desk.open(ledger);
    this.close();
    // The list is a convenience, renewed at every opening, so a failed write here loses nothing.
    ledger.head$
      .pipe(
        map(({ state }) => summaryOf(state)),
        distinctUntilChanged(dequal),
      )
      .subscribe(
        (summary) => void this.db.campaigns.update(id, { ...summary, openedAt: Date.now() }).catch(() => {}),
      );
    this.open$.next({ ledger, desk });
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
    await this.#adopt(runner.store.records);
  }

  async createDemo(): Promise<void> {
    const runner = await ScriptRunner.open({ ...world, dice: seededDice(DEMO_SEED) });
    await runner.runScript(demoScript);
    await this.#adopt(runner.store.records);
  }

  /** A new campaign with the entries that lead to `position`, each in the version that this history shows. */
  async fork(history: History, position: number, name: string): Promise<void> {
    const records: LogRecord[] = [];
    for await (const versions of versionsUpTo(history, position)) {
      for (const { entry, at } of versions) {
        records.push({
          v: FORMAT_VERSION,
          seq: records.length + 1,
          id: world.newId(),
          at,
          kind: 'entry',
          entry,
        });
      }
    }
    const runner = await ScriptRunner.open(world, records);
    await runner.act(setCampaign.intent({ name }));
    await this.#adopt(records);
  }

  async #adopt(records: readonly LogRecord[]): Promise<void> {
    const id = crypto.randomUUID();
    await this.db.append(id, records);
    this.mirror.push(id);
    await this.open(id);
  }

  async #rows(): Promise<CampaignRow[]> {
    return (await this.db.campaigns.toArray()).sort((a, b) => (b.openedAt ?? 0) - (a.openedAt ?? 0));
  }
}
