import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Found by hand, because requiring `electron` would start a download. */
export function electronBinary(): string {
  const home = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const pointer = join(home, 'path.txt');
  const binary = existsSync(pointer) && join(home, 'dist', readFileSync(pointer, 'utf8'));
  if (binary && existsSync(binary)) return binary;
  throw new Error(
    'The desktop tests did not run: there is no Electron binary. Fetch it with `npx install-electron`.',
  );
}

export default function requireBinary() {
  electronBinary();
}
