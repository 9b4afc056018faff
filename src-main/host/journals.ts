/**
 * The journal files of one data folder.
 * - A record is on the disk before it is acknowledged, and from then on its bytes never change.
 * - An append names the record it follows, so a stale or repeated one writes nothing.
 * - Nothing is remembered between calls, so a folder lost or restored meanwhile is seen as it is.
 */
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, stat, truncate } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { CampaignId, headerLine, recordLine, type JournalEnd, type Mark } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import { Mutex } from 'async-mutex';
import { endsWithNewline, readEnd } from './journal-end';

const EXTENSION = '.jsonl';

/** A new file's name is durable only once its folder is synced. Windows cannot do that, and has no need to. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

const isSame = (a?: Mark, b?: Mark) => a?.seq === b?.seq && a?.id === b?.id;

export class Journals {
  readonly #turns = new Mutex();
  readonly #dataDir: string;
  readonly #folder: string;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#folder = join(dataDir, 'journals');
  }

  async campaignIds(): Promise<string[]> {
    const names = existsSync(this.#folder) ? await readdir(this.#folder) : [];
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION))
      .filter((id) => CampaignId.safeParse(id).success);
  }

  end(campaignId: string): Promise<JournalEnd> {
    return this.#turns.runExclusive(() => this.#end(campaignId));
  }

  /** The file as it is now, without any append that begins while it is being read. */
  read(campaignId: string): Promise<Readable | undefined> {
    return this.#turns.runExclusive(async () => {
      const path = this.#path(campaignId);
      if (!existsSync(path)) return undefined;
      const { size } = await stat(path);
      return size === 0 ? Readable.from([]) : (await open(path)).createReadStream({ end: size - 1 });
    });
  }

  /** Writes only if the journal is sound and ends at `after`. Either way, says where it ends now. */
  append(campaignId: string, after: Mark | undefined, records: readonly LogRecord[]) {
    return this.#turns.runExclusive(async (): Promise<{ written: boolean; end: JournalEnd }> => {
      const end = await this.#end(campaignId);
      if (end.fault || !isSame(end.last, after)) return { written: false, end };
      await this.#write(campaignId, records.map(recordLine).join(''));
      return { written: true, end: await this.#end(campaignId) };
    });
  }

  /** Moves a journal away unchanged, so that a new one can be written. Returns its new path. */
  setAside(campaignId: string): Promise<string | undefined> {
    return this.#turns.runExclusive(async () => {
      const path = this.#path(campaignId);
      if (!existsSync(path) || (await this.#end(campaignId)).fault === 'unknown') return undefined;
      const folder = join(this.#dataDir, 'set-aside');
      const day = new Date().toISOString().slice(0, 10);
      const aside = join(folder, `${campaignId}.${day}.${randomUUID().slice(0, 8)}${EXTENSION}`);
      await mkdir(folder, { recursive: true });
      await rename(path, aside);
      await syncFolder(folder);
      return aside;
    });
  }

  #path(campaignId: string): string {
    return join(this.#folder, CampaignId.parse(campaignId) + EXTENSION);
  }

  async #end(campaignId: string): Promise<JournalEnd> {
    if (!existsSync(this.#path(campaignId))) return {};
    const file = await open(this.#path(campaignId));
    return readEnd(file).finally(() => file.close());
  }

  async #write(campaignId: string, lines: string): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const path = this.#path(campaignId);
    const file = await open(path, 'a+');
    try {
      const { size } = await file.stat();
      const lead = size === 0 ? headerLine(campaignId) : (await endsWithNewline(file, size)) ? '' : '\n';
      try {
        await file.appendFile(lead + lines);
        await file.sync();
      } catch (error) {
        // Takes back this unacknowledged write only. Left on a full disk, it would have every retry set a journal aside.
        await truncate(path, size);
        throw error;
      }
      if (size === 0) await Promise.all([this.#folder, this.#dataDir].map(syncFolder));
    } finally {
      await file.close();
    }
  }
}
