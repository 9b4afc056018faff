import type { Account } from './account';
import type { Block, Run, Text } from './blocks';
import type { CarriedBook, CarriedCaster, CarryOver } from './carry-over';
import { titleOf } from './outline';
import { PAGE_STYLE } from './page-style';

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const TAGS = { name: 'b', die: 'kbd', aside: 'small', remark: 'em', struck: 's' };

const tagged = ({ text, style }: Run): string =>
  style ? `<${TAGS[style]}>${escaped(text)}</${TAGS[style]}>` : escaped(text);

function textOf({ kind, runs, hour, marvel }: Text): string {
  const text = runs.map(tagged).join('');
  if (kind === 'paragraph' || kind === 'note') return `<p>${text}</p>`;
  return `<li${marvel ? ' class="marvel"' : ''}>${hour ? `<time>${hour}</time> ` : ''}${text}</li>`;
}

/** The number beside the tokens says the rest. */
const MOST_TOKENS = 20;

const tokens = (kind: string, count: number): string =>
  `<i class="${kind}"></i>`.repeat(Math.max(0, Math.min(count, MOST_TOKENS)));

function bookOf({ standing, piles }: CarriedBook): string {
  const rows = piles.map(
    ({ label, token, count, gone }) =>
      `<div><dt>${escaped(label)}</dt><dd><b>${count}</b> ${token === 'percent' ? '' : tokens(token, count) + tokens('spent', gone)}</dd></div>`,
  );
  return `<p><small>${escaped(standing)}</small></p>${rows.length > 0 ? `<dl>${rows.join('')}</dl>` : ''}`;
}

const listOf = (items: readonly string[]): string =>
  items.length > 0 ? `<ul>${items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ul>` : '';

/** Roughly the lines that the cards take, by which a crowded sheet is set smaller to stay on one page. */
const linesOf = (casters: readonly CarriedCaster[]): number =>
  casters.reduce(
    (lines, { books, facts }) =>
      lines +
      3 +
      books.flatMap(({ piles }) => [0, ...piles]).length +
      facts.join().length / 45 +
      facts.length / 2,
    0,
  );

function sheetOf({ casters, pending }: CarryOver, level: number): string {
  const card = (title: string, body: string): string =>
    `<section><h${level}>${title}</h${level}>${body}</section>\n`;
  const cards = casters.map(({ name, hidden, books, facts }) =>
    card(
      escaped(name) + (hidden ? ' <small>hidden</small>' : ''),
      books.map(bookOf).join('') + listOf(facts),
    ),
  );
  if (pending.length > 0) cards.push(card('Still pending', listOf(pending)));
  const lines = linesOf(casters) + 2 * pending.length;
  return `<div class="sheet${lines > 165 ? ' packed' : lines > 85 ? ' close' : ''}">\n${cards.join('')}</div>`;
}

const WRAPPERS: Partial<Record<Block['kind'], string>> = { item: 'ul', note: 'blockquote' };

export function* htmlOf(blocks: Iterable<Block>): Generator<string> {
  let open: string | undefined;
  for (const block of blocks) {
    const wrapper = WRAPPERS[block.kind];
    const change = wrapper === open ? '' : (open ? `</${open}>\n` : '') + (wrapper ? `<${wrapper}>\n` : '');
    open = wrapper;
    if (block.kind === 'heading')
      yield `${change}<h${block.level}>${escaped(block.text)}</h${block.level}>\n`;
    else yield `${change}${block.kind === 'sheet' ? sheetOf(block.sheet, block.level) : textOf(block)}\n`;
  }
  if (open) yield `</${open}>\n`;
}

/** One file, with no script and nothing to fetch. */
export function pageOf(account: Account, body: readonly string[]): string[] {
  const { campaign, rules, players } = account;
  const title = [...new Set([titleOf(account), campaign])].join(' · ');
  const banner = [campaign, rules, players ? 'For the players' : 'For the GM'].map(escaped).join(' · ');
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
<main>
`;
  const article = [`<article class="log">\n<header>${banner}</header>\n`, ...body, '</article>\n'];
  return [head, ...article, '</main>\n</body>\n</html>\n'];
}

/** The log in a page, as an element for `PAGE_STYLE` to set. */
export const articleIn = (page: readonly string[]): string[] => page.slice(1, -1);
