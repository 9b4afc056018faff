import { folded } from '../words/english';

/** A line that cannot be understood. The message tells the GM why. */
export class CommandError extends Error {}

/** What `read` returns, or the reason that it gives for failing. */
export function attempt<Value extends object>(read: () => Value): Value | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof CommandError) return error.message;
    throw error;
  }
}

interface Token {
  text: string;
  /** What keywords are compared with. Empty for quoted text, which is never a keyword. */
  word: string;
  start: number;
  end: number;
}

/** A run of a command line's words, taken from the front. */
export class Words {
  private constructor(
    private readonly line: string,
    private tokens: Token[],
    /** Where in the line the run ends. */
    private readonly limit: number,
  ) {}

  static of(line: string): Words {
    const tokens = [...line.matchAll(/["“]([^"”]*)["”]|,|[^\s,]+/g)].map(
      ({ 0: whole, 1: quoted, index }) => ({
        text: quoted ?? whole,
        word: quoted === undefined ? folded(whole) : '',
        start: index,
        end: index + whole.length,
      }),
    );
    return new Words(line, tokens, line.length);
  }

  get length(): number {
    return this.tokens.length;
  }

  get start(): number {
    return this.tokens[0]?.start ?? this.limit;
  }

  get isQuoted(): boolean {
    return this.length === 1 && this.tokens[0]?.word === '';
  }

  /** The GM may still be typing these words. */
  get isOpen(): boolean {
    return this.limit === this.line.length;
  }

  /** The words as a name: without quotes or extra spaces. */
  get text(): string {
    return this.tokens
      .map(({ text }) => text)
      .join(' ')
      .replaceAll(' ,', ',');
  }

  /** The words exactly as they were typed. */
  get verbatim(): string {
    return this.line.slice(this.start, this.tokens.at(-1)?.end ?? this.start);
  }

  slice(from: number, to = this.length): Words {
    return new Words(this.line, this.tokens.slice(from, to), this.tokens[to]?.start ?? this.limit);
  }

  without(from: number, to: number): Words {
    return new Words(
      this.line,
      this.tokens.toSpliced(from, to - from),
      to < this.length ? this.limit : (this.tokens[from]?.start ?? 0),
    );
  }

  next(count = 1): Words {
    const taken = this.slice(0, count);
    this.tokens = this.tokens.slice(count);
    return taken;
  }

  rest(): Words {
    return this.next(this.length);
  }

  /** Which of the phrases stands at `index`, if any. */
  phraseAt(index: number, phrases: readonly string[]): string | undefined {
    const first = this.tokens[index]?.word;
    if (!first) return undefined;
    return phrases.find(
      (phrase) =>
        phrase.startsWith(first) &&
        phrase.split(' ').every((word, offset) => this.tokens[index + offset]?.word === word),
    );
  }

  /** Takes one of the phrases, if it comes next. */
  take<Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    const phrase = this.phraseAt(0, phrases);
    if (phrase) this.next(phrase.split(' ').length);
    return phrase as Phrase | undefined;
  }

  indexOf(phrases: readonly string[], from = 0): number {
    return this.tokens.findIndex((_, index) => index >= from && this.phraseAt(index, phrases));
  }

  /** Takes everything before the first of the phrases. */
  until(phrases: readonly string[], from = 0): Words {
    const index = this.indexOf(phrases, from);
    return this.next(index < 0 ? this.length : index);
  }

  /** Takes the longest run of words that `read` understands. */
  longest<Value>(read: (text: string) => Value | undefined): Value | undefined {
    for (let count = Math.min(this.length, 12); count > 0; count--) {
      const value = read(this.slice(0, count).text);
      if (value === undefined) continue;
      this.next(count);
      return value;
    }
    return undefined;
  }

  /** The runs between separators. Only the last can be empty. */
  split(...separators: string[]): Words[] {
    const left = this.slice(0);
    const parts = [left.until(separators)];
    while (left.take(...separators)) parts.push(left.until(separators));
    return parts.filter((part, index) => part.length > 0 || index === parts.length - 1);
  }

  /** Takes a whole number, if one comes next. */
  optionalNumber(): number | undefined {
    const text = this.tokens[0]?.word.replace(/[−–]/, '-') ?? '';
    return /^[+-]?\d{1,15}$/.test(text) ? (this.next(), Number(text) || 0) : undefined;
  }

  number(what: string): number {
    return this.optionalNumber() ?? this.fail(what);
  }

  fail(expected: string): never {
    const found = this.length > 0 ? `, not “${this.slice(0, 3).text.slice(0, 40)}”` : '';
    throw new CommandError(`Expected ${expected}${found}.`);
  }

  finish(): void {
    if (this.length > 0) throw new CommandError(`“${this.text.slice(0, 60)}” was not understood.`);
  }
}
