import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ExportOptions } from './export';
import type { InspectOptions } from './inspect';
import type { PlayOptions } from './play';

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of up to nine digits.');
}

const entryOption = (flags: string, about: string): Option =>
  new Option(flags, about).argParser(wholeNumber).conflicts(['session', 'fight']);

/** The subcommands that work on scripts and journals. Each loads the rules only when it is run. */
export function addLedgerCommands(program: Command): void {
  program
    .command('play')
    .description('run a script of command lines and print its log')
    .argument('<script>', 'a text file with one command on each line')
    .option('--json', 'print the casters and casts as JSON instead')
    .option('--seed <number>', 'roll the same dice every time', wholeNumber)
    .option('--save <journal>', 'write the campaign to a new journal file')
    .action(async (script: string, options: PlayOptions) => (await import('./play')).play(script, options));

  program
    .command('check')
    .description('validate and replay a journal, and name the first bad line')
    .argument('<journal>', 'a campaign’s journal file, or a dated copy')
    .action(async (journal: string) => (await import('./check')).check(journal));

  program
    .command('inspect')
    .description('print what the importer reads in a file')
    .argument('<file>', 'stat blocks, roll tables or a spell list')
    .option('--json', 'print all of it as JSON')
    .action(async (file: string, options: InspectOptions) =>
      (await import('./inspect')).inspect(file, options),
    );

  program
    .command('export')
    .description('print the session logs of a journal')
    .argument('<journal>', 'a campaign’s journal file')
    .addOption(
      new Option('--format <format>', 'the kind of log')
        .choices(['md', 'html', 'discord', 'csv'])
        .default('md'),
    )
    .option('--session <number>', 'only this session', wholeNumber)
    .option('--fight <number>', 'only this fight of the session, or of the last session', wholeNumber)
    .addOption(entryOption('--from <entry>', 'begin at this entry'))
    .addOption(entryOption('--to <entry>', 'end with this entry'))
    .option('--sheet', 'only the carry-over sheet, as things stood at the end')
    .option('--players', 'leave out all that is hidden from the players')
    .option('--dice', 'show each roll')
    .action(async (journal: string, options: ExportOptions) =>
      (await import('./export')).exportLog(journal, options),
    );
}
