/**
 * The journal files of one data folder.
 * - A record is on the disk before it is acknowledged, and from then on its bytes never change.
 * - An append names the record it follows, so a stale or repeated one writes nothing.
 * - Nothing is remembered between calls, so a folder lost or restored meanwhile is seen as it is.
 * - The caller makes one call at a time.
 */
import { existsSync } from 'node:fs';
import { open, stat, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { headerLine, isSameMark, type JournalEnd, type Mark } from '@shared/log/journal';
import { makeFolderFor, move, syncFolder } from './disk';
import { endsWithNewline, readEnd } from './journal-end';
import type { Places } from './places';

export class Journals {
  constructor(private readonly places: Places) {}

  /** A journal outranks a marker, so one that is copied back by hand is a campaign again. */
  async end(campaignId: string): Promise<JournalEnd> {
    const path = this.places.of('journal', campaignId);
    const deleted = !existsSync(path) && existsSync(this.places.of('marker', campaignId));
    return deleted ? { deleted } : readEnd(path);
  }

  /** The file as it is now, without any append that begins while it is being read. */
  async read(campaignId: string): Promise<Readable | undefined> {
    const path = this.places.of('journal', campaignId);
    if (!existsSync(path)) return undefined;
    const { size } = await stat(path);
    return size === 0 ? Readable.from([]) : (await open(path)).createReadStream({ end: size - 1 });
  }

  /** Writes only if the journal is sound and ends at `after`. Either way, says where it ends now. */
  async append(campaignId: string, after: Mark | undefined, lines: readonly string[]) {
    const end = await this.end(campaignId);
    if (end.fault || end.deleted || !isSameMark(end.last, after)) return { written: false, end };
    await this.#write(campaignId, `${lines.join('\n')}\n`);
    return { written: true, end: await this.end(campaignId) };
  }

  /** Moves a journal away unchanged, so that a new one can be written. Returns its new path. */
  async setAside(campaignId: string): Promise<string | undefined> {
    const path = this.places.of('journal', campaignId);
    if (!existsSync(path) || (await readEnd(path)).fault === 'unknown') return undefined;
    const aside = this.places.aside(campaignId);
    await move(path, aside);
    return aside;
  }

  async #write(campaignId: string, lines: string): Promise<void> {
    const path = this.places.of('journal', campaignId);
    await makeFolderFor(path);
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
      if (size === 0) await Promise.all([dirname(path), this.places.dataDir].map(syncFolder));
    } finally {
      await file.close();
    }
  }
}
