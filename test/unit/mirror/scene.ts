import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Mutex } from 'async-mutex';
import { filter, firstValueFrom } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import { connect } from '../../../src-renderer/store/mirror';
import { hostScene } from '../host/scene';

export const ID = 'saltmarsh';

/** A page on fake-indexeddb, whose `fetch` reaches the real handler. */
export async function mirrorScene() {
  const host = hostScene();
  const fetch = vi.fn(host.fetch);
  const turns = new Mutex();
  vi.stubGlobal('fetch', fetch);
  vi.stubGlobal('navigator', { locks: { request: (_name: string, work: any) => turns.runExclusive(work) } });

  const openWindow = async () => {
    const page = await connect();
    onTestFinished(() => page.mirror.close());
    return page;
  };
  const { db, mirror, dataDir } = await openWindow();
  const aside = join(dataDir, 'set-aside');

  return {
    host,
    fetch,
    db,
    mirror,
    openWindow,
    stored: (id = ID) => db.recordsOf(id, 1),
    setAside: () => readdirSync(aside).map((name) => readFileSync(join(aside, name), 'utf8')),
    until: (wanted: string) => firstValueFrom(mirror.status$.pipe(filter(({ state }) => state === wanted))),
  };
}
