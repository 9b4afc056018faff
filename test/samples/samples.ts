import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER =
  process.env.SPELL_LEDGER_SAMPLES ?? fileURLToPath(new URL('../../../shared/samples', import.meta.url));

/** Where a public sample is. They are other people's work, so they live outside the project. */
export function samplePath(name: string): string {
  const path = resolve(FOLDER, name);
  if (!existsSync(path)) {
    throw new Error(
      `The sample ${path} is missing. Set SPELL_LEDGER_SAMPLES to the folder that holds ${name}.`,
    );
  }
  return path;
}

export const readSample = (name: string): string => readFileSync(samplePath(name), 'utf8');
