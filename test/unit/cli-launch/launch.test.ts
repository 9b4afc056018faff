import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dependencies } from '../../../package.json';
import { READY_LINE } from '../../../src-main/desktop/ready-line';
import { startCli } from '../../browser/support/cli-process';
import { temporaryFolder, writeFile } from '../host/scene';

const ROOT = join(import.meta.dirname, '../../..');

function launch(dataDir: string, args: string[], cli?: string) {
  const running = startCli(['--no-open', '--port', '0', '--data-dir', dataDir, ...args], cli);
  onTestFinished(running.kill);
  return running;
}

const admits = async (address: string) => (await fetch(address, { redirect: 'manual' })).status === 302;

describe('the browser shell', () => {
  test('a second launch points to the first, and a crash leaves no lock behind', async () => {
    const dataDir = temporaryFolder();
    const first = launch(dataDir, ['--browser']);
    const address = await first.address();
    const second = await launch(dataDir, ['--browser']).ended;
    expect(second).toMatchObject({ status: 0, stdout: `Spell Ledger is already running at ${address}\n` });

    await first.kill();
    expect(await launch(dataDir, ['--browser', '--port', new URL(address).port]).address()).toBe(address);
    expect(await admits(address)).toBe(true);
  });

  test('launches at the same moment agree on one host', async () => {
    const dataDir = temporaryFolder();
    const addresses = await Promise.all([1, 2, 3].map(() => launch(dataDir, ['--browser']).address()));
    expect(new Set(addresses).size).toBe(1);
  });

  test('a port in use is an error that says what to do', async () => {
    const { port } = new URL(await launch(temporaryFolder(), ['--browser']).address());
    const { status, stderr } = await launch(temporaryFolder(), ['--browser', '--port', port]).ended;
    expect([status, stderr]).toEqual([1, `error: Port ${port} is in use. Choose another with --port.\n`]);
  });

  test.each([
    ['a bad port', ['--port', '70000'], /whole number/],
    ['an unknown option', ['--fireball'], /unknown option/],
    ['a mistyped command', ['plya'], /unknown command 'plya'/],
    ['a file as the data folder', ['--data-dir', import.meta.filename], /cannot be used as the data folder/],
  ])('%s goes to stderr with status 1', async (_what, args, message) => {
    const result = await launch(temporaryFolder(), ['--browser', ...args]).ended;
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('the desktop launcher', () => {
  /** The build with its run-time dependencies alone, and stand-ins for Electron's package and for the app. */
  function launchWith(electronPackage: string | undefined, desktopApp = '') {
    const root = temporaryFolder();
    cpSync(join(ROOT, 'out'), join(root, 'out'), { recursive: true });
    for (const name of Object.keys(dependencies)) {
      const link = join(root, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
    }
    if (electronPackage) writeFile(join(root, 'node_modules/electron/index.js'), electronPackage);
    writeFile(join(root, 'package.json'), JSON.stringify({ type: 'module', main: 'stand-in.js' }));
    writeFile(join(root, 'stand-in.js'), desktopApp);
    return { root, ...launch(join(root, 'data'), [], join(root, 'out/main/cli.js')) };
  }

  const NODE_AS_ELECTRON =
    'console.log("Downloading Electron binary..."); module.exports = process.execPath;';
  const OPENS = `console.log(${JSON.stringify(READY_LINE)});`;

  test('runs Electron on the data folder, and ends with it', async () => {
    const { root, ended } = launchWith(NODE_AS_ELECTRON, `${OPENS} console.log(process.argv[2]);`);
    expect(await ended).toMatchObject({
      status: 0,
      stdout: `${READY_LINE}\n--data-dir=${join(root, 'data')}\n`,
    });
  });

  test.each([
    ['is not installed', undefined, '', /not installed/],
    [
      'cannot be fetched',
      'console.error("TypeError: fetch failed"); process.exit(1);',
      '',
      /fetched: fetch failed/,
    ],
    ['is no program', 'module.exports = __filename + ".gone";', '', /could not start.*ENOENT/],
    ['cannot start', NODE_AS_ELECTRON, 'console.error("No display"); process.exit(1);', /start: No display/],
  ])('when Electron %s, says why and serves the browser', async (_what, electron, desktopApp, reason) => {
    const { address, output } = launchWith(electron, desktopApp);
    expect(await admits(await address())).toBe(true);
    await expect.poll(() => output.stderr).toMatch(reason);
  });

  test('a crash after the window has opened is an error, not a reason to serve', async () => {
    const { ended } = launchWith(NODE_AS_ELECTRON, `${OPENS} process.exitCode = 3;`);
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('desktop app stopped') });
  });
});
