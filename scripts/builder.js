import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const ROOT = dirname(import.meta.dirname);

const SOURCE_FOLDERS = ['src-main', 'src-renderer', 'src-shared', 'resources'];
const SETTINGS = ['package.json', 'electron.vite.config.ts', 'svelte.config.js', 'tsconfig.json'];
const OUTPUTS = ['main/cli.js', 'main/desktop.js', 'preload/preload.cjs', 'renderer/index.html'];
const STAMP = join(ROOT, 'out', 'built-from');

/** Changes when a source file is edited, added or removed. */
function fingerprint() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...SETTINGS, ...sources.sort()]) {
    const { size, mtimeMs } = statSync(join(ROOT, path));
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Reports on stderr only, since stdout may be the program's JSON. A failure ends the process. */
export function build() {
  const sources = fingerprint();
  const manifest = createRequire(import.meta.url).resolve('electron-vite/package.json');
  const command = [join(dirname(manifest), 'bin', 'electron-vite.js'), 'build', '--logLevel', 'warn'];
  console.error('Building Spell Ledger…');
  rmSync(STAMP, { force: true });
  const { status } = spawnSync(process.execPath, command, { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
  writeFileSync(STAMP, sources);
}

export function buildIfStale() {
  const complete = [STAMP, ...OUTPUTS.map((path) => join(ROOT, 'out', path))].every(existsSync);
  if (!complete || readFileSync(STAMP, 'utf8') !== fingerprint()) build();
}
