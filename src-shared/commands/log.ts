import { PLACES, THEMES, type Command, type CorrectionOrder } from './command';
import { choicesOf } from './match';
import type { Words } from './words';

function correction(line: Words, opOf: (words: Words) => CorrectionOrder['op']): CorrectionOrder {
  const words = line.until(['because']);
  const reason = line.take('because') ? line.rest().verbatim : '';
  const entry = words.take('last') ?? words.number('an entry’s number, or “last”');
  const op = opOf(words);
  if (op === 'void' || op === 'unvoid') words.finish();
  return { kind: 'correct', op, entry, rest: words.rest().verbatim, reason };
}

/** The commands that work on the log or the screen, and are no entries themselves. */
export const logCommands: Command[] = [
  {
    verbs: ['undo'],
    group: 'Mistakes',
    about: 'Take back the last action.',
    examples: ['undo'],
    parse: () => ({ kind: 'undo' }),
  },
  {
    verbs: ['redo'],
    group: 'Mistakes',
    about: 'Put it back, with the same dice.',
    examples: ['redo'],
    parse: () => ({ kind: 'redo' }),
  },
  {
    verbs: ['resume'],
    group: 'Casting',
    about: 'Take up the action that was parked last.',
    examples: ['resume'],
    parse: () => ({ kind: 'resume' }),
  },
  {
    verbs: ['correct'],
    group: 'Mistakes',
    about: 'Change an entry’s dice, or with “to” what was declared. “-” leaves a roll as it is.',
    examples: [
      'correct last damage 20',
      'correct 12 saves -, 15 because misread',
      'correct 12 to Ilse casts haste',
    ],
    parse: (words) => correction(words, (rest) => (rest.take('to') ? 'redeclare' : 'dice')),
  },
  {
    verbs: ['void'],
    group: 'Mistakes',
    about: 'Strike an entry out.',
    examples: ['void 12 because Ilse was not there'],
    parse: (words) => correction(words, () => 'void'),
  },
  {
    verbs: ['unvoid'],
    group: 'Mistakes',
    about: 'Bring a voided entry back.',
    examples: ['unvoid 12'],
    parse: (words) => correction(words, () => 'unvoid'),
  },
  {
    verbs: ['insert before', 'insert'],
    group: 'Mistakes',
    about: 'Add an entry that was forgotten.',
    examples: ['insert before 12 Ilse casts shield'],
    parse: (words) => correction(words, () => 'insert'),
  },
  {
    verbs: ['theme'],
    group: 'Campaign',
    about: 'Choose dark, light or the system’s colours, for this computer.',
    examples: ['theme light'],
    parse: (words, context) => ({
      kind: 'theme',
      theme: context.pick(words.rest(), choicesOf(THEMES), 'theme'),
    }),
  },
  {
    verbs: ['show'],
    group: 'Campaign',
    about:
      'Go to the table, history, spells, rules, tables, pictures, roster, export, files, help or campaigns, or open the screen for the “players”. “show” can be left out.',
    examples: ['show history', 'export', '?'],
    parse: (words, context) => ({
      kind: 'show',
      place: context.pick(words.rest(), choicesOf(PLACES), 'page'),
    }),
  },
];
