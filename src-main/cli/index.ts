#!/usr/bin/env node
import { join } from 'node:path';
import { messageOf } from '@shared/words/errors';
import { Command, InvalidArgumentError } from 'commander';
import { description, version } from '../../package.json';
import type { LaunchOptions } from './launch';
import { addLedgerCommands } from './ledger';

/** The browser keeps its database under the port, so the default never changes. */
const DEFAULT_PORT = 7428;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

const program = new Command('spell-ledger')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Run spell-ledger --help for the commands and options.')
  .option('--browser', 'serve the app for a browser instead of opening the desktop window')
  .option('--no-open', 'print the address without opening a browser')
  .option('--port <number>', 'the port to serve on; 0 picks a free one', parsePort, DEFAULT_PORT)
  .option('--data-dir <folder>', 'where campaigns are kept (default: your user data folder)')
  .action(async (options: LaunchOptions, command: Command) => {
    if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`);
    // Loaded here, so that the subcommands start without the host.
    const { launch } = await import('./launch');
    await launch(options, join(import.meta.dirname, '..'));
  });

addLedgerCommands(program);
// Lets the action name a mistyped command. Set last, or the subcommands would inherit it.
program.allowExcessArguments();

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
