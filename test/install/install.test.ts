import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { READY_LINE } from '../../src-main/desktop/ready-line';
import { startProgram } from '../browser/support/cli-process';
import { writeFile } from '../unit/host/scene';

const ROOT = join(import.meta.dirname, '../..');
const GIT_URL = `git+${pathToFileURL(ROOT)}`;
const outside = realpathSync(mkdtempSync(join(tmpdir(), 'spell-ledger-install-')));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

/** As in a user's terminal, without what `npm run` adds. */
const ADDED = /^npm_(package|lifecycle|config_(loglevel|(local_|global_)?prefix))|^NODE_ENV$/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED.test(name))),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};
const npm = async (cwd: string, ...args: string[]) =>
  (await promisify(execFile)('npm', [...args, '--prefer-offline', '--no-audit'], { cwd, env })).stdout;
const install = (source: string, ...args: string[]) =>
  npm(outside, 'install', '--global', '--prefix', join(outside, source), ...args);

const packed = async () =>
  join(outside, (await npm(ROOT, 'pack', '--silent', '--pack-destination', outside)).trim());

// The git URL gives the last commit, not the working tree.
beforeAll(async () => {
  await Promise.all([
    packed().then((tarball) => install('tarball', tarball)),
    install('git', '--install-links', GIT_URL),
  ]);
});

test('a global install from a git URL that npm would leave broken says which flag it needs', async () => {
  await expect(install('linked', GIT_URL)).rejects.toThrow(/needs: npm install --global --install-links/);
});

describe.each(['tarball', 'git'])('installed from %s', (source) => {
  const home = join(outside, source);
  const bin = join(home, 'bin', 'spell-ledger');

  function run(args: string[], more = {}) {
    const running = startProgram([bin, ...args], { cwd: home, env: { ...env, ...more } });
    onTestFinished(running.kill);
    return running;
  }

  test('the subcommands work', async () => {
    writeFile(join(home, 'evening.txt'), 'add Ilse wizard 7 int 18 points\nIlse casts fireball');
    const printed = async (...args: string[]) => {
      const { status, stdout, stderr } = await run(args).ended;
      expect([status, stderr]).toEqual([0, '']);
      return stdout;
    };
    expect(await printed('--version')).toBe(`${version}\n`);
    const report = await printed('play', 'evening.txt', '--json', '--save', 'evening.jsonl');
    expect(JSON.parse(report).casters).toMatchObject([{ name: 'Ilse', available: 8, spent: 3 }]);
    expect(await printed('check', 'evening.jsonl')).toContain('is sound: 3 records');
    expect(await printed('export', 'evening.jsonl', '--format', 'md')).toContain('fireball');
  });

  test('the browser shell serves the page and all that it loads', async () => {
    const address = await run(['--browser', '--no-open', '--port', '0', '--data-dir', 'data']).address();
    const [cookie] = (await fetch(address, { redirect: 'manual' })).headers.get('set-cookie')!.split(';');
    const get = (path: string) => fetch(new URL(path, address), { headers: { cookie } });
    const paths = [...(await (await get('/')).text()).matchAll(/(?:src|href)="(.+?)"/g)].map(
      ([, path]) => path,
    );
    expect(paths).toContainEqual(expect.stringMatching(/\.js$/));
    for (const path of [...paths, '/api/journals']) expect((await get(path)).status, path).toBe(200);
  });

  test('Electron’s package comes with it, and is asked to open the window', async () => {
    // That package takes its binary from this folder, and then downloads nothing.
    const binary = join(home, 'stand-in', 'electron');
    writeFile(binary, `#!/bin/sh\necho '${READY_LINE}'\necho "$1"\n`);
    chmodSync(binary, 0o755);
    const running = run(['--no-open', '--port', '0', '--data-dir', 'data'], {
      ELECTRON_OVERRIDE_DIST_PATH: join(binary, '..'),
    });
    await expect
      .poll(() => running.output)
      .toEqual({ stdout: expect.stringContaining(READY_LINE), stderr: '' });
    const [, appDir] = (await running.ended).stdout.split('\n');
    for (const file of ['main/desktop.js', 'preload/preload.cjs', 'renderer/icon.png'])
      expect(existsSync(join(appDir, 'out', file)), file).toBe(true);
  });
});
