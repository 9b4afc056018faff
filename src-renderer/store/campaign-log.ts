import type { Draft } from '@shared/log/entry';
import { recordText } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import type { LogStore } from '@shared/log/store';
import Dexie from 'dexie';
import { checksumOf } from './checksum';
import { recordIn, type Database } from './database';

/** The built file's name holds a hash of the code, so a change to the reducer or the wording retires every cache. */
const BUILD = import.meta.env.DEV ? String(Date.now()) : new URL(import.meta.url).pathname;

/** Another window wrote first. Nothing was stored. */
export class OutOfStep extends Error {}

const ACTED_FIRST = 'Another window acted first. Try again.';

/** The browser's own words for a full disk are empty or obscure. */
function rethrowPlainly(error: unknown): never {
  if (error instanceof Dexie.ConstraintError) throw new OutOfStep(ACTED_FIRST);
  const { name, inner } = error as { name?: string; inner?: Error };
  throw [name, inner?.name].includes('QuotaExceededError')
    ? new Error('The disk is full.', { cause: error })
    : error;
}

/** One campaign in IndexedDB. */
export class CampaignLog implements LogStore {
  constructor(
    private readonly db: Database,
    readonly id: string,
  ) {}

  length(): Promise<number> {
    return this.db.lengthOf(this.id);
  }

  read(first: number, last: number): Promise<LogRecord[]> {
    return this.db.recordsOf(this.id, first, last);
  }

  async cached(keys: readonly string[]): Promise<unknown[]> {
    const rows = await this.db.caches
      .bulkGet(keys.map((key): [string, string] => [this.id, key]))
      .catch(() => []);
    return keys.map((_, index) => {
      const row = rows[index];
      return row?.build === BUILD && row.checksum === checksumOf(row.value) ? row.value : undefined;
    });
  }

  cache(key: string, value: unknown): void {
    const row = { campaignId: this.id, key, build: BUILD, value, checksum: checksumOf(value) };
    this.db.caches.put(row).catch(() => {});
  }

  /** Stores the record that follows the one with id `after`, and with it retires the draft that it came from. */
  async append(record: LogRecord, after: string): Promise<void> {
    const { db, id } = this;
    const { seq } = record;
    const lines = [recordText(record)];
    await db
      .transaction('rw', db.runs, db.drafts, async () => {
        // Sent together, to save round trips. Throwing takes the writes back.
        const [runs] = await Promise.all([
          db
            .runsOf(id, seq - 1)
            .limit(3)
            .toArray(),
          db.runs.add({ campaignId: id, seq, lines }),
          record.kind === 'entry' && db.drafts.delete([id, record.entry.id]),
        ]);
        if (runs.some((run) => run.seq > seq)) throw new OutOfStep(ACTED_FIRST);
        const previous = runs[0]?.lines.at(-1);
        if (!previous || recordIn(previous).id !== after)
          throw new OutOfStep('This campaign has changed elsewhere. Reload the page.');
      })
      .catch(rethrowPlainly);
  }

  async drafts(): Promise<Draft[]> {
    const rows = await this.db.drafts.where('campaignId').equals(this.id).sortBy('begunAt');
    return rows.map((row) => row.draft);
  }

  async saveDraft(draft: Draft): Promise<void> {
    const { drafts } = this.db;
    const begunAt = (await drafts.get([this.id, draft.id]))?.begunAt ?? Date.now();
    await drafts.put({ campaignId: this.id, id: draft.id, draft, begunAt }).catch(rethrowPlainly);
  }

  dropDraft(id: string): Promise<void> {
    return this.db.drafts.delete([this.id, id]);
  }
}
