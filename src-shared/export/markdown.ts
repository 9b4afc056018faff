import type { Account } from './account';
import type { Block } from './blocks';
import { flattened, isListed, lineOf, oneLine } from './markup';

const SPECIAL = /[\\`*_[\]<>#|~=%$^&]|:(?=:)/g;

/** Keeps the GM's text as text, in CommonMark and in Obsidian, which also reads `==`, `%%`, `$`, `^`, `#` and `::`. */
const escaped = (text: string): string => oneLine(text).replace(SPECIAL, '\\$&');

export function frontMatter({ campaign, rules, only, closing, players, sheet }: Account): string {
  const fields = {
    campaign,
    rules,
    ...((only ?? sheet) && {
      session: closing.session.number,
      title: (only ?? closing.session).title || undefined,
    }),
    audience: players ? 'players' : 'GM',
    tags: [sheet ? 'carry-over' : 'session-log'],
  };
  // JSON is YAML too.
  const rows = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}: ${JSON.stringify(value)}`],
  );
  return ['---', ...rows, '---\n'].join('\n');
}

export function* markdownOf(blocks: Iterable<Block>): Generator<string> {
  let previous: Block | undefined;
  for (const block of flattened(blocks)) {
    const quoting = block.kind === 'note' && previous?.kind === 'note';
    const gap = quoting ? '>\n' : isListed(block) && isListed(previous) ? '' : '\n';
    const line =
      block.kind === 'heading' ? `${'#'.repeat(block.level)} ${escaped(block.text)}` : lineOf(block, escaped);
    yield `${gap}${line}\n`;
    previous = block;
  }
}
