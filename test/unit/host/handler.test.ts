import { existsSync, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { headerLine } from '@shared/log/journal';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hostScene, journalOf, records, textsOf } from './scene';

let host: ReturnType<typeof hostScene>;
beforeEach(() => void (host = hostScene()));
afterEach(() => void vi.restoreAllMocks());

const post = (path: string, body?: unknown) => host.post(`journals/${path}`, body);
const append = (list: unknown[], after?: unknown) =>
  post('saltmarsh/records', { after, lines: textsOf(list) });
const end = async () => (await host.fetch('/api/journals/saltmarsh/end')).json();
const mark = (seq: number) => ({ seq, id: `é${seq}` });

async function fileHandleMethods() {
  const file = await open(import.meta.filename);
  await file.close();
  return Object.getPrototypeOf(file);
}

test('the page is served under a policy that allows nothing inline or remote', async () => {
  const response = await host.fetch('/');
  expect(await response.text()).toContain('Spell Ledger');
  const policy = response.headers.get('Content-Security-Policy')!;
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
  expect(new Set(sources)).toEqual(new Set(["'none'", "'self'"]));
});

test('no path leads out of the app’s folders', async () => {
  host.setJournal(journalOf(records(1, 1)));
  for (const up of ['/..', '/%2e%2e', '/..%2f', '/..%5c']) {
    expect((await host.fetch(`${up}/data/journals/saltmarsh.jsonl`)).status).toBe(404);
  }
  expect((await host.fetch('/api/journals/..%2Fjournals%2Fsaltmarsh')).status).toBe(400);
  expect((await post('..%2F..%2Fescaped/records', { lines: textsOf(records(1, 1)) })).status).toBe(400);
  expect((await host.fetch('/api/copies/saltmarsh/..%2F..%2Fjournals%2Fsaltmarsh.jsonl')).status).toBe(404);
  for (const path of ['copies/..%2Fjournals', 'bin/..%2Fjournals%2Fsaltmarsh/erase', 'bin/..%2F..%2Fescaped'])
    expect((await host.post(path)).status).toBe(400);
  expect(existsSync(join(host.root, 'escaped.jsonl'))).toBe(false);
});

test('appends are synced, listed and served back', async () => {
  await append(records(1, 2));
  const sync = vi.spyOn(await fileHandleMethods(), 'sync');
  expect(await (await append(records(3, 3), mark(2))).json()).toEqual({ last: mark(3) });
  expect(sync).toHaveBeenCalled();
  expect(await (await host.fetch('/api/journals')).json()).toEqual(['saltmarsh']);
  expect(await (await host.fetch('/api/journals/saltmarsh')).text()).toBe(journalOf(records(1, 3)));
});

test('of the same append sent twice at once, one is written', async () => {
  const responses = await Promise.all([append(records(1, 2)), append(records(1, 2))]);
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test.each([
  ['follows another history', records(3, 3), { seq: 2, id: 'other' }, 409],
  ['leaves a gap', records(4, 4), mark(2), 400],
  ['is no record', [{ seq: 3 }], mark(2), 400],
])('an append that %s writes nothing', async (_what, list, after, status) => {
  host.setJournal(journalOf(records(1, 2)));
  expect((await append(list, after)).status).toBe(status);
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});

test('a record spread over two lines is refused', async () => {
  const lines = [JSON.stringify(records(1, 1)[0], null, 1)];
  expect((await post('saltmarsh/records', { lines })).status).toBe(400);
  expect(existsSync(host.path())).toBe(false);
});

test('an append to a long journal reads only its ends', async () => {
  host.setJournal(journalOf(records(1, 100_000)));
  const read = vi.spyOn(await fileHandleMethods(), 'read');
  expect((await append(records(100_001, 100_001), mark(100_000))).status).toBe(200);
  const bytes = read.mock.settledResults.reduce((sum, { value }: any) => sum + value.bytesRead, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
});

test('a last record longer than one read is found whole', async () => {
  host.setJournal(journalOf([{ ...records(1, 1)[0], padding: '✦'.repeat(50_000) }]));
  expect(await end()).toEqual({ last: mark(1) });
});

test('a whole last record without its line break is kept', async () => {
  host.setJournal(journalOf(records(1, 2)).trimEnd());
  await append(records(3, 3), mark(2));
  expect(host.journal()).toBe(journalOf(records(1, 3)));
});

test('a journal cut short takes no append, and is set aside unchanged', async () => {
  const cut = journalOf(records(1, 3)).slice(0, -20);
  host.setJournal(cut);
  expect(await end()).toEqual({ last: mark(2), fault: 'damaged' });
  expect((await append(records(3, 3), mark(2))).status).toBe(409);
  expect(readFileSync(await (await post('saltmarsh/set-aside')).json(), 'utf8')).toBe(cut);
  expect(await end()).toEqual({});
});

test.each([
  ['header', headerLine('saltmarsh').replace('1', '2')],
  ['record', journalOf([{ ...records(1, 1)[0], v: 2 }])],
])('a journal with a newer %s is neither written to nor moved', async (_what, text) => {
  host.setJournal(text);
  expect((await append(records(1, 1))).status).toBe(409);
  expect((await post('saltmarsh/set-aside')).status).toBe(422);
  expect(host.journal()).toBe(text);
});

test('a disk that fills in mid-write says so, and leaves the journal sound', async () => {
  await append(records(1, 1));
  vi.spyOn(await fileHandleMethods(), 'appendFile').mockImplementationOnce(async function (
    this: any,
    text: any,
  ) {
    await this.write(text.slice(0, 10));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  });
  expect(await (await append(records(2, 2), mark(1))).text()).toBe('The disk is full.');
  await append(records(2, 2), mark(1));
  expect(host.journal()).toBe(journalOf(records(1, 2)));
});
