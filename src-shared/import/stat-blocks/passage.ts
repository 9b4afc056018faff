import type { Line } from '../findings';
import { masked } from '../text';

/**
 * A stat block as one run of text, so that it reads the same wherever its lines were broken.
 * It keeps track of which lines have been used.
 */
export class Passage {
  readonly text: string;
  /** The same text, with what is in brackets blanked out. */
  readonly outer: string;
  readonly #starts: number[] = [];
  readonly #used = new Set<Line>();

  constructor(readonly lines: readonly Line[]) {
    this.text = lines.map(({ text }) => text).join('\n');
    this.outer = masked(this.text);
    lines.reduce((start, { text }) => (this.#starts.push(start), start + text.length + 1), 0);
  }

  #indexAt(offset: number): number {
    return this.#starts.findLastIndex((start) => start <= offset);
  }

  /** Part of the text, under the number of the line that it begins on. */
  quote(offset: number, text: string): Line {
    return {
      number: this.lines[this.#indexAt(offset)]?.number ?? 0,
      text: text.replace(/\s+/g, ' ').trim().slice(0, 300),
    };
  }

  use(from: number, to: number): void {
    for (const line of this.lines.slice(this.#indexAt(from), this.#indexAt(to - 1) + 1)) this.#used.add(line);
  }

  find(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.text);
    if (match) this.use(match.index, match.index + match[0].length);
    return match;
  }

  get unused(): Line[] {
    return this.lines.filter((line) => !this.#used.has(line));
  }
}
