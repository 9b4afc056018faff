/**
 * Keeps each campaign's journal in step with IndexedDB, which is the working log.
 * - Record ids are unique, so two sides that agree on one record agree on everything before it.
 * - Only `receive` changes what the database holds. `push` and `audit` run under an open campaign.
 * - Windows on one database take turns with a campaign, so neither sees the other's work half done.
 */
import { isSameMark, type JournalEnd, type Mark } from '@shared/log/journal';
import { UNWATCHED, type Progress } from '@shared/log/progress';
import { messageOf } from '@shared/words/errors';
import { BehaviorSubject, filter, firstValueFrom, Subject } from 'rxjs';
import { BATCH, Database, recordIn, RUN } from './database';
import { host } from './host';
import { firstDifference, pull } from './mirror-pull';
import {
  DELETED_ELSEWHERE,
  NEEDS_UPDATE,
  NEWER_JOURNAL,
  notices,
  PLAYED_ELSEWHERE,
  type Notice,
} from './notices';

const RETRY_MS = 1000;

/** Trying again cannot help: the two sides have to be compared, with the campaign closed. */
class NeedsReload extends Error {}

export interface MirrorFailure {
  reason: string;
  needsReload: boolean;
}

export class Mirror {
  /** The campaigns whose journals are behind and cannot be written just now. */
  readonly failures$ = new BehaviorSubject<ReadonlyMap<string, MirrorFailure>>(new Map());
  /** A campaign has left the database, or its id now names another history. */
  readonly withdrawn$ = new Subject<string>();

  readonly #db: Database;
  readonly #readOnly = new Map<string, string>();
  /** Journals that this window has read from end to end into an empty campaign. */
  readonly #restored = new Set<string>();
  /** Where each journal ended when this window last brought it up to date. */
  readonly #ends = new Map<string, Mark>();
  readonly #sending = new Map<string, Promise<void>>();
  readonly #due = new Set<string>();
  readonly #retries = new Map<string, ReturnType<typeof setTimeout>>();
  #closed = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Every campaign that either side has. */
  async campaignIds(): Promise<string[]> {
    const held = (await this.#db.campaignRows()).map(({ id }) => id);
    return [...new Set([...held, ...(await host.campaignIds())])];
  }

  /** Lets the database catch up with a journal. Call it before opening the campaign. */
  receive(id: string, tell: (notice: Notice) => void, progress = UNWATCHED): Promise<void> {
    return this.#inTurn(id, () => this.#receive(id, tell, progress));
  }

  /** Why nothing may be added to the campaign, if that is so. */
  readOnlyReason(id: string): string | undefined {
    return this.#readOnly.get(id);
  }

  /** Sends whatever the journal lacks, and keeps trying until it is there. Returns after the first try. */
  push(id: string): Promise<void> {
    clearTimeout(this.#retries.get(id));
    this.#due.add(id);
    const sending = this.#sending.get(id) ?? this.#sendWhileDue(id);
    this.#sending.set(id, sending);
    return sending;
  }

  /** Throws unless the journal has every record. */
  async flush(id: string): Promise<void> {
    await this.push(id);
    const failure = this.failures$.value.get(id);
    if (failure) throw new Error(failure.reason);
  }

  /** Returns when the journal has every record, however long that takes. */
  async caughtUp(id: string): Promise<void> {
    await this.push(id);
    await firstValueFrom(this.failures$.pipe(filter((failures) => !failures.has(id))));
  }

  /** Reads a whole journal, and writes it anew if it is damaged anywhere. It waits for `lull` between batches. */
  async audit(id: string, lull?: () => Promise<unknown>): Promise<Notice | undefined> {
    if (this.#restored.has(id)) return undefined;
    const isCovered = async ({ last, deleted, fault }: JournalEnd) =>
      last && !deleted && fault !== 'unknown' && !this.#readOnly.has(id) && this.#db.holds(id, last);
    if (!(await isCovered(await host.end(id))) || !(await firstDifference(this.#db, id, lull)))
      return undefined;
    // The first reading held up no append. This one is sure that no other window is mending it.
    const notice = await this.#inTurn(id, async () => {
      const line = (await isCovered(await host.end(id))) && (await firstDifference(this.#db, id));
      return line ? notices.damaged(line, await host.setAside(id), 0) : undefined;
    });
    await this.push(id);
    return notice;
  }

  /** Stops retrying, once what is under way has ended. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#retries.forEach((retry) => clearTimeout(retry));
    await Promise.all(this.#sending.values());
  }

  async #inTurn<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
    return await navigator.locks.request(`${this.#db.name}/mirror/${id}`, work);
  }

  async #receive(id: string, tell: (notice: Notice) => void, progress: Progress): Promise<void> {
    const end = await host.end(id);
    if (end.deleted) return this.#honourDeletion(id, tell);
    if (!end.fault && (await this.#db.holds(id, end.last))) return;

    if ((await this.#db.lengthOf(id)) === 0) this.#restored.add(id);
    const pulled = await pull(this.#db, id, end.last?.seq ?? Infinity, progress);
    if (!pulled) {
      // The journal keeps the id, since the other shell knows its history by it.
      await this.#db.moveAway(id);
      this.withdrawn$.next(id);
      tell(notices.diverged);
      return this.#receive(id, tell, progress);
    }
    const { fault, stranded } = pulled;
    if (fault?.kind === 'unknown') {
      const reason = `At line ${fault.line} of the journal, ${fault.reason} ${NEEDS_UPDATE}`;
      this.#readOnly.set(id, reason);
      tell(notices.readOnly(reason));
    } else if (fault) tell(notices.damaged(fault.line, await host.setAside(id), stranded));
  }

  /** What was played here and never reached the journal was not the GM's to delete, since she could not see it. */
  async #honourDeletion(id: string, tell: (notice: Notice) => void): Promise<void> {
    const db = this.#db;
    const last = await db.lastRecordOf(id);
    const covered = !last || (await host.bin.covers(id, last));
    await db.transaction('rw', db.tables, async () => {
      if (covered && isSameMark(last, await db.lastRecordOf(id))) return db.remove(id);
      await db.moveAway(id);
      tell(notices.outlived);
    });
    this.#readOnly.delete(id);
    this.#note(id, undefined);
    this.withdrawn$.next(id);
  }

  async #sendWhileDue(id: string): Promise<void> {
    let failure: MirrorFailure | undefined;
    while (this.#due.delete(id)) {
      failure = await this.#inTurn(id, () => this.#send(id)).then(
        () => undefined,
        (error: unknown) => ({ reason: messageOf(error), needsReload: error instanceof NeedsReload }),
      );
      this.#note(id, failure);
    }
    this.#sending.delete(id);
    if (failure && !this.#closed && !this.#readOnly.has(id))
      this.#retries.set(
        id,
        setTimeout(() => void this.push(id), RETRY_MS),
      );
  }

  async #send(id: string): Promise<void> {
    const db = this.#db;
    if ((await this.#sendAfterLast(id)) || (await db.lengthOf(id)) === 0) return;
    let end = await host.end(id);
    for (;;) {
      if (end.fault === 'unknown' && !this.#readOnly.has(id)) this.#readOnly.set(id, NEWER_JOURNAL);
      if (this.#readOnly.has(id)) throw new Error(this.readOnlyReason(id));
      if (end.deleted) throw new NeedsReload(DELETED_ELSEWHERE);
      if (!(await db.holds(id, end.last))) throw new NeedsReload(PLAYED_ELSEWHERE);
      if (end.fault) {
        // The host died while writing. The database has every whole record, so nothing needs salvaging.
        await host.setAside(id);
        end = {};
      }
      const sent = end.last?.seq ?? 0;
      const lines = await db.linesOf(id, sent + 1, sent + BATCH);
      if (lines.length === 0) return void (end.last && this.#ends.set(id, end.last));
      end = await this.#append(id, end.last, lines);
    }
  }

  /** In play a journal ends where this window left it, so one read and one request do. Returns whether they did. */
  async #sendAfterLast(id: string): Promise<boolean> {
    const last = this.#ends.get(id);
    this.#ends.delete(id);
    if (!last || this.#readOnly.has(id)) return false;
    const [known, ...lines] = await this.#db.linesOf(id, last.seq, last.seq + RUN);
    const newest = lines.at(-1);
    if (!known || !newest || lines.length === RUN || !isSameMark(recordIn(known), last)) return false;
    const end = await this.#append(id, last, lines);
    if (!end.last || end.fault || end.deleted || !isSameMark(end.last, recordIn(newest))) return false;
    this.#ends.set(id, end.last);
    return true;
  }

  async #append(id: string, after: Mark | undefined, lines: string[]): Promise<JournalEnd> {
    const end = await host.append(id, after, lines);
    const { seq = 0 } = end.last ?? {};
    // Rows are only ever rewritten once the journal has their records. Left apart, they are just slower to read.
    if (seq - (seq % RUN) > (after?.seq ?? 0)) await this.#db.join(id, seq).catch(() => {});
    return end;
  }

  #note(id: string, failure: MirrorFailure | undefined): void {
    const failures = new Map(this.failures$.value);
    if (failures.get(id)?.reason === failure?.reason) return;
    if (failure) failures.set(id, failure);
    else failures.delete(id);
    this.failures$.next(failures);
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
