import type { Draft } from '@shared/log/entry';
import type { LogRecord } from '@shared/log/records';
import type { LogStore } from '@shared/log/store';
import Dexie from 'dexie';
import type { Database } from './database';

/** The built file's name holds a hash of the code, so a change to the reducer or the wording retires every cache. */
const BUILD = import.meta.env.DEV ? String(Date.now()) : new URL(import.meta.url).pathname;

/** Another window wrote first. Nothing was stored. */
export class OutOfStep extends Error {}

/** One campaign in IndexedDB. */
export class CampaignLog implements LogStore {
  constructor(
    private readonly db: Database,
    readonly id: string,
  ) {}

  read(first: number, last: number): Promise<LogRecord[]> {
    return this.db.recordsOf(this.id, first, last);
  }

  async cached(keys: readonly string[]): Promise<unknown[]> {
    const rows = await this.db.caches
      .bulkGet(keys.map((key): [string, string] => [this.id, key]))
      .catch(() => []);
    return keys.map((_, index) => (rows[index]?.build === BUILD ? rows[index].value : undefined));
  }

  cache(key: string, value: unknown): void {
    this.db.caches.put({ campaignId: this.id, key, build: BUILD, value }).catch(() => {});
  }

  /** Stores the record that follows the one with id `after`, and with it retires the draft that it came from. */
  async append(record: LogRecord, after: string): Promise<void> {
    const { db, id } = this;
    await db
      .transaction('rw', db.records, db.drafts, async () => {
        // Sent together, to save round trips. Throwing takes the writes back.
        const [previous] = await Promise.all([
          db.records.get([id, record.seq - 1]),
          db.records.add({ campaignId: id, seq: record.seq, record }),
          record.kind === 'entry' && db.drafts.delete([id, record.entry.id]),
        ]);
        if (previous?.record.id !== after)
          throw new OutOfStep('This campaign has changed elsewhere. Reload the page.');
      })
      .catch((error: unknown) => {
        throw error instanceof Dexie.ConstraintError
          ? new OutOfStep('Another window acted first. Try again.')
          : error;
      });
  }

  async drafts(): Promise<Draft[]> {
    const rows = await this.db.drafts.where('campaignId').equals(this.id).sortBy('begunAt');
    return rows.map((row) => row.draft);
  }

  async saveDraft(draft: Draft): Promise<void> {
    const { drafts } = this.db;
    const begunAt = (await drafts.get([this.id, draft.id]))?.begunAt ?? Date.now();
    await drafts.put({ campaignId: this.id, id: draft.id, draft, begunAt });
  }

  dropDraft(id: string): Promise<void> {
    return this.db.drafts.delete([this.id, id]);
  }
}
