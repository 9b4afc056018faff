import type { CarryOver } from './carry-over';

/** A stretch of text in one style. An `aside` is the bookkeeping, and a `remark` is on a correction or a ruling. */
export interface Run {
  text: string;
  style?: 'name' | 'die' | 'aside' | 'remark' | 'struck';
}

export interface Heading {
  kind: 'heading';
  level: 1 | 2 | 3 | 4;
  text: string;
}

export interface Text {
  kind: 'paragraph' | 'item' | 'subitem' | 'note';
  runs: Run[];
  /** Set where the clock has moved on. */
  hour?: string;
  /** A surge or a mishap is in it. */
  marvel?: boolean;
}

/** What Markdown, Discord and HTML each set in their own way. All of its text is plain, and still to be escaped. */
export type Block = Heading | Text | { kind: 'sheet'; sheet: CarryOver; level: 2 | 3 };
