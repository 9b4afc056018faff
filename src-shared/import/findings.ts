import type { RollTable } from '../campaign/roll-table';
import { LIMITS } from '../limits';
import type { Spell } from '../spells/spell';
import type { Columns } from './spell-lists/columns';
import type { StatBlock } from './stat-blocks/stat-block';

/** Input that is turned down whole. The message names the cause. */
export class Refusal extends Error {}

export const IMPORT_LIMITS = {
  fileBytes: 20e6,
  unzippedBytes: 50e6,
  /** Stat blocks and numbered text, which are read word by word. */
  proseLength: 2e6,
  files: 100,
  rows: 50_000,
  columns: 500,
  cells: 2e6,
  jsonDepth: 40,
  htmlDepth: 500,
  spells: 10_000,
  creatures: 200,
  blockLength: 50_000,
  blockSpells: 300,
  tables: 500,
} as const;

export function refuseOver(count: number, most: number, what: string): void {
  if (count > most)
    throw new Refusal(
      `It has more than ${most.toLocaleString('en')} ${what}, the most that can be imported.`,
    );
}

export function checkSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.fileBytes)
    throw new Refusal(
      `It is larger than ${IMPORT_LIMITS.fileBytes / 1e6} MB, the most that can be imported.`,
    );
}

export interface Line {
  /** Counts from 1. */
  number: number;
  text: string;
}

export interface Unread {
  /** Such as "Line 12". */
  where: string;
  text: string;
  reason: string;
}

export const unreadLine = ({ number, text }: Line, reason: string): Unread => ({
  where: `Line ${number}`,
  text: text.slice(0, 300),
  reason,
});

export interface FoundTable extends RollTable {
  /** What Foundry knows it by. */
  id?: string;
  /** Foundry's ids of the tables that its rows link to, by the name that the row gives. */
  links?: Map<string, string>;
}

/** What was read from one file or paste. Each reader adds to it. */
export class Findings {
  creatures: StatBlock[] = [];
  tables: FoundTable[] = [];
  spells: Spell[] = [];
  /** What should have been read, and was not. */
  unread: Unread[] = [];
  /** The lines of a stat block that have nothing to do with magic. */
  unused: string[] = [];
  /** What was read in a way that the GM should check. */
  notes: string[] = [];
  /** A spell list's headings, and the fields that they were matched to. */
  matched?: { headings: string[]; columns: Columns };

  get isEmpty(): boolean {
    return this.creatures.length + this.tables.length + this.spells.length === 0;
  }
}

export const KINDS = { creatures: 'Stat blocks', tables: 'Roll tables', spells: 'A spell list' } as const;

/** What the GM has said by hand. The rest is worked out. */
export interface Hints {
  kind?: keyof typeof KINDS;
  columns?: Columns;
}

export const asName = (text: string): string => text.slice(0, LIMITS.nameLength).trim();
