/** The campaigns that are not open: how each is listed, how it catches up, and how a new one arrives. */
import { recordAfter, type Head } from '@shared/log/head';
import { recordText } from '@shared/log/journal';
import { openLog } from '@shared/log/opening';
import { portionOf, type Progress } from '@shared/log/progress';
import { synopsisOf } from '@shared/log/shelf';
import { draftOf } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { setCampaign } from '@shared/rules/table/campaign';
import { messageOf } from '@shared/words/errors';
import { CampaignLog } from '../store/campaign-log';
import type { CampaignRow, Database } from '../store/database';
import { Intake } from '../store/intake';
import type { Mirror } from '../store/mirror';
import { notices, type Notice } from '../store/notices';
import { Cancelled } from './jobs';
import type { Ledger } from './ledger';
import { lull } from './lull';
import { world } from './world';

export interface CampaignSummary {
  id: string;
  name: string;
  summary: string;
  playedAt?: string;
}

export const summaryOf = ({ state, lines }: Head) => ({
  name: state.name,
  summary: synopsisOf(state),
  playedAt: lines.at(-1)?.at,
});

export const listingOf = ({ log, head }: Ledger): CampaignSummary => ({ id: log.id, ...summaryOf(head) });

/** A campaign that has been copied in and replayed, and is not yet on the list. */
export interface Arrival {
  id: string;
  head: Head;
}

/** The share of the work that goes before the replay. */
const COPYING = 0.7;

const NOT_READ = 'Not read yet. Open it to go on.';

export class Shelf {
  /** The GM cancelled their reading. Played on as they are, they would part from their journals. */
  readonly unread = new Set<string>();

  constructor(
    private readonly db: Database,
    private readonly mirror: Mirror,
    private readonly notify: (notice: string) => void,
  ) {}

  /** The latest first. */
  async list(): Promise<CampaignSummary[]> {
    const rows = await this.db.campaignRows();
    const absent = [...this.unread].filter((id) => !rows.some((row) => row.id === id));
    return [...rows, ...absent.map((id): CampaignRow => ({ id }))].map(({ id, name, summary, playedAt }) => ({
      id,
      name: name || `Campaign ${id.slice(0, 8)}`,
      summary: this.unread.has(id) ? NOT_READ : (summary ?? NOT_READ),
      playedAt,
    }));
  }

  async titleOf(id: string): Promise<string | undefined> {
    const name = (await this.db.campaigns.get(id))?.name;
    return name ? `“${name}”` : undefined;
  }

  /** Brings in what the journal has and the database lacks. Only a cancellation is thrown. */
  async receive(id: string, progress: Progress): Promise<void> {
    const told: Notice[] = [];
    const before = await this.titleOf(id);
    this.unread.add(id);
    try {
      await this.mirror
        .receive(id, (notice) => told.push(notice), portionOf(progress, 0, COPYING))
        .catch((error: unknown) => {
          if (error instanceof Cancelled) throw error;
          told.push(notices.unread(messageOf(error)));
        });
      this.unread.delete(id);
      await this.#describe(id, portionOf(progress, COPYING, 1));
    } finally {
      const title = (await this.titleOf(id)) ?? before ?? `campaign ${id}`;
      for (const notice of told) this.notify(notice(title));
    }
  }

  /** Writes every journal that is behind. */
  async sendAll(): Promise<void> {
    await Promise.all((await this.#settled()).map(({ id }) => this.mirror.push(id)));
  }

  /** A journal that cannot be read now is audited at the next start. */
  async auditAll(): Promise<void> {
    for (const { id } of await this.#settled()) {
      const notice = await this.mirror.audit(id, lull).catch(() => undefined);
      if (notice) this.notify(notice((await this.titleOf(id)) ?? `campaign ${id}`));
    }
  }

  /**
   * Copies in the records that `fill` gives, all of them or none. `place` then says which campaign they are: the
   * arrival itself, or one that was here already. Returns that id.
   */
  admit(
    fill: (intake: Intake, progress: Progress) => Promise<void>,
    progress: Progress,
    place: (arrival: Arrival) => Promise<string> = async ({ id }) => id,
  ): Promise<string> {
    const { db } = this;
    const id = crypto.randomUUID();
    return this.#whileAdmitting(async () => {
      let isListed = false;
      try {
        await db.campaigns.add({ id, unfinished: true });
        const intake = new Intake(db, id);
        await fill(intake, portionOf(progress, 0, COPYING)).finally(() => intake.finish());
        const log = new CampaignLog(db, id);
        const { head, obstacle } = await openLog(log, intake.length, portionOf(progress, COPYING, 1));
        if (obstacle) throw new Error(`At record ${obstacle.seq}, ${obstacle.reason}`);
        await db.campaigns.update(id, summaryOf(head));
        const placed = await place({ id, head });
        if (placed === id) await db.campaigns.update(id, { unfinished: undefined });
        isListed = placed === id;
        void this.mirror.push(placed);
        return placed;
      } finally {
        if (!isListed) await db.remove(id);
      }
    });
  }

  /** Renames an arrival by an entry of its own, which also parts its history from the one it was copied from. */
  async rename({ id, head }: Arrival, name: string): Promise<string> {
    const resolution = resolve(head.state, draftOf(world.newId(), setCampaign.intent({ name })));
    if (resolution.status !== 'done') throw new Error(`A campaign cannot be called “${name}”.`);
    const { seq } = head.timeline;
    const envelope = { id: world.newId(), at: world.now() };
    const record = recordAfter(seq, { kind: 'entry', entry: resolution.entry }, envelope);
    await this.db.append(id, seq, [recordText(record)]);
    await this.db.campaigns.update(id, { name });
    return id;
  }

  /** Clears away what a crash left half copied. Its source is still where it was. */
  sweep(): Promise<void> {
    return this.#whileAdmitting(async () => {
      for (const row of await this.db.campaigns.toArray()) if (row.unfinished) await this.db.remove(row.id);
    });
  }

  async #whileAdmitting<Result>(work: () => Promise<Result>): Promise<Result> {
    return await navigator.locks.request(`${this.db.name}/admitting`, work);
  }

  async #settled(): Promise<CampaignRow[]> {
    const rows = await this.db.campaignRows();
    return rows.filter(({ id }) => !this.unread.has(id) && !this.mirror.readOnlyReason(id));
  }

  /** One that came from its journal has to be replayed to learn its name. */
  async #describe(id: string, progress: Progress): Promise<void> {
    const row = await this.db.campaigns.get(id);
    if (!row || row.summary) return;
    const log = new CampaignLog(this.db, id);
    const described = await openLog(log, await log.length(), progress).then(
      ({ head }) => summaryOf(head),
      (error: unknown) =>
        error instanceof Cancelled ? Promise.reject(error) : { summary: messageOf(error) },
    );
    // The list is a convenience, so a failed write here loses nothing.
    await this.db.campaigns.update(id, described).catch(() => {});
  }
}
