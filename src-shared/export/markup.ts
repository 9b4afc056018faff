import type { Block, Heading, Run, Text } from './blocks';
import { pilesText, type CarryOver } from './carry-over';

const plain = (kind: Text['kind'], text: string): Text => ({ kind, runs: [{ text }] });

function* listed({ casters, pending }: CarryOver, level: Heading['level']): Generator<Heading | Text> {
  for (const { name, hidden, books, facts } of casters) {
    yield { kind: 'item', runs: [{ text: name, style: 'name' }, { text: hidden ? ' (hidden)' : '' }] };
    for (const book of books)
      yield plain('subitem', `${[book.standing, pilesText(book)].filter(Boolean).join('. ')}.`);
    for (const fact of facts) yield plain('subitem', fact);
  }
  if (pending.length > 0) yield { kind: 'heading', level, text: 'Still pending' };
  for (const each of pending) yield plain('item', each);
}

/** For the formats that have only headings, lists and quotes, in which the sheet is a list. */
export function* flattened(blocks: Iterable<Block>): Generator<Heading | Text> {
  for (const block of blocks) {
    if (block.kind === 'sheet') yield* listed(block.sheet, block.level);
    else yield block;
  }
}

const MARKS = { name: '**', die: '', aside: '*', remark: '*', struck: '~~' };
const OPENINGS = { paragraph: '', item: '- ', subitem: '  - ', note: '> ' };

export const oneLine = (text: string): string => text.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ');

function marked({ text, style }: Run, escaped: (text: string) => string): string {
  const mark = style ? MARKS[style] : '';
  // A mark that touches a space is no mark.
  return mark ? text.trim() && mark + escaped(text.trim()) + mark : escaped(text);
}

/** One line in the marks that Markdown and Discord share. Its text cannot open a list or a rule of its own. */
export function lineOf({ kind, runs, hour }: Text, escaped: (text: string) => string): string {
  let text = hour ? `${hour} · ` : '';
  for (const run of runs) text += marked(run, escaped);
  return OPENINGS[kind] + text.trimStart().replace(/^(\d+)([.)])|^([-+])/, '$1\\$2$3');
}

export const isListed = (block?: Block): boolean => block?.kind === 'item' || block?.kind === 'subitem';
