import { UNWATCHED } from '@shared/log/progress';
import { openLog } from '@shared/log/opening';
import { expect, onTestFinished, test } from 'vitest';
import { Ledger } from '../../../src-renderer/projections/ledger';
import { noteInput } from '../../../src-renderer/projections/lull';
import { CampaignLog } from '../../../src-renderer/store/campaign-log';
import { play } from '../../support/play';
import { ID, mirrorScene } from './scene';

async function given(script: string, change = (records: any[]) => records) {
  const scene = await mirrorScene();
  const { runner, state } = await play(script);
  await scene.store(change(runner.store.records));
  const log = new CampaignLog(scene.db, ID);
  async function open() {
    const ledger = await Ledger.open(log, scene.mirror);
    onTestFinished(() => ledger.close());
    let saving;
    ledger.saving$.subscribe((next) => (saving = next));
    return { ledger, saving: () => saving };
  }
  return { ...scene, log, open, played: state, records: runner.store.records };
}

const EVENING = 'add Ilse wizard 7\nnote one\nnote two\nadd Odo cleric 5';
const withFourth = (change) => (records) => records.with(3, change(records[3]));

test.each([
  ['a newer format', (record) => ({ ...record, v: 2 }), /newer version/],
  ['an unknown kind', (record) => ({ ...record, kind: 'merge' }), /not understood/],
  [
    'an unknown event',
    (record) => ({ ...record, entry: { ...record.entry, events: [{ type: 'Wish' }] } }),
    /“Wish”/,
  ],
  ['an undo of the wrong thing', (record) => ({ ...record, kind: 'undo', of: 2 }), /not the last action/],
])('a database that holds %s opens read-only, up to that record', async (_what, change, reason) => {
  const { open, stored } = await given(EVENING, withFourth(change));
  const { ledger, saving } = await open();
  expect(saving()).toEqual({ state: 'read-only', reason: expect.stringMatching(reason) });
  expect(saving().reason).toContain('record 4');
  expect(Object.values(ledger.head.state.creatures)).toMatchObject([{ name: 'Ilse' }]);
  await expect(ledger.commit({ kind: 'undo', of: 3 })).rejects.toThrow(reason);
  expect(await stored()).toHaveLength(5);
});

test('a newer record written by another window makes the open campaign read-only', async () => {
  const { open, store, records } = await given(EVENING);
  const { ledger, saving } = await open();
  await store([{ ...records[2], seq: 6, id: 'newer', v: 2 }]);
  await expect(ledger.commit({ kind: 'undo', of: 5 })).rejects.toThrow(/Another window/);
  expect(saving()).toMatchObject({ state: 'read-only' });
  expect(ledger.head.timeline.seq).toBe(5);
});

test.each([
  ['cut short', (value) => ({ ...value, json: value.json?.slice(0, 99), pages: value.pages?.slice(1) })],
  [
    'changed into other sound JSON',
    (value) => ({ ...value, json: value.json?.replace('Ilse', 'Else'), seq: 7 }),
  ],
  ['gone to nothing', () => null],
])('caches that are %s are rebuilt unnoticed', async (_what, damage) => {
  const { db, log, played } = await given(`add Ilse wizard 7\n${'wait 1 round\n'.repeat(500)}`);
  await openLog(log, 502, UNWATCHED);
  expect(
    await db.caches.toCollection().modify((row) => void (row.value = damage(row.value))),
  ).toBeGreaterThan(2);
  const { head, obstacle } = await openLog(log, 502, UNWATCHED);
  expect([head.state, head.timeline.seq, obstacle]).toEqual([played, 502, undefined]);
  expect(await log.cached(['timeline'])).toEqual([head.timeline]);
});

test('the timeline’s snapshot is renewed every 200 records, once the GM pauses', async () => {
  const { open, log } = await given('wait 1 round\n'.repeat(198));
  const { ledger } = await open();
  noteInput();
  await ledger.commit({ kind: 'undo', of: 199 });
  expect(await log.cached(['timeline'])).toEqual([undefined]);
  await expect.poll(() => log.cached(['timeline']), { timeout: 10_000 }).toMatchObject([{ seq: 200 }]);
});
