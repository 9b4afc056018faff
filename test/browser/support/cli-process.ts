import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const BUILT_CLI = fileURLToPath(new URL('../../../out/main/cli.js', import.meta.url));

/** Starts the built command line. `address()` waits for the address it prints, and fails if it ends first. */
export function startCli(args: string[], cli = BUILT_CLI) {
  return startProgram([process.execPath, cli, ...args]);
}

export function startProgram([program, ...args]: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const printed = () => /(http:\S+)\s/.exec(output.stdout)?.[1];

  return {
    pid: child.pid,
    output,
    ended,
    async address(): Promise<string> {
      while (!printed()) {
        const result = await Promise.race([once(child.stdout, 'data').then(() => undefined), ended]);
        if (result && !printed()) throw new Error(`spell-ledger ended without an address:\n${result.stderr}`);
      }
      return printed()!;
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
