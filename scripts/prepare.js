// npm runs this after installing a checkout, before packing, and in its own clone when installing from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, ROOT } from './builder.js';

// `npm install --global` hands that flag on to its clone. The clone then gets none of the tools that build it, and
// without `--install-links` npm installs a link to the clone, which it goes on to delete.
const {
  _PACOTE_NO_PREPARE_: fromGit,
  npm_config_global: global,
  npm_config_install_links: copies,
} = process.env;
if (fromGit && global === 'true' && copies !== 'true') {
  console.error('To install globally from a git URL, npm needs: npm install --global --install-links URL');
  process.exit(1);
}
if (!existsSync(join(ROOT, 'node_modules', 'electron-vite'))) {
  const install = [
    'ci',
    '--global=false',
    '--location=project',
    '--prefix',
    ROOT,
    '--include=dev',
    '--ignore-scripts',
  ];
  execFileSync(process.execPath, [process.env.npm_execpath, ...install], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
}
build();
