import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { hostScene, journalOf, records, writeFile } from './scene';

const noon = (day: string) => new Date(`${day}T12:00`).toISOString();
const LABEL = { name: 'Saltmarsh', summary: '' };

test('a copy is the journal up to the record that ended the session, and is written once', async () => {
  const host = hostScene();
  const evening = records(1, 900).map((record) => ({ ...record, at: noon('2024-03-01') }));
  host.setJournal(journalOf(evening));
  await Promise.all([1, 2].map(() => host.post('copies/saltmarsh', { seq: 412, session: 3 })));

  const fileName = '2024-03-01-session-3-record-412.jsonl.gz';
  expect(await host.get('copies/saltmarsh')).toEqual([{ fileName, day: '2024-03-01', session: 3, seq: 412 }]);
  const zipped = await (await host.fetch(`/api/copies/saltmarsh/${fileName}`)).arrayBuffer();
  expect(gunzipSync(zipped).toString()).toBe(journalOf(evening.slice(0, 412)));
});

test('a copy of more than the journal has is refused', async () => {
  const host = hostScene();
  host.setJournal(journalOf(records(1, 3)));
  expect(await (await host.post('copies/saltmarsh', { seq: 4, session: 1 })).text()).toMatch(
    /not have record 4/,
  );
  expect(await host.get('copies/saltmarsh')).toEqual([]);
});

test('years of copies thin to the last ten, the last of twelve months and the last of each year', async () => {
  const host = hostScene();
  const two = (number) => String(number).padStart(2, '0');
  const days = [2021, 2022, 2023].flatMap((year) =>
    Array.from({ length: 24 }, (_, half) => `${year}-${two(1 + (half >> 1))}-${half % 2 ? 20 : '05'}`),
  );
  host.setJournal(journalOf(records(1, 72).map((record, index) => ({ ...record, at: noon(days[index]) }))));
  const own = join(host.folder.path, 'copies', 'saltmarsh', 'before the dragon.jsonl.gz');
  writeFile(own, 'renamed by the GM');
  for (let seq = 1; seq <= 72; seq++) await host.post('copies/saltmarsh', { seq, session: seq });

  expect((await host.get('copies/saltmarsh')).map(({ day }) => day).reverse()).toEqual([
    '2021-12-20',
    '2022-12-20',
    ...[1, 2, 3, 4, 5, 6, 7].map((month) => `2023-0${month}-20`),
    ...days.slice(-10),
  ]);
  expect(readdirSync(join(own, '..'))).toContain('before the dragon.jsonl.gz');
});

test('the bin keeps a campaign’s copies, and erasing leaves only a marker without its name', async () => {
  const host = hostScene();
  host.setJournal(journalOf(records(1, 3)));
  await host.post('copies/saltmarsh', { seq: 3, session: 1 });
  expect((await host.post('bin/saltmarsh/erase')).ok, 'erasing a campaign in use').toBe(false);
  await host.post('bin/saltmarsh', LABEL);
  expect(await host.get('copies/saltmarsh')).toHaveLength(1);

  await host.post('bin/saltmarsh/erase');
  const left = readdirSync(host.folder.path, { recursive: true }).filter((name) =>
    name.includes('saltmarsh'),
  );
  expect(left).toEqual([join('bin', 'saltmarsh.deleted')]);
  expect([await host.get('bin'), await host.get('journals/saltmarsh/end')]).toEqual([[], { deleted: true }]);
});

test('a journal in the bin comes back although its marker is damaged, and is never replaced', async () => {
  const host = hostScene();
  for (const length of [2, 3]) {
    host.setJournal(journalOf(records(1, length)));
    await host.post('bin/saltmarsh', LABEL);
  }
  expect(readdirSync(join(host.folder.path, 'set-aside'))).toHaveLength(1);
  writeFileSync(join(host.folder.path, 'bin', 'saltmarsh.deleted'), '\0');
  expect(await host.get('bin')).toMatchObject([{ id: 'saltmarsh' }]);
  await host.post('bin/saltmarsh/put-back');
  expect(host.journal()).toBe(journalOf(records(1, 3)));
});
