/**
 * Deleted campaigns. A journal stays in the bin unchanged until the GM puts it back or erases it.
 * Its marker outlasts the erasing, since a database that has not been opened since may still hold the campaign.
 */
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { isSameMark, type Mark } from '@shared/log/journal';
import { Marker, type Binned, type Label } from '@shared/log/shelf';
import { move, writeWhole } from './disk';
import { findRecord, readEnd } from './journal-end';
import type { Places } from './places';

export class Bin {
  constructor(private readonly places: Places) {}

  /** The latest first. */
  async list(): Promise<Binned[]> {
    const ids = (await this.places.idsIn('binned')).filter((id) => !this.#isInUse(id));
    const binned = await Promise.all(ids.map(async (id) => ({ id, ...(await this.#marker(id)) })));
    return binned.sort((a, b) => b.deletedAt.localeCompare(a.deletedAt));
  }

  /** The marker comes first: a crash in between leaves the campaign as it was. */
  async put(campaignId: string, label: Label): Promise<void> {
    const [journal, binned] = [this.places.of('journal', campaignId), this.places.of('binned', campaignId)];
    if (!this.#isInUse(campaignId)) throw new Error('That campaign has no journal to put in the bin.');
    if (existsSync(binned)) await move(binned, this.places.aside(campaignId));
    const { last } = await readEnd(journal);
    await this.#mark(campaignId, { ...label, deletedAt: new Date().toISOString(), last });
    await move(journal, binned);
  }

  async putBack(campaignId: string): Promise<void> {
    this.#mustHold(campaignId);
    await move(this.places.of('binned', campaignId), this.places.of('journal', campaignId));
    await rm(this.places.of('marker', campaignId), { force: true });
  }

  async erase(campaignId: string): Promise<void> {
    this.#mustHold(campaignId);
    const marker = await this.#marker(campaignId);
    await rm(this.places.of('copies', campaignId), { recursive: true, force: true });
    await rm(this.places.of('binned', campaignId));
    await this.#mark(campaignId, { ...marker, name: '', summary: '' });
  }

  /** Whether the history that ends at `mark` was deleted whole. Once the journal is erased, only its length is known. */
  async covers(campaignId: string, mark: Mark): Promise<boolean> {
    const path = this.places.of('binned', campaignId);
    if (existsSync(path)) return isSameMark((await findRecord(path, mark.seq))?.record, mark);
    const { last } = await this.#marker(campaignId);
    return isSameMark(last, mark) || mark.seq < (last?.seq ?? 0);
  }

  #isInUse(campaignId: string): boolean {
    return existsSync(this.places.of('journal', campaignId));
  }

  #mustHold(campaignId: string): void {
    if (this.#isInUse(campaignId) || !existsSync(this.places.of('binned', campaignId)))
      throw new Error('That campaign is no longer in the bin.');
  }

  #mark(campaignId: string, marker: Marker): Promise<void> {
    return writeWhole(this.places.of('marker', campaignId), `${JSON.stringify(marker)}\n`);
  }

  /** A lost or damaged marker must not keep a journal in the bin. */
  async #marker(campaignId: string): Promise<Marker> {
    try {
      return Marker.parse(JSON.parse(await readFile(this.places.of('marker', campaignId), 'utf8')));
    } catch {
      return { name: `Campaign ${campaignId}`, summary: '', deletedAt: '' };
    }
  }
}
