import MarkdownIt from 'markdown-it';
import { unreadLine, type Line, type Unread } from '../findings';
import { USUAL_DICE } from '../tables/table';
import { gridOf, type Grid, type GridRow } from './grid';

const markdown = new MarkdownIt();

const HEADING = /^\s{0,3}#{1,6}\s+/;
const RULE = /^[\s|:+=-]+$/;

export const isMarkdown = (text: string): boolean => /^#{1,6} \S|\*\*\w[^*\n]{0,200}\*\*/m.test(text);

/** A line without its emphasis, links and heading marks. */
function plainOf(line: string): string {
  const text = line
    .replace(HEADING, '')
    .replace(/<br ?\/?>/gi, ' ')
    .replace(/<\/?su[pb]>/gi, '')
    .replace(/\[\[(?:[^[\]|]{0,200}\|)?([^[\]|]{1,200})\]\]/g, '$1')
    .replace(/`dice: ?([^`]{1,40})`/g, '$1');
  if (!/[*_`[\\&~]/.test(text)) return text;
  const indent = /^\t*/.exec(text)?.[0] ?? '';
  const tokens = markdown.parseInline(text, {})[0]?.children ?? [];
  return (
    indent +
    tokens
      .map(({ type, content }) => (type === 'image' ? '' : content))
      .join('')
      .trimStart()
  );
}

export function withoutFrontMatter(lines: readonly Line[]): Line[] {
  const isFence = ({ text }: Line): boolean => text.trim() === '---';
  const fenced = lines[0] && isFence(lines[0]) && /^[\w-]+:/.test(lines[1]?.text ?? '');
  return lines.slice(fenced ? lines.findIndex((line, index) => index > 0 && isFence(line)) + 1 : 0);
}

export const hasPipeTable = (text: string): boolean =>
  /^ {0,8}\|? ?:?-+:? ?\|[ |:-]*$|^ {0,8}\|[^|\n]*\|.*\n {0,8}\|/m.test(text);

const cellsOf = (text: string): string[] =>
  text
    .trim()
    .replace(/^\|/, '')
    .split(/(?<!\\)\|/)
    .map((cell) => plainOf(cell.trim().replaceAll('\\|', '|')));

/** A row of a pipe table with tabs between its cells, as a browser would copy it. Any other line without its marks. */
export const copiedLine = (text: string): string =>
  text.startsWith('|') ? (RULE.test(text) ? '' : cellsOf(text).join('\t').trimEnd()) : plainOf(text);

/** A heading such as "Table (d100)" says less than the one above it. */
const SAYS_NOTHING = /^(?:the )?(?:roll )?(?:table|results?|effects?)?\W*(?:\d*d[\d%]+)?\W*$/i;

const NUMBERED = /^\d{1,3}[.)] +/;

/** The numbered list that begins at `start`, if it has an item for each face of a die. Markdown counts the items itself. */
function listAt(lines: readonly Line[], start: number): GridRow[] {
  const rows: GridRow[] = [];
  for (let line; (line = lines[start + rows.length]) && NUMBERED.test(line.text);)
    rows.push({
      where: `Line ${line.number}`,
      cells: [`${rows.length + 1}`, plainOf(line.text.replace(NUMBERED, ''))],
    });
  return USUAL_DICE.includes(rows.length) ? rows : [];
}

/** Each pipe table or numbered list under its heading, and the text around them. The rows are split here so that no surplus cell is lost. */
export function pipeGrids(lines: readonly Line[]): { grids: Grid[]; around: Unread[] } {
  const tables: { title?: string; rows: GridRow[] }[] = [];
  const around: Unread[] = [];
  let title: string | undefined;
  let open: GridRow[] | undefined;
  const body = withoutFrontMatter(lines);
  let listed = 0;
  for (const [index, line] of body.entries()) {
    const { number, text } = line;
    const list = HEADING.test(body[index - 1]?.text ?? '') ? listAt(body, index) : [];
    if (list.length > 0) {
      tables.push({ title, rows: list });
      listed = index + list.length;
    }
    if (index < listed || RULE.test(text)) continue;
    if (text.includes('|') && !HEADING.test(text)) {
      const next = body[index + 1]?.text ?? '';
      const isHeader = RULE.test(next) && /\|.*-|-.*\|/.test(next) && body[index - 1]?.number !== number - 1;
      if (!open || isHeader) tables.push({ title, rows: (open = []) });
      open.push({ where: `Line ${number}`, cells: cellsOf(text) });
      continue;
    }
    open = undefined;
    const plain = plainOf(text).trim();
    const isTitle =
      HEADING.test(text) ||
      /^\*\*[^*]+\*\*\s*$/.test(text) ||
      (index === 0 && plain.length < 60 && !plain.endsWith('.'));
    if (isTitle) title = SAYS_NOTHING.test(plain) ? title : plain.replace(/^[^\p{L}\p{N}]+/u, '');
    else if (plain && !/^\^[\w-]+$/.test(plain))
      around.push(unreadLine({ number, text: plain }, 'It is outside the table.'));
  }
  return { grids: tables.map((table) => gridOf(table.rows, table.title)), around };
}
