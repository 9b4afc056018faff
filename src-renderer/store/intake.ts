import type { Campaign } from '@shared/campaign/state';
import { recordText } from '@shared/log/journal';
import { markUnderstood } from '@shared/log/opening';
import { LogReader } from '@shared/log/reader';
import type { LogRecord } from '@shared/log/records';
import { applyRecord, EMPTY_TIMELINE, type Timeline } from '@shared/log/timeline';
import { CampaignLog } from './campaign-log';
import { BATCH, type Database } from './database';

/**
 * Appends a long stream of records that this version has checked. One batch is written while the next is gathered.
 * A campaign taken in from its start has its timeline made on the way, which saves reading it back.
 */
export class Intake {
  readonly #log: CampaignLog;
  readonly #reader: LogReader;
  #lines: string[] = [];
  #writing = Promise.resolve();
  #timeline?: Timeline;

  /** `length` is how many records the campaign has, with those that are still on their way. */
  constructor(
    private readonly db: Database,
    campaignId: string,
    public length = 0,
  ) {
    this.#log = new CampaignLog(db, campaignId);
    this.#reader = new LogReader(this.#log);
    if (length === 0) this.#timeline = EMPTY_TIMELINE;
  }

  /** Waits only when a batch is full. */
  add(record: LogRecord, text = recordText(record)): Promise<void> | undefined {
    try {
      this.#timeline &&= applyRecord(this.#timeline, record);
    } catch {
      // Opening the campaign comes to the same record, and says what is wrong with it.
      this.#timeline = undefined;
    }
    this.length += 1;
    return this.#lines.push(text) < BATCH ? undefined : this.#send();
  }

  /** Also after a failure, so that nothing is written behind the caller's back. */
  async finish(): Promise<void> {
    await this.#send();
    await this.#writing;
    if (!this.#timeline?.seq) return;
    this.#reader.snapshot(this.#timeline);
    markUnderstood(this.#log, this.#timeline.seq);
  }

  /** Saves folding the first `count` entries, for a caller who knows what they come to. */
  async checkpoint(count: number, state: Campaign): Promise<void> {
    await this.finish();
    if (this.#timeline) this.#reader.checkpoint(this.#timeline, count, state);
  }

  async #send(): Promise<void> {
    await this.#writing;
    const lines = this.#lines.splice(0);
    if (lines.length === 0) return;
    this.#writing = this.db.append(this.#log.id, this.length - lines.length, lines);
    // The next batch, or `finish`, meets the failure.
    this.#writing.catch(() => {});
  }
}
