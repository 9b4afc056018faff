import { ok, strictEqual } from 'node:assert';
import { startCli } from '../../browser/support/cli-process';

/** From starting the process to its end. */
export async function run(...args) {
  const start = performance.now();
  const { status, stdout, stderr } = await startCli(args).ended;
  const ms = performance.now() - start;
  strictEqual(status, 0, `spell-ledger ${args[0]} failed: ${stderr}`);
  return { ms, stdout };
}

export async function exportJournal({ campaign: { journal, state }, record }) {
  const { number } = state.session;
  for (const [name, ...options] of [['export-session-cli', '--session', String(number)], ['export-cli']]) {
    const { ms, stdout } = await run('export', journal, '--format', 'md', ...options);
    ok(stdout.includes(`# Session ${number}`), 'The export lacks the last session.');
    record(name, { ms });
  }
}

/** The lines that made the campaign, with the same dice. */
export async function play({ campaign: { script, seed }, record }) {
  const { ms, stdout } = await run('play', script, '--json', '--seed', String(seed));
  ok(JSON.parse(stdout).casts.length > 0, 'The script cast nothing.');
  record('play', { ms });
}
