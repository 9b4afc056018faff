import { formatTime } from '../campaign/time';
import type { History } from '../log/history';
import type { Work } from '../log/work';
import { accountOf, type Account, type Brief } from './account';
import { csvOf, csvOpening } from './csv';
import { discordOf, partedPieces, PIECE } from './discord';
import { htmlOf, pageOf } from './html';
import { frontMatter, markdownOf } from './markdown';
import { closingOf, outlineOf } from './outline';

export const FORMATS = {
  md: { name: 'Markdown', ending: 'md', type: 'text/markdown' },
  discord: { name: 'Discord', ending: 'txt', type: 'text/plain' },
  html: { name: 'HTML', ending: 'html', type: 'text/html' },
  csv: { name: 'CSV', ending: 'csv', type: 'text/csv' },
} as const;
export type Format = keyof typeof FORMATS;

/** How an account is set. A spreadsheet always has the dice. */
export interface Manner {
  format: Format;
  dice?: boolean;
}

export interface Exported {
  format: Format;
  fileName: string;
  /** The file, as parts to be joined. */
  parts: string[];
  /** For Discord, the messages. */
  pieces?: string[];
}

const SETTERS = { md: markdownOf, discord: discordOf, html: htmlOf };

/** The characters that are written between two yields. */
const PART = 20_000;

/** Joins texts into parts of at most `longest` characters, and cuts none. */
class Parts {
  readonly #whole: string[] = [];
  readonly #texts: string[] = [];
  #length = 0;

  constructor(private readonly longest: number) {}

  /** Returns whether it began a part. */
  add(text: string): boolean {
    const isFull = this.#length > 0 && this.#length + text.length > this.longest;
    if (isFull) this.#whole.push(this.#texts.splice(0).join(''));
    this.#length = (isFull ? 0 : this.#length) + text.length;
    this.#texts.push(text);
    return isFull;
  }

  all(): string[] {
    return [...this.#whole, this.#texts.join('')];
  }
}

function framed(account: Account, format: Format, body: string[]): Pick<Exported, 'parts' | 'pieces'> {
  if (format === 'html') return { parts: pageOf(account, body) };
  if (format !== 'discord')
    return { parts: [(format === 'md' ? frontMatter : csvOpening)(account), ...body] };
  const pieces = body.map((piece) => piece.trimEnd());
  return { parts: partedPieces(pieces), pieces };
}

/** Writes each chapter as soon as it has been read. `history` is the one as corrected. */
export async function* exportOf(
  history: History,
  brief: Brief,
  { format, dice = false }: Manner,
): Work<Exported> {
  const body = new Parts(format === 'discord' ? PIECE : PART);
  const reading = accountOf(history, brief);
  let share = 0;
  let step = await reading.next();
  for (; !step.done; step = await reading.next()) {
    const { value } = step;
    if (typeof value === 'number') yield (share = value);
    else {
      const texts = format === 'csv' ? csvOf(value) : SETTERS[format](outlineOf(value, brief.scope, dice));
      for (const text of texts) if (body.add(text)) yield share;
    }
  }
  const account = step.value;
  if (format !== 'csv') for (const text of SETTERS[format](closingOf(account))) body.add(text);
  return { format, fileName: fileNameOf(account, format), ...framed(account, format, body.all()) };
}

/** A fight goes by its time, since its number would count those that the players never saw. */
function partOf({ scope, begins }: Account): string | undefined {
  if (scope.kind === 'campaign') return undefined;
  if (scope.kind === 'range') return 'Excerpt';
  const time = formatTime(begins).toLowerCase();
  return `Session ${scope.session}${scope.kind === 'fight' ? ` - Fight on ${time.replace(':', '.')}` : ''}`;
}

function fileNameOf(account: Account, format: Format): string {
  const { campaign, sheet, players } = account;
  const name = [campaign, partOf(account), sheet && 'Carry-over', players && 'Players']
    .filter(Boolean)
    .join(' - ');
  // Obsidian cannot link to a note with some of these in its name, and Windows refuses the rest.
  return `${name.replace(/[\\/:*?"<>|#^[\]]/g, '_')}.${FORMATS[format].ending}`;
}
