/** Dated copies: the beginning of a journal, zipped, under a name that says when it was played. */
import { createReadStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { CopyOrder, DatedCopy } from '@shared/log/shelf';
import { namesIn, writeWhole } from './disk';
import { findRecord } from './journal-end';
import type { Places } from './places';

const FILE_NAME = /^(\d{4}-\d\d-\d\d)-session-(\d+)-record-(\d+)\.jsonl\.gz$/;

const LATEST_KEPT = 10;
const MONTHS_KEPT = 12;

/** By the GM's own calendar, in which an evening does not end at midnight in Greenwich. */
function dayOf(at: string): string {
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Of copies listed latest first: the latest few, the last of each recent month of play, and the last of each year. */
export function worthKeeping(copies: readonly DatedCopy[]): Set<DatedCopy> {
  const lastOfEach = (period: string) =>
    copies.filter(({ day }, index) => !copies[index - 1]?.day.startsWith(day.slice(0, period.length)));
  return new Set([
    ...copies.slice(0, LATEST_KEPT),
    ...lastOfEach('YYYY-MM').slice(0, MONTHS_KEPT),
    ...lastOfEach('YYYY'),
  ]);
}

export class Copies {
  constructor(private readonly places: Places) {}

  /** The latest first. Any other file in the folder is the GM's own, and is left alone. */
  async list(campaignId: string): Promise<DatedCopy[]> {
    return (await namesIn(this.places.of('copies', campaignId)))
      .flatMap((fileName) => {
        const [, day, session, seq] = FILE_NAME.exec(fileName) ?? [];
        return day ? [{ fileName, day, session: Number(session), seq: Number(seq) }] : [];
      })
      .sort((a, b) => b.day.localeCompare(a.day) || b.seq - a.seq);
  }

  read(campaignId: string, fileName: string): Readable | undefined {
    const path = join(this.places.of('copies', campaignId), fileName);
    return FILE_NAME.test(fileName) && existsSync(path) ? createReadStream(path) : undefined;
  }

  /** Does nothing if that copy exists. A journal only grows, so play can go on meanwhile. */
  async write(campaignId: string, { seq, session }: CopyOrder): Promise<void> {
    if ((await this.list(campaignId)).some((copy) => copy.seq === seq && copy.session === session)) return;
    const journal = this.places.of('journal', campaignId);
    const found = await findRecord(journal, seq);
    if (!found) throw new Error(`The journal does not have record ${seq} yet.`);

    const folder = this.places.of('copies', campaignId);
    const fileName = `${dayOf(found.record.at)}-session-${session}-record-${seq}.jsonl.gz`;
    async function* zipped() {
      yield* createReadStream(journal, { end: found!.bytes - 1 }).compose(createGzip());
    }
    await writeWhole(join(folder, fileName), zipped());

    const copies = await this.list(campaignId);
    const kept = worthKeeping(copies);
    // A clock set back could otherwise make the new copy the first to go.
    for (const copy of copies)
      if (!kept.has(copy) && copy.fileName !== fileName) await rm(join(folder, copy.fileName));
  }
}
