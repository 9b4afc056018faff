// Runs the real shells and host, with the page coming from Vite's server instead of the build.
import { join } from 'node:path';
import { resolveConfig } from 'electron-vite';
import { createServer, mergeConfig } from 'vite';
import { buildIfStale, ROOT } from './builder.js';

buildIfStale();

const { config } = await resolveConfig({ root: ROOT }, 'serve');
const server = { host: '127.0.0.1', port: 7430, strictPort: true };
// The host forwards plain requests only, so the reload socket goes straight to Vite.
const hmr = { protocol: 'ws', host: server.host, clientPort: server.port };
const vite = await createServer(mergeConfig(config.renderer, { server: { ...server, hmr } }));
await vite.listen();
process.env.SPELL_LEDGER_DEV_SERVER = `http://${server.host}:${server.port}`;

// Unfinished code stays away from real campaigns, unless a later argument says otherwise.
process.argv.splice(2, 0, '--data-dir', join(ROOT, '.dev-data'), '--port', '7429');
await import('../out/main/cli.js');
await vite.close();
