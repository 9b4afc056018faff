import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startCli } from '../../browser/support/cli-process';
import { play } from '../../support/play';
import { journalOf, temporaryFolder, writeFile } from '../host/scene';

const { runner } = await play(`
  campaign pathfinder Saltmarsh
  add Ilse wizard 7 int 18 points
  Ilse casts fireball
  Ilse recovers
  undo
  void 3`);
const { records } = runner.store;
const sound = journalOf(records);

function fileOf(content, name = 'saltmarsh.jsonl') {
  const path = join(temporaryFolder(), name);
  writeFile(path, content);
  return path;
}
const check = (path) => startCli(['check', path]).ended;

test.each([
  ['a journal', 'a.jsonl', sound],
  ['one saved by Notepad', 'a.jsonl', `\uFEFF${sound.replaceAll('\n', '\r\n')}`],
  ['a dated copy', 'a.jsonl.gz', gzipSync(sound)],
])('check replays %s and says what it holds', async (_what, name, content) => {
  const path = fileOf(content, name);
  expect(await check(path)).toEqual({
    status: 0,
    stdout: `${path} is sound: 6 records.\nSaltmarsh · Pathfinder 1e · session 1 · 1 caster\n`,
    stderr: '',
  });
});

test.each([
  ['a cut line', sound.slice(0, -40), /Line 7: this line is damaged or cut short/],
  ['a lost line', journalOf(records.toSpliced(2, 1)), /Line 4: record 4 stands where record 3/],
  [
    'an unknown event, before a cut',
    sound.replace('"PointsSpent"', '"Wish"').slice(0, -40),
    /Line 4: .*“Wish”/,
  ],
  ['an undo of the wrong entry', `\n${sound.replace('"of":4', '"of":3')}`, /Line 7: this record undoes/],
  ['a correction of no entry', sound.replace('"at":[3,0]', '"at":[9,0]'), /Line 7: this record corrects/],
  ['a newer version', sound.replace('"v":1,"seq":5', '"v":2,"seq":5'), /Line 6: .*newer version/],
  ['another kind of file', 'campaign pathfinder\n', /Line 1: this is not a Spell Ledger journal/],
])('check names the first bad line of %s', async (_what, content, message) => {
  expect(await check(fileOf(content))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('check names a zipped file that is cut short, a folder, and a file past the limit', async () => {
  expect((await check(fileOf(gzipSync(sound).subarray(0, -30), 'a.gz'))).stderr).toMatch(
    /zipped file is damaged/,
  );
  expect((await check(temporaryFolder())).stderr).toMatch(/directory|not permitted/);
  const path = fileOf(sound);
  truncateSync(path, 2e9 + 1);
  expect((await check(path)).stderr).toMatch(/at most 2 GB/);
});
