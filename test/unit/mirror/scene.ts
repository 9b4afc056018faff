import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Mutex } from 'async-mutex';
import Dexie from 'dexie';
import { IDBKeyRange, indexedDB } from 'fake-indexeddb';
import { filter, firstValueFrom, map } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import { Files } from '../../../src-renderer/projections/files';
import { Jobs } from '../../../src-renderer/projections/jobs';
import { Shelf } from '../../../src-renderer/projections/shelf';
import { connect } from '../../../src-renderer/store/mirror';
import { hostScene, textsOf } from '../host/scene';

Object.assign(Dexie.dependencies, { indexedDB, IDBKeyRange });

export const ID = 'saltmarsh';

/** What the library does with the database and the journals, without a screen. */
async function openWindow() {
  const { db, mirror } = await connect();
  onTestFinished(() => mirror.close());
  const told: string[] = [];
  const notify = (notice: string) => void told.push(notice);
  const shelf = new Shelf(db, mirror, notify);
  const opened: string[] = [];
  const open = async (id: string) => void opened.push(id);
  const files = new Files(db, mirror, shelf, { jobs: new Jobs(), notify, open, changed() {} });

  /** A start of the app. Returns its notices. */
  async function reconcile() {
    for (const id of await mirror.campaignIds()) await shelf.receive(id, () => {});
    await shelf.sendAll();
    return told.splice(0);
  }
  return { db, mirror, shelf, files, told, opened, reconcile };
}

/** A page on fake-indexeddb, whose `fetch` reaches the real handler. */
export async function mirrorScene() {
  const host = hostScene();
  const fetch = vi.fn(host.fetch);
  const locks: Record<string, Mutex> = {};
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('requestAnimationFrame', (paint) => setTimeout(paint));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  vi.stubGlobal('navigator', {
    locks: { request: (name: string, work: any) => (locks[name] ??= new Mutex()).runExclusive(work) },
  });

  const window = await openWindow();
  const { db, mirror } = window;
  const aside = join(host.folder.path, 'set-aside');

  return {
    ...window,
    host,
    fetch,
    openWindow,
    store: (list: any[]) => db.append(ID, list[0].seq - 1, textsOf(list)),
    stored: (id = ID) => db.recordsOf(id, 1),
    setAside: () => readdirSync(aside).map((name) => readFileSync(join(aside, name), 'utf8')),
    caughtUp: () => mirror.caughtUp(ID),
    failure: () =>
      firstValueFrom(
        mirror.failures$.pipe(
          map((failures) => failures.get(ID)),
          filter(Boolean),
        ),
      ),
  };
}
