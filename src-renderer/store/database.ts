import type { Draft } from '@shared/log/entry';
import type { LogRecord } from '@shared/log/records';
import Dexie, { type Table } from 'dexie';

/** What the campaign list shows. Apart from `id`, a summary of the log that opening the campaign renews. */
export interface CampaignRow {
  id: string;
  name?: string;
  summary?: string;
  openedAt?: number;
}

export interface RecordRow {
  campaignId: string;
  seq: number;
  record: LogRecord;
}

/** Something derived from the log, which can be dropped at any time. */
export interface CacheRow {
  campaignId: string;
  key: string;
  /** The version of the code that derived it. */
  build: string;
  value: unknown;
}

export interface DraftRow {
  campaignId: string;
  id: string;
  draft: Draft;
  /** When it was begun, which orders the drafts. */
  begunAt: number;
}

export class Database extends Dexie {
  declare campaigns: Table<CampaignRow, string>;
  declare records: Table<RecordRow, [string, number]>;
  declare caches: Table<CacheRow, [string, string]>;
  declare drafts: Table<DraftRow, [string, string]>;

  constructor(name: string) {
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      campaigns: 'id',
      records: '[campaignId+seq]',
      caches: '[campaignId+key]',
      drafts: '[campaignId+id], campaignId',
    });
  }

  /** The records numbered `first` to `last`, both included. */
  async recordsOf(campaignId: string, first: number, last = Infinity): Promise<LogRecord[]> {
    const rows = await this.records
      .where('[campaignId+seq]')
      .between([campaignId, first], [campaignId, last], true, true)
      .toArray();
    return rows.map((row) => row.record);
  }

  async lastRecordOf(campaignId: string): Promise<LogRecord | undefined> {
    const row = await this.records
      .where('[campaignId+seq]')
      .between([campaignId, 0], [campaignId, Infinity])
      .last();
    return row?.record;
  }

  /** Appends all of the records or none. A number that is taken fails, so a stale writer changes nothing. */
  async append(campaignId: string, records: readonly LogRecord[]): Promise<void> {
    await this.transaction('rw', this.records, this.campaigns, async () => {
      if (records[0]?.seq === 1) await this.campaigns.put({ id: campaignId });
      await this.records.bulkAdd(records.map((record) => ({ campaignId, seq: record.seq, record })));
    });
  }
}
