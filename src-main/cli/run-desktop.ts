import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { READY_LINE } from '../desktop/ready-line';
import type { DataFolder } from '../host/data-folder';

export class DesktopUnavailable extends Error {}

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const KEPT_OUTPUT_LENGTH = 2000;

/** Electron's package downloads the binary when it is first required, so that happens in a process of its own. */
async function fetchElectron(appDir: string): Promise<string> {
  const asking = promisify(execFile)(process.execPath, ['--print', 'require("electron")'], {
    cwd: appDir,
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  asking.child.stdout?.on('data', (text: string) => {
    if (text.startsWith('Downloading'))
      console.error('Downloading Electron. To do without it, use --browser.');
  });
  try {
    return (await asking).stdout.trim().split('\n').at(-1) ?? '';
  } catch (cause) {
    const { killed, stderr = '' } = cause as { killed?: boolean; stderr?: string };
    if (stderr.includes("Cannot find module 'electron'"))
      throw new DesktopUnavailable('Electron is not installed beside Spell Ledger.', { cause });
    const why = killed ? 'the download took too long' : (/^\w*Error.*?: (.+)/m.exec(stderr)?.[1] ?? stderr);
    throw new DesktopUnavailable(`Electron could not be fetched: ${why.trim()}`, { cause });
  }
}

/** Returns when the window has closed. Throws `DesktopUnavailable` if it never opened. */
export async function runDesktop(appDir: string, folder: DataFolder): Promise<void> {
  const electron = spawn(await fetchElectron(appDir), [appDir, `--data-dir=${folder.path}`], {
    // Terminals inside Electron-based editors set this, which would turn the binary into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  let opened = false;
  let complaints = '';
  createInterface(electron.stdout).on('line', (line) => {
    opened ||= line === READY_LINE;
    if (line) console.log(line);
  });
  electron.stderr.on('data', (text) => (complaints = `${complaints}${text}`.slice(-KEPT_OUTPUT_LENGTH)));

  const failure = await once(electron, 'close').then(
    ([status, signal]) =>
      status === 0 ? undefined : complaints.trim() || `it ended with ${signal ?? status}`,
    (error: Error) => error.message,
  );
  if (failure === undefined) return;
  if (opened) throw new Error(`The desktop app stopped: ${failure}`);
  throw new DesktopUnavailable(`Electron could not start: ${failure}`);
}
