import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startCli } from '../../browser/support/cli-process';

const folder = await mkdtemp(join(tmpdir(), 'spell-ledger-'));
afterAll(() => rm(folder, { recursive: true }));

let count = 0;
const freshPath = () => join(folder, `file-${++count}`);
const run = (...args) => startCli(args).ended;

async function fileOf(text) {
  const path = freshPath();
  await writeFile(path, text);
  return path;
}

const SCRIPT = `campaign pathfinder
add Ilse wizard 7 int 18 points
Ilse casts mage armor
Ilse casts fireball on orc, goblin
Ilse recovers
`;

test('play prints the casters and casts as JSON', async () => {
  const { status, stdout } = await run('play', await fileOf(SCRIPT), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    casters: [
      { name: 'Ilse', casterLevel: 6, negativeLevels: 1, pool: 10, cap: 3, available: 9, used: 1, spent: 0 },
    ],
    casts: [
      { caster: 'Ilse', spell: 'mage armor', casterLevel: 7 },
      { caster: 'Ilse', spell: 'fireball', casterLevel: 7, saveDC: 17 },
    ],
  });
});

test('a seed fixes the dice, and export prints from the saved journal what play printed', async () => {
  const [script, journal] = [await fileOf(SCRIPT), freshPath()];
  const played = await run('play', script, '--seed', '7', '--save', journal);
  expect(played.stdout).toContain('**Ilse** casts fireball');
  expect((await run('play', script, '--seed', '7')).stdout).toBe(played.stdout);
  expect((await run('play', script, '--seed', '8')).stdout).not.toBe(played.stdout);
  expect((await run('export', journal, '--format', 'md')).stdout).toBe(played.stdout);

  const saved = await readFile(journal, 'utf8');
  expect(await run('play', script, '--save', journal)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('never overwritten'),
  });
  expect(await readFile(journal, 'utf8')).toBe(saved);
  expect((await run('export', journal, '--session', '4')).stderr).toContain('There is no session 4');
  expect((await run('export', await fileOf(saved.replace('"PointsSpent"', '"Unheard"')))).stderr).toMatch(
    /Line 5: .*Unheard/,
  );
});

test.each([
  ['play', 'add Ash wizard 1\nAsh casts fireball', 'Line 2: Fireball takes 3 points at once'],
  ['play', '# nothing', 'there is no command'],
  ['export', SCRIPT, 'not a Spell Ledger journal'],
])('%s fails with status 1 and the cause on stderr', async (command, text, cause) => {
  expect(await run(command, await fileOf(text))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a missing file is named', async () => {
  const path = freshPath();
  expect((await run('play', path)).stderr).toContain(`${path}: no such file`);
});
