import type { Block, Heading, Run, Text } from './blocks';
import { flattened, lineOf, oneLine } from './markup';

/** The longest message that Discord takes. */
export const PIECE = 2000;

/** Escaping can double a text, and the headings above it share its piece. */
const LONGEST_TEXT = 700;

const SPECIAL = /[\\`*_[\]<>#|~]|:(?=\/\/|[\w+-]+:)/g;

/** A backslash does not stop `@everyone` from calling everyone; a zero-width space does. */
const escaped = (text: string): string => oneLine(text).replace(SPECIAL, '\\$&').replaceAll('@', '@\u200b');

/** At the last sentence or word that fits, and never inside a character. */
function cutAt(text: string, room: number): number {
  const start = text.slice(0, room);
  const sentence = start.lastIndexOf('. ') + 2;
  if (sentence > room / 2) return sentence;
  return start.lastIndexOf(' ') + 1 || (/[\ud800-\udbff]$/.test(start) ? room - 1 : room);
}

/** A long text as several short ones, each with its own marks, so that a piece can end after any of them. */
function* shortened(block: Text): Generator<Text> {
  let runs: Run[] = [];
  let room = LONGEST_TEXT;
  let { hour } = block;
  for (const run of block.runs) {
    let { text } = run;
    while (text.length > room) {
      const cut = run.style === 'name' && runs.length > 0 ? 0 : cutAt(text, Math.max(0, room));
      yield { ...block, hour, runs: [...runs, { ...run, text: text.slice(0, cut) }] };
      [text, runs, room, hour] = [text.slice(cut), [], LONGEST_TEXT, undefined];
    }
    runs.push({ ...run, text });
    room -= text.length + (run.style ? 2 : 0);
  }
  yield { ...block, hour, runs };
}

/** Discord has three sizes of heading. */
const headingLine = ({ level, text }: Heading): string =>
  level < 4 ? `${'#'.repeat(level)} ${escaped(text)}` : `__**${escaped(text)}**__`;

/** Lines that should share a piece: a heading and what follows it, and a caster and her numbers. */
function* groupsOf(blocks: Iterable<Block>): Generator<string[]> {
  let group: string[] = [];
  let headings = '';
  for (const block of flattened(blocks)) {
    if (block.kind === 'heading') {
      headings += `${headingLine(block)}\n`;
      continue;
    }
    if (block.kind !== 'subitem') {
      yield group;
      group = [];
    }
    const whole = lineOf(block, escaped);
    const fits = headings.length + whole.length < PIECE;
    for (const line of fits ? [whole] : [...shortened(block)].map((part) => lineOf(part, escaped))) {
      group.push(`${headings}${line}\n`);
      headings = '';
    }
  }
  yield group;
}

/** Texts that a piece can end after. */
export function* discordOf(blocks: Iterable<Block>): Generator<string> {
  for (const group of groupsOf(blocks)) {
    const together = group.join('');
    yield* together.length <= PIECE ? [together] : group;
  }
}

/** The pieces as one text, for a file or a terminal. */
export const partedPieces = (pieces: readonly string[]): string[] =>
  pieces.map(
    (piece, index) =>
      `${index > 0 ? `\n----- piece ${index + 1} of ${pieces.length} -----\n\n` : ''}${piece}\n`,
  );
