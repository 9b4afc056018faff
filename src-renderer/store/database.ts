import type { Draft } from '@shared/log/entry';
import type { Mark } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import Dexie, { type Table } from 'dexie';

/** What the campaign list shows. Apart from `id`, a summary of the log that opening the campaign renews. */
export interface CampaignRow {
  id: string;
  name?: string;
  summary?: string;
  /** The real time of its last record. */
  playedAt?: string;
  openedAt?: number;
  /** It is still being copied in, and is no campaign yet. */
  unfinished?: true;
}

/**
 * Records in a row, each as its line of the journal. A run never crosses a multiple of `RUN`. An action is stored
 * as a run of one and joined to its neighbours later, since IndexedDB's cost is by the row.
 */
export interface RunRow {
  campaignId: string;
  /** That of its last record. */
  seq: number;
  lines: string[];
}

export const RUN = 50;

/** As many records as are worth reading or writing at once. */
export const BATCH = 20 * RUN;

const endOfRun = (seq: number): number => Math.ceil(seq / RUN) * RUN;

export const recordIn = (line: string): LogRecord => JSON.parse(line) as LogRecord;

/** Something derived from the log, which can be dropped at any time. */
export interface CacheRow {
  campaignId: string;
  key: string;
  /** The version of the code that derived it. */
  build: string;
  value: unknown;
  checksum: number;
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
  declare runs: Table<RunRow, [string, number]>;
  declare caches: Table<CacheRow, [string, string]>;
  declare drafts: Table<DraftRow, [string, string]>;

  constructor(name: string) {
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(2).stores({
      campaigns: 'id',
      runs: '[campaignId+seq]',
      caches: '[campaignId+key]',
      drafts: '[campaignId+id], campaignId',
    });
  }

  /** The latest first. */
  async campaignRows(): Promise<CampaignRow[]> {
    const rows = (await this.campaigns.toArray()).filter((row) => !row.unfinished);
    return rows.sort((a, b) => (b.openedAt ?? 0) - (a.openedAt ?? 0));
  }

  /** The runs that end at `first` to `last`, both included. */
  runsOf(campaignId: string, first = 0, last = Infinity) {
    return this.runs.where('[campaignId+seq]').between([campaignId, first], [campaignId, last], true, true);
  }

  /** The records numbered `first` to `last`, both included. */
  async linesOf(campaignId: string, first: number, last = Infinity): Promise<string[]> {
    const runs = await this.runsOf(campaignId, first, endOfRun(last)).toArray();
    return runs.flatMap(({ seq, lines }) => {
      const before = seq - lines.length;
      return lines.slice(Math.max(0, first - 1 - before), Math.max(0, last - before));
    });
  }

  async recordsOf(campaignId: string, first: number, last = Infinity): Promise<LogRecord[]> {
    return (await this.linesOf(campaignId, first, last)).map(recordIn);
  }

  /** Every record after `seq`, a batch at a time. */
  async *batchesOf(campaignId: string, seq = 0): AsyncGenerator<{ seq: number; lines: string[] }> {
    for (let lines; (lines = await this.linesOf(campaignId, seq + 1, seq + BATCH)).length > 0;) {
      yield { seq: (seq += lines.length), lines };
    }
  }

  async lastRecordOf(campaignId: string): Promise<LogRecord | undefined> {
    const line = (await this.runsOf(campaignId).last())?.lines.at(-1);
    return line === undefined ? undefined : recordIn(line);
  }

  async lengthOf(campaignId: string): Promise<number> {
    return ((await this.runsOf(campaignId).lastKey()) as [string, number] | undefined)?.[1] ?? 0;
  }

  /** Whether the campaign's history includes the one that ends at `mark`. */
  async holds(campaignId: string, mark: Mark | undefined): Promise<boolean> {
    return !mark || (await this.recordsOf(campaignId, mark.seq, mark.seq))[0]?.id === mark.id;
  }

  /** Appends all of the lines or none. Unless the campaign has exactly `after` records, it changes nothing. */
  async append(campaignId: string, after: number, lines: readonly string[]): Promise<void> {
    const runs: RunRow[] = [];
    for (let from = 0; from < lines.length;) {
      const to = Math.min(lines.length, endOfRun(after + from + 1) - after);
      runs.push({ campaignId, seq: after + to, lines: lines.slice(from, to) });
      from = to;
    }
    await this.transaction('rw', this.runs, this.campaigns, this.caches, async () => {
      if ((await this.lengthOf(campaignId)) !== after) throw new Error('Another window has added to it.');
      if (after === 0) {
        await this.caches.where({ campaignId }).delete();
        if (!(await this.campaigns.get(campaignId))) await this.campaigns.add({ id: campaignId });
      }
      await this.runs.bulkAdd(runs);
    });
  }

  /** Joins the records of the last full run up to `seq` into one row. */
  async join(campaignId: string, seq: number): Promise<void> {
    const last = seq - (seq % RUN);
    await this.transaction('rw', this.runs, async () => {
      const parts = await this.runsOf(campaignId, last - RUN + 1, last).toArray();
      const lines = parts.flatMap((part) => part.lines);
      if (parts.length === 1 || lines.length !== RUN) return;
      await this.runsOf(campaignId, last - RUN + 1, last).delete();
      await this.runs.add({ campaignId, seq: last, lines });
    });
  }

  remove(campaignId: string): Promise<void> {
    return this.transaction('rw', this.tables, async () => {
      for (const table of [this.runs, this.caches, this.drafts]) await table.where({ campaignId }).delete();
      await this.campaigns.delete(campaignId);
    });
  }

  /** Gives a campaign a new id, and so a journal of its own. */
  moveAway(campaignId: string): Promise<void> {
    const id = crypto.randomUUID();
    const moved = <Row>(rows: Row[]) => rows.map((row) => ({ ...row, campaignId: id }));
    return this.transaction('rw', this.tables, async () => {
      for (let seq = await this.lengthOf(campaignId); seq > 0; seq -= BATCH) {
        await this.runs.bulkAdd(moved(await this.runsOf(campaignId, seq - BATCH + 1, seq).toArray()));
      }
      await this.campaigns.put({ ...(await this.campaigns.get(campaignId)), id });
      await this.drafts.bulkAdd(moved(await this.drafts.where({ campaignId }).toArray()));
      await this.remove(campaignId);
    });
  }
}
