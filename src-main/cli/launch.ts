import { once } from 'node:events';
import { join } from 'node:path';
import openInBrowser from 'open';
import { openDataFolder, type DataFolder } from '../host/data-folder';
import { createHandler } from '../host/handler';
import { findHolder, takeFolder, type Holder } from '../host/lock';
import { serveOnLoopback } from '../host/loopback';
import { addressOf } from '../host/secret';
import { DesktopUnavailable, runDesktop } from './run-desktop';

export interface LaunchOptions {
  browser?: boolean;
  open: boolean;
  port: number;
  dataDir?: string;
}

async function showAddress(lead: string, address: string, { open }: LaunchOptions): Promise<void> {
  console.log(`${lead} ${address}`);
  if (open) await openInBrowser(address).catch(() => console.error('Open that address in a browser.'));
}

async function pointTo(holder: Holder, folder: DataFolder, options: LaunchOptions): Promise<void> {
  if (holder.shell === 'desktop') return console.log('Spell Ledger is already open in its desktop window.');
  await showAddress('Spell Ledger is already running at', await addressOf(folder, holder.port), options);
}

async function serve(folder: DataFolder, options: LaunchOptions, outDir: string): Promise<void> {
  // The lock comes before the port, so a launch that asks in between waits for the answer.
  let announce!: (holder: Holder) => void;
  const self = new Promise<Holder>((resolve) => (announce = resolve));
  const holder = await takeFolder(folder, () => self);
  if (holder) return pointTo(holder, folder, options);

  const devServer = process.env.SPELL_LEDGER_DEV_SERVER;
  const handler = createHandler({ folder, rendererDir: join(outDir, 'renderer'), devServer });
  const { server, port } = await serveOnLoopback(handler, folder, options.port);
  announce({ shell: 'browser', port });
  await showAddress('Spell Ledger is running at', await addressOf(folder, port), options);
  console.log(`Campaigns are kept in ${folder.path}. Press Ctrl+C to stop.`);
  await once(server, 'close');
}

/** Opens the app in one shell or the other, and returns when that has closed. */
export async function launch(options: LaunchOptions, outDir: string): Promise<void> {
  const folder = openDataFolder(options.dataDir);
  const holder = await findHolder(folder);
  if (holder) return pointTo(holder, folder, options);

  if (!options.browser) {
    try {
      return await runDesktop(join(outDir, '..'), folder);
    } catch (error) {
      if (!(error instanceof DesktopUnavailable)) throw error;
      console.error(`${error.message}\nServing the same app for the browser instead.`);
    }
  }
  await serve(folder, options, outDir);
}
