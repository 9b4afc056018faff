import { formatTime } from '../campaign/time';
import { sum } from '../dice/dice';
import type { Work } from '../log/work';
import type { Account } from './account';
import { csvOf } from './csv';
import { discordPieces, partedPieces } from './discord';
import { htmlOf } from './html';
import { markdownOf } from './markdown';
import { outlineOf } from './outline';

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

/** A file, as parts to be joined. */
export interface Written {
  parts: string[];
  /** For Discord, the messages. */
  pieces?: string[];
}

function textsOf(account: Account, { format, dice = false }: Manner): Iterable<string> {
  if (format === 'csv') return csvOf(account);
  const blocks = outlineOf(account, dice);
  return format === 'discord'
    ? discordPieces(blocks)
    : { md: markdownOf, html: htmlOf }[format](account, blocks);
}

/** The characters written between two yields. */
const STEP = 20_000;

/** About how many an entry comes to. It only paces the progress. */
const ENTRY_LENGTH = { md: 62, discord: 62, html: 75, csv: 380 };

export async function* writing(account: Account, manner: Manner): Work<Written> {
  const entries = sum(account.chapters.map(({ passages }) => passages.length));
  const inPieces = manner.format === 'discord';
  const parts: string[] = [];
  const texts: string[] = [];
  let [length, reported] = [0, 0];
  for (const text of textsOf(account, manner)) {
    texts.push(text);
    if ((length += text.length) - reported < STEP) continue;
    if (!inPieces) parts.push(texts.splice(0).join(''));
    yield Math.min(1, (reported = length) / (ENTRY_LENGTH[manner.format] * entries));
  }
  return inPieces ? { parts: partedPieces(texts), pieces: texts } : { parts: [...parts, texts.join('')] };
}

/** A fight goes by its time, since its number would count those that the players never saw. */
function partOf({ scope, chapters, closing }: Account): string | undefined {
  if (scope.kind === 'campaign') return undefined;
  if (scope.kind === 'range') return 'Excerpt';
  const time = formatTime(chapters[0]?.passages[0]?.time ?? closing.time).toLowerCase();
  return `Session ${scope.session}${scope.kind === 'fight' ? ` - Fight on ${time.replace(':', '.')}` : ''}`;
}

export function fileNameOf(account: Account, format: Format): string {
  const { campaign, sheet, players } = account;
  const name = [campaign, partOf(account), sheet && 'Carry-over', players && 'Players']
    .filter(Boolean)
    .join(' - ');
  // Obsidian cannot link to a note with some of these in its name, and Windows refuses the rest.
  return `${name.replace(/[\\/:*?"<>|#^[\]]/g, '_')}.${FORMATS[format].ending}`;
}
