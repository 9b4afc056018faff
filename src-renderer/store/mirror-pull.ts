/** Brings the database up to date with a journal. No record is dropped, and none is stored past a gap. */
import { checkRecord } from '@shared/log/check';
import { JournalFault, scanJournal, type Mark } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';
import type { Database } from './database';
import { host } from './host';

export const BATCH_SIZE = 500;

export interface Pulled {
  /** The database held another history, which is now a campaign of its own. */
  forked: boolean;
  /** The record that is beyond this version, or else the first damage. */
  fault?: JournalFault;
  /** Whole records that cannot be used, because one before them is lost. */
  stranded: number;
}

/** Whether the database's history includes the one that ends at `mark`. */
export async function holds(db: Database, campaignId: string, mark: Mark | undefined): Promise<boolean> {
  return !mark || (await db.records.get([campaignId, mark.seq]))?.record.id === mark.id;
}

function store(db: Database, campaignId: string, records: LogRecord[]): Promise<void> {
  return db.transaction('rw', db.records, db.campaigns, db.caches, async () => {
    await db.append(campaignId, records);
    // A correction or an undo among the records may reach behind a checkpoint.
    await db.caches.where({ campaignId }).delete();
  });
}

/** The journal keeps the id, since the other shell knows its history by it. */
function moveToNewCampaign(db: Database, campaignId: string): Promise<void> {
  const id = crypto.randomUUID();
  return db.transaction('rw', db.tables, async () => {
    await db.append(id, await db.recordsOf(campaignId, 1));
    await db.campaigns.put({ ...(await db.campaigns.get(campaignId)), id });
    const drafts = await db.drafts.where({ campaignId }).toArray();
    await db.drafts.bulkPut(drafts.map((draft) => ({ ...draft, campaignId: id })));
    for (const table of [db.records, db.caches, db.drafts]) await table.where({ campaignId }).delete();
    await db.campaigns.delete(campaignId);
  });
}

/** Returns nothing, having stored nothing, if the two histories have diverged. */
async function catchUp(db: Database, campaignId: string): Promise<Omit<Pulled, 'forked'> | undefined> {
  const held = (await db.lastRecordOf(campaignId))?.seq ?? 0;
  let due = held + 1;
  let batch: LogRecord[] = [];
  let previous: Mark | undefined;
  let lastShared: Mark | undefined;
  let inOrder = true;
  let fault: JournalFault | undefined;
  let stranded = 0;

  for await (const found of scanJournal(host.lines(campaignId), checkRecord)) {
    if (found instanceof JournalFault) {
      if (!fault || found.kind === 'unknown') fault = found;
      if (found.kind === 'unknown') break;
      continue;
    }
    if (found.id === previous?.id) continue;
    // Numbers that start again belong to another history, which must not be spliced onto this one.
    inOrder &&= found.seq > (previous?.seq ?? 0);
    previous = found;

    if (inOrder && found.seq <= held) lastShared = found;
    else if (inOrder && found.seq === due) {
      if (due === held + 1 && !(await holds(db, campaignId, lastShared))) return undefined;
      due += 1;
      if (batch.push(found) < BATCH_SIZE) continue;
      await store(db, campaignId, batch);
      batch = [];
    } else stranded += 1;
  }

  if (!(await holds(db, campaignId, lastShared))) return undefined;
  if (batch.length > 0) await store(db, campaignId, batch);
  return { fault, stranded };
}

export async function pull(db: Database, campaignId: string): Promise<Pulled> {
  const caughtUp = await catchUp(db, campaignId);
  if (caughtUp) return { ...caughtUp, forked: false };
  await moveToNewCampaign(db, campaignId);
  return { ...(await pull(db, campaignId)), forked: true };
}
