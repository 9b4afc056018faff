/** Reads a journal against the database. No record is dropped, and none is stored past a gap. */
import { checkRecord } from '@shared/log/check';
import { headerFault, JournalFault, parseRecord, scanJournal, type Mark } from '@shared/log/journal';
import type { Progress } from '@shared/log/progress';
import { dequal } from 'dequal';
import { BATCH, recordIn, type Database } from './database';
import { host } from './host';
import { Intake } from './intake';

export interface Pulled {
  /** The record that is beyond this version, or else the first damage. */
  fault?: JournalFault;
  /** Whole records that cannot be used, because one before them is lost. */
  stranded: number;
}

/**
 * Stores what the database lacks of a journal of about `length` records. If it is cancelled, the next pull goes on
 * from there. Returns nothing, having stored nothing, if the two histories have diverged.
 */
export async function pull(
  db: Database,
  campaignId: string,
  length: number,
  progress: Progress,
): Promise<Pulled | undefined> {
  const held = await db.lengthOf(campaignId);
  const intake = new Intake(db, campaignId, held);
  let previous: Mark | undefined;
  let lastShared: Mark | undefined;
  let inOrder = true;
  let fault: JournalFault | undefined;
  let stranded = 0;

  try {
    for await (const found of scanJournal(host.lines(campaignId), { check: checkRecord, after: held })) {
      if (found instanceof JournalFault) {
        if (!fault || found.kind === 'unknown') fault = found;
        if (found.kind === 'unknown') break;
        continue;
      }
      const { record, text } = found;
      progress(record.seq / length);
      if (record.id === previous?.id) continue;
      // Numbers that start again belong to another history, which must not be spliced onto this one.
      inOrder &&= record.seq > (previous?.seq ?? 0);
      previous = record;

      if (inOrder && record.seq <= held) lastShared = record;
      else if (inOrder && record.seq === intake.length + 1) {
        if (intake.length === held && !(await db.holds(campaignId, lastShared))) return undefined;
        await intake.add(record, text);
      } else stranded += 1;
    }
  } finally {
    await intake.finish();
    if (intake.length > held) await db.campaigns.update(campaignId, { summary: undefined });
  }
  return (await db.holds(campaignId, lastShared)) ? { fault, stranded } : undefined;
}

/** The first line at which the journal is not what the database holds. It may end sooner, or go on further. */
export async function firstDifference(
  db: Database,
  campaignId: string,
  lull?: () => Promise<unknown>,
): Promise<number | undefined> {
  let line = 0;
  let seq: number | undefined;
  let held: string[] = [];
  for await (const text of host.lines(campaignId)) {
    line += 1;
    if (text.trim() === '') continue;
    if (seq === undefined) {
      if (headerFault(text)) return line;
      seq = 0;
      continue;
    }
    if (seq % BATCH === 0) {
      await lull?.();
      held = await db.linesOf(campaignId, seq + 1, seq + BATCH);
    }
    const own = held[seq++ % BATCH];
    if (own === undefined) break;
    if (text !== own && !dequal(parseRecord(text, line, { after: Infinity }), recordIn(own))) return line;
  }
  return undefined;
}
