import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededDice } from '@shared/dice/seeded';
import provideBrowser from '../browser/support/provide-browser';
import { Shell } from './browser/shell';
import { Generator } from './campaign/generator';
import { readOptions } from './options';
import { Report } from './report';
import { exportJournal, play } from './steps/command-line';
import { correct, correctFar } from './steps/correcting';
import { floor } from './steps/floor';
import { fork, index, scrub, search } from './steps/history';
import { importers, importSpells } from './steps/importing';
import { check, journalLag, saveFile } from './steps/keeping';
import { open, restore } from './steps/opening';
import { exportLog, roster } from './steps/pages';
import { pictures, playersScreen } from './steps/showing';
import { cast, heapGrowth, party, rest, settle, turn, undoHeld, wait } from './steps/playing';

/** Each step under the names that choose it; one with none always runs. Those that add to the campaign come last. */
const STEPS = [
  [open, 'open', 'launch'],
  [check, 'check'],
  [saveFile, 'save-file'],
  [correct, 'correct'],
  [correctFar, 'correct-far'],
  [scrub, 'scrub'],
  [search, 'search'],
  [roster, 'roster'],
  [exportLog, 'export'],
  [exportJournal, 'export'],
  [pictures, 'pictures'],
  [importers, 'importers'],

  [settle],
  [cast, 'cast', 'undo', 'redo'],
  [undoHeld, 'undo'],
  [party, 'party'],
  [journalLag, 'journal-lag'],
  [turn, 'turn'],
  [rest, 'rest'],
  [wait, 'wait'],
  [importSpells, 'import', 'suggest'],
  [playersScreen, 'players'],
  [heapGrowth, 'heap-growth'],
  [fork, 'fork'],
  [floor, 'floor'],
  [play, 'play'],
];
const NAMES = [...new Set(['restore', ...STEPS.flatMap(([, ...names]) => names)])];

async function measure(steps, scene) {
  const { shell } = scene;
  try {
    await restore(scene);
    await index(scene);
    for (const step of steps) await step(scene);
  } finally {
    await shell.stop();
  }
  if (shell.faults.length > 0) throw new AggregateError(shell.faults, 'The page reported errors.');
}

export async function bench(argv) {
  const { sizes, isChosen, seed, json } = readOptions(argv, NAMES);
  provideBrowser();
  console.error(`Seed ${seed}`);

  const report = new Report();
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'spell-ledger-bench-')));
  try {
    const generator = await Generator.open(folder, seed);
    for (const entries of sizes) {
      console.error(`Playing up to ${entries.toLocaleString('en')} entries…`);
      const steps = STEPS.filter(
        ([, ...names]) => names.length === 0 || names.some((name) => isChosen(name, entries)),
      );
      await measure(
        steps.map(([step]) => step),
        {
          campaign: await generator.playUpTo(entries),
          shell: new Shell(join(folder, String(entries)), entries),
          die: seededDice(seed),
          record: (name, figures) => report.add({ name, entries, ...figures }),
        },
      );
    }
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }
  console.log(report.table());
  if (json) console.log(report.json());
}
