/**
 * Keeps each campaign's journal in step with IndexedDB, which is the working log.
 * - Record ids are unique, so two sides that agree on one record agree on everything before it.
 * - Only `reconcile` changes the database. `push` runs under an open campaign, and only reads it.
 * - Windows on one database take turns, so neither sees the other's work half done.
 */
import { checkRecord } from '@shared/log/check';
import { JournalFault, parseRecord, recordLine } from '@shared/log/journal';
import { messageOf } from '@shared/words/errors';
import { dequal } from 'dequal';
import { BehaviorSubject, distinctUntilChanged, type Observable } from 'rxjs';
import { Database } from './database';
import { host } from './host';
import { BATCH_SIZE, holds, pull } from './mirror-pull';

export interface MirrorStatus {
  state: 'mirrored' | 'pending' | 'failing';
  reason?: string;
}

const RETRY_MS = 1000;

const NEEDS_UPDATE = 'Update Spell Ledger to play on.';
const NEWER_JOURNAL = `The journal was written by a newer version. ${NEEDS_UPDATE}`;
const CHANGED_ELSEWHERE = 'This campaign was also played elsewhere. Reload the page, and both will be kept.';

export class Mirror {
  readonly #db: Database;
  readonly #status = new BehaviorSubject<MirrorStatus>({ state: 'mirrored' });
  readonly #readOnly = new Map<string, string>();
  readonly #due = new Set<string>();
  readonly #failures = new Map<string, string>();
  #sending?: Promise<void>;
  #retry?: ReturnType<typeof setTimeout>;
  #closed = false;

  readonly status$: Observable<MirrorStatus> = this.#status.pipe(distinctUntilChanged(dequal));

  constructor(db: Database) {
    this.#db = db;
  }

  /** Lets whichever side is behind catch up. Call it before opening any campaign. Returns notices for the GM. */
  async reconcile(): Promise<string[]> {
    const notices: string[] = [];
    await this.#inTurn(async () => {
      for (const id of await host.campaignIds()) {
        const name = (await this.#db.campaigns.get(id))?.name;
        const title = name ? `“${name}”` : `campaign ${id}`;
        try {
          for await (const notice of this.#receive(id, title)) notices.push(notice);
        } catch (error) {
          notices.push(`The journal of ${title} could not be brought in. ${messageOf(error)}`);
        }
      }
    }).catch((error: unknown) => notices.push(`The journals could not be read. ${messageOf(error)}`));
    for (const id of await this.#db.campaigns.toCollection().primaryKeys()) {
      if (!this.#readOnly.has(id)) this.push(id);
    }
    await this.#sending;
    return notices;
  }

  /** Why nothing may be added to the campaign, if that is so. */
  readOnlyReason(campaignId: string): string | undefined {
    return this.#readOnly.get(campaignId);
  }

  /** Sends whatever the journal lacks, in the background, and keeps trying until it is there. */
  push(campaignId: string): void {
    this.#due.add(campaignId);
    this.#sending ??= this.#sendAllDue();
    this.#publish();
  }

  /** Stops retrying, once what is under way has ended. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.#sending;
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    await navigator.locks.request(`${this.#db.name}/mirror`, work);
  }

  async *#receive(id: string, title: string): AsyncGenerator<string> {
    const end = await host.end(id);
    if (!end.fault && (await holds(this.#db, id, end.last)) && (await this.#understandsLast(id))) return;

    const { forked, fault, stranded } = await pull(this.#db, id);
    if (forked) {
      yield `There are two histories of ${title}, played in different places. Both are kept, as separate campaigns.`;
    }
    if (fault?.kind === 'unknown') {
      this.#readOnly.set(id, `At line ${fault.line} of the journal, ${fault.reason} ${NEEDS_UPDATE}`);
      yield `The journal of ${title} is read-only. ${this.readOnlyReason(id)}`;
    } else if (fault) {
      const path = await host.setAside(id);
      const rest =
        stranded === 0
          ? 'Every whole record is still in the campaign.'
          : `The campaign opens up to the gap; ${stranded} later ${stranded === 1 ? 'record is' : 'records are'} only in that file.`;
      yield `The journal of ${title} was damaged at line ${fault.line}, and is kept unchanged as ${path}. ${rest}`;
    }
  }

  /** After a downgrade the two sides agree, and both hold what the newer version wrote. */
  async #understandsLast(id: string): Promise<boolean> {
    const last = await this.#db.lastRecordOf(id);
    return !last || !(parseRecord(recordLine(last), 1, checkRecord) instanceof JournalFault);
  }

  async #sendAllDue(): Promise<void> {
    // A campaign pushed again meanwhile rejoins the set, and so this loop.
    for (const id of this.#due) {
      this.#due.delete(id);
      try {
        await this.#inTurn(() => this.#send(id));
        this.#failures.delete(id);
      } catch (error) {
        this.#failures.set(id, messageOf(error));
      }
      this.#publish();
    }
    this.#sending = undefined;
    this.#publish();

    clearTimeout(this.#retry);
    if (this.#closed || this.#failures.size === 0) return;
    this.#retry = setTimeout(() => this.#failures.forEach((_reason, id) => this.push(id)), RETRY_MS);
  }

  async #send(id: string): Promise<void> {
    let end = await host.end(id);
    for (;;) {
      if (end.fault === 'unknown' && !this.#readOnly.has(id)) this.#readOnly.set(id, NEWER_JOURNAL);
      if (this.#readOnly.has(id)) throw new Error(this.readOnlyReason(id));
      if (!(await holds(this.#db, id, end.last))) throw new Error(CHANGED_ELSEWHERE);
      if (end.fault) {
        // The host died while writing. The database has every whole record, so nothing needs salvaging.
        await host.setAside(id);
        end = {};
      }
      const sent = end.last?.seq ?? 0;
      const records = await this.#db.recordsOf(id, sent + 1, sent + BATCH_SIZE);
      if (records.length === 0) return;
      end = await host.append(id, end.last, records);
    }
  }

  #publish(): void {
    const [reason] = this.#failures.values();
    if (reason !== undefined) this.#status.next({ state: 'failing', reason });
    else this.#status.next({ state: this.#sending ? 'pending' : 'mirrored' });
  }
}

/** Opens the data folder's database. One that will not open is left as it is. */
export async function connect(): Promise<{ db: Database; mirror: Mirror; dataDir: string }> {
  const { database, dataDir } = await host.describe();
  const db = new Database(database);
  const ownVersion = db.verno;
  await db.open();
  // Dexie opens a newer database without complaint. It stores ten times the version it was given.
  if (Math.floor(db.backendDB().version / 10) > ownVersion) {
    db.close();
    throw new Error(`These campaigns were last opened by a newer version. ${NEEDS_UPDATE}`);
  }
  return { db, mirror: new Mirror(db), dataDir };
}
