import { evolve } from '@shared/campaign/reducer';
import { emptyCampaign } from '@shared/campaign/state';
import { applyRecord, EMPTY_TIMELINE, pointersOf, sourceOf } from '@shared/log/timeline';
import { produce } from 'immer';
import { Database } from '../../../src-renderer/store/database';

/** One answer from IndexedDB has a limit on its size. */
const BATCH = 50_000;

/** Opens a campaign the obvious way: it reads every row, and folds each event with `produce`. */
export async function openNaively() {
  const [{ name }] = await indexedDB.databases();
  const start = performance.now();
  const db = new Database(name);
  const { id } = await db.campaigns.toCollection().first();
  let records = [];
  for (let batch; (batch = await db.recordsOf(id, records.length + 1, records.length + BATCH)).length > 0;) {
    records = records.concat(batch);
  }
  let state = emptyCampaign();
  for (const [seq, index] of pointersOf(records.reduce(applyRecord, EMPTY_TIMELINE), 0, Infinity).map(
    sourceOf,
  )) {
    const record = records[seq - 1];
    const { entry } = record.revisions?.[index] ?? record;
    for (const event of entry.voided ? [] : entry.events)
      state = produce(state, (draft) => evolve(draft, event));
  }
  return { ms: performance.now() - start, json: JSON.stringify(state) };
}
