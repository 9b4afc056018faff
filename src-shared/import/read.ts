import type { Campaign } from '../campaign/state';
import { delimitedGrid, delimiterOf } from './files/delimited';
import { filledIn, gridOf, unreadRow, widthOf, type Grid } from './files/grid';
import { isObject } from './files/json';
import { copiedLine, hasPipeTable, isMarkdown, pipeGrids, withoutFrontMatter } from './files/markdown';
import type { Content } from './files/open';
import { recordGrids } from './files/records';
import { asName, Findings, KINDS, Refusal, type Hints, type Line } from './findings';
import { isSpellList, readSpellList } from './spell-lists/list';
import { isStatBlock, readStatBlocks, refuseOtherGames } from './stat-blocks';
import { readRolledGrid, readUnrolledGrid } from './tables/columns';
import { foundryTablesIn, readFoundry } from './tables/foundry';
import { readNumbered } from './tables/numbered';
import { linesOf, squeezed } from './text';

const WANTED = 'no stat block, roll table or spell list';
const BULLET = /^\s*(?:[-*•]|1\.)\s+/;

/** One reading of one file. Without a hint, each kind is tried in turn, the most distinctive first. */
class Reader {
  readonly found = new Findings();
  /** The file's name without its ending, for a table or creature that has none. */
  readonly #stem: string;

  constructor(
    private readonly name: string,
    private readonly campaign: Campaign,
    private readonly hints: Hints,
  ) {
    this.#stem = asName(squeezed(name.replace(/\.\w{1,8}$/, '').replaceAll('_', ' ')));
  }

  #may(kind: Hints['kind']): boolean {
    return (this.hints.kind ?? kind) === kind;
  }

  grids(all: readonly Grid[], loosely = true): void {
    const { found, hints } = this;
    const grids = all.filter(({ rows }) => rows.length > 0);
    const recognised = this.#may('spells') ? grids.filter(isSpellList) : [];
    const lists = hints.kind === 'spells' && recognised.length === 0 ? grids.slice(0, 1) : recognised;
    if (lists.length > 0) readSpellList(found, lists, hints.columns);
    const forced = hints.kind === 'tables';
    const left = grids.filter((grid) => {
      if (lists.includes(grid)) return false;
      const isTable = (): boolean =>
        readRolledGrid(found, grid, this.#stem, forced) ||
        (loosely && readUnrolledGrid(found, grid, this.#stem, forced));
      return !(this.#may('tables') && isTable());
    });
    for (const { rows } of found.isEmpty ? [] : left)
      found.unread.push(
        ...rows
          .slice(0, 1)
          .map((row) =>
            unreadRow(row, `It begins ${rows.length} rows that are no roll table or spell list.`),
          ),
      );
  }

  json(json: unknown): Grid[] {
    const [first] = Array.isArray(json) ? json : [json];
    if (isObject(first) && /spell.?ledger/i.test(String(first['format'])))
      throw new Refusal('It is a campaign’s journal. Restore it from the list of campaigns.');
    const tables = foundryTablesIn(json);
    if (tables.length > 0) return (readFoundry(this.found, tables, this.#stem), []);
    if (isObject(first) && ('prototypeToken' in first || 'token' in first))
      throw new Refusal('It is a Foundry actor, not a roll table. Paste its stat block instead.');
    const grids = recordGrids(json);
    this.grids(grids, Array.isArray(json) || grids.every(({ rows }) => widthOf(rows) === 1));
    return grids;
  }

  text(text: string): Grid[] {
    const { found, hints } = this;
    const isSheet = /\.[ct]sv$/i.test(this.name);
    if (
      !isSheet &&
      hasPipeTable(text) &&
      !isStatBlock(text.replace(/[*_|]/g, ' ')) &&
      hints.kind !== 'creatures'
    ) {
      const { grids, around } = pipeGrids(linesOf(text));
      this.grids(grids);
      found.unread.push(...around);
      return grids;
    }
    const delimiter = delimiterOf(text) ?? (isSheet ? ',' : undefined);
    const grid = delimiter ? this.#gridOf(text, delimiter, isSheet) : undefined;
    const grids = grid ? [grid] : [];
    if (grid && hints.kind !== 'creatures' && (isSheet || hints.kind === 'spells' || isSpellList(grid)))
      this.grids(grids);
    if (
      found.isEmpty &&
      !found.matched &&
      (!isSheet || hints.kind === 'creatures' || widthOf(grid?.rows ?? []) <= 2)
    )
      this.#prose(text, grid, delimiter);
    return grids;
  }

  /** Running text has stray quotation marks, which only a file that claims to be CSV is refused for. */
  #gridOf(text: string, delimiter: string, isSheet: boolean): Grid | undefined {
    try {
      return delimitedGrid(text, delimiter);
    } catch (error) {
      if (isSheet || !(error instanceof Refusal)) throw error;
      return undefined;
    }
  }

  #prose(text: string, grid: Grid | undefined, delimiter?: string): void {
    const { found, hints } = this;
    const marked = /\.(?:md|markdown)$/i.test(this.name) || isMarkdown(text) || hasPipeTable(text);
    const given = withoutFrontMatter(linesOf(text));
    const lines = marked ? given.map((line) => ({ ...line, text: copiedLine(line.text) })) : given;
    const plain = marked ? lines.map((line) => line.text).join('\n') : text;
    if (!hints.kind) refuseOtherGames(plain);
    if (hints.kind === 'creatures' || (!hints.kind && isStatBlock(plain)))
      return readStatBlocks(found, lines, this.#stem || 'Imported caster', this.campaign);

    // Two columns with a tab between them are numbered text, whose rows may be wrapped.
    const isColumned =
      grid &&
      (delimiter === '\t'
        ? widthOf(grid.rows) > 2
        : grid.rows.filter((row) => filledIn(row).length > 1).length > grid.rows.length * 0.7);
    if (isColumned) this.grids([grid], false);
    if (
      !found.isEmpty ||
      (this.#may('tables') && readNumbered(found, lines, this.#stem, hints.kind === 'tables'))
    )
      return;
    if (isColumned && delimiter === '\t') this.grids([grid]);
    if (found.isEmpty) this.#list(lines);
  }

  /** A line for each row. It takes bullets, or the GM's word, to make a table of that. */
  #list(lines: readonly Line[]): void {
    const bulleted = lines.filter(({ text }) => BULLET.test(text));
    const isList =
      bulleted.length >= 3 &&
      bulleted.length >= lines.length - 1 &&
      !BULLET.test(lines[0]?.text ?? '') === bulleted.length < lines.length;
    if (!isList && !this.hints.kind) return;
    const rows = (isList ? bulleted : lines).map(({ number, text }) => ({
      where: `Line ${number}`,
      cells: [text.replace(BULLET, '')],
    }));
    const grid = gridOf(rows, isList && bulleted.length < lines.length ? lines[0]?.text : undefined);
    if (this.hints.kind === 'spells') readSpellList(this.found, [grid], this.hints.columns);
    else readUnrolledGrid(this.found, grid, this.#stem, true, false);
  }
}

function described(content: Content, [grid]: readonly Grid[]): string {
  const isSheet = !('text' in content) || /\.[ct]sv$/i.test(content.name);
  const headings =
    isSheet && grid?.rows[0]
      ? filledIn(grid.rows[0])
          .slice(0, 6)
          .map((cell) => cell.slice(0, 30))
      : [];
  const kind = 'json' in content ? 'JSON' : isSheet ? 'a spreadsheet' : 'text';
  return headings.length > 0 ? `${kind} that begins “${headings.join(', ')}”` : kind;
}

/** Works out what a file is, and reads it. Spells are known by the names that they have in `campaign`. */
export function readContent(content: Content, campaign: Campaign, hints: Hints = {}): Findings {
  const reader = new Reader(content.name, campaign, hints);
  const grids =
    'text' in content
      ? reader.text(content.text)
      : 'json' in content
        ? reader.json(content.json)
        : (reader.grids(content.grids), content.grids);
  const { found } = reader;
  if (
    found.isEmpty &&
    grids.length === 1 &&
    grids[0]?.rows.length === 1 &&
    /\.(?:[ct]sv|xlsx)$/i.test(content.name)
  )
    throw new Refusal('It has one row, and nothing below it.');
  if (!found.isEmpty || (found.matched && !found.matched.columns.name)) return found;
  const first = found.unread.find(({ reason }) => !reason.includes('outside'));
  const wanted = hints.kind ? `nothing that reads as ${KINDS[hints.kind].toLowerCase()}` : WANTED;
  throw new Refusal(
    `It is ${described(content, grids)}, with ${wanted} in it.${first ? ` ${first.where}: ${first.reason}` : ''}`,
  );
}
