import { isSpent, type Book } from '../campaign/book';
import type { Campaign, Creature, Effect } from '../campaign/state';
import type { Rulebook } from '../rules/rulebook';
import { folded, oneOf } from '../words/english';
import { bestOf, matching, mistyped, nearestName, type Choice } from './match';
import { CommandError, type Words } from './words';

/** Names that can replace the line from `start` onwards. */
export interface Completion {
  start: number;
  options: string[];
}

const MOST_OPTIONS = 7;

/** Turns names on a command line into the things they mean, and notes what the last one could be completed to. */
export class Context {
  completion?: Completion;
  /** How each mistyped name was read. */
  readonly slips: string[] = [];

  constructor(
    readonly state: Campaign,
    readonly rules: Rulebook,
    /** Mistyped names are read as what they are nearest to. That is only safe where a preview shows it. */
    readonly forgiving = false,
  ) {}

  /** Nothing when no choice matches. It never guesses between equal matches. */
  find<Value>(
    words: Words,
    choices: readonly Choice<Value>[],
    matches = matching(words.text, choices),
  ): Value | undefined {
    if (words.isOpen && matches.length > 0) {
      const options = [...new Set(matches.slice(0, MOST_OPTIONS).map(({ name }) => name))];
      this.completion = { start: words.start, options };
    }
    if (words.length === 0) return undefined;
    const best = bestOf(matches);
    if (best.length <= 1) return best[0]?.value;
    const names = best.slice(0, 4).map(({ name }) => name);
    throw new CommandError(
      `“${words.text}” could be ${oneOf(best.length > 4 ? [...names, 'others'] : names)}.`,
    );
  }

  pick<Value>(words: Words, choices: readonly Choice<Value>[], noun: string, advice = ''): Value {
    const found = this.find(words, choices);
    if (found !== undefined) return found;
    if (words.length === 0) throw new CommandError(`Which ${noun}?`);
    const near = this.forgiving && !words.isQuoted ? mistyped(words.text, choices) : [];
    const meant = this.find(words, choices, near);
    if (meant !== undefined) return (this.slips.push(`“${words.text}” is read as ${near[0]?.name}`), meant);
    const nearest = nearestName(
      words.text,
      choices.map(({ name }) => name),
    );
    const hint = [nearest && `Did you mean ${nearest}?`, advice].filter(Boolean).join(' ');
    throw new CommandError(`No ${noun} is called “${words.text.slice(0, 80)}”. ${hint}`.trim());
  }

  /** Offers the options that the line's last word begins, after any names that it could complete. */
  offer(words: Words, options: readonly string[]): void {
    const last = words.slice(Math.max(1, words.length - 1));
    const begun = folded(last.text);
    const fitting =
      last.isOpen && begun.length > 1
        ? options.filter((option) => option.startsWith(begun) && option !== begun)
        : [];
    if (fitting.length > 0 && (!this.completion || this.completion.start === last.start))
      this.completion = {
        start: last.start,
        options: [...new Set([...(this.completion?.options ?? []), ...fitting])].slice(0, MOST_OPTIONS),
      };
  }

  get casters(): Choice<Creature>[] {
    return Object.values(this.state.creatures).map((value) => ({
      name: value.name,
      value,
      rank: value.shelved ? 1 : 0,
    }));
  }

  caster(words: Words): Creature {
    return this.pick(words, this.casters, 'caster');
  }

  /** Takes a caster's name, or as much of one as is there, from the front of `words`. */
  leadingCaster(words: Words): Creature {
    const { casters } = this;
    let count = 1;
    while (count < words.length && matching(words.slice(0, count + 1).text, casters).length > 0) count++;
    return this.caster(words.next(count));
  }

  /** The names in "Ilse, Odo and Tam". A name with "and" in it stays whole. */
  names(words: Words): Words[] {
    return words
      .split(',')
      .flatMap((part) => (matching(part.text, this.casters).length > 0 ? [part] : part.split('and')));
  }

  /** The class, item or ability named; or else the only one that `suits`, her classes coming first. */
  book(caster: Creature, named: Words | undefined, suits: (book: Book) => boolean = () => true): Book {
    const { name, books, sources } = caster;
    // Of two items of the same name, the older is used up first.
    const byAge = [...sources].sort((a, b) => Number(isSpent(a)) - Number(isSpent(b)));
    const items = byAge.filter(
      (source, index) => byAge.findIndex((other) => other.class === source.class) === index,
    );
    if (named)
      return this.pick(
        named,
        [...books, ...items].map((value) => ({ name: value.class, value })),
        `class or item of ${name}’s`,
      );
    const [only, ...others] =
      [books.filter(suits), items.filter(suits), books].find((found) => found.length > 0) ?? [];
    if (!only) throw new CommandError(`${name} has no class or item for that.`);
    if (others.length === 0) return only;
    const ways = [only, ...others].map((book) => `“${book.source ? 'from' : 'as'} ${book.class}”`);
    throw new CommandError(`${name} can do that in several ways. Add ${oneOf(ways)}.`);
  }

  /** Her running spells, the oldest first. One cast twice is told apart by its targets. */
  effects(caster: Creature): Choice<Effect>[] {
    const running = this.state.effects.filter((effect) => effect.caster === caster.id);
    const named = running.map((value) => {
      const twice = running.some((other) => other !== value && other.name === value.name);
      return {
        name:
          twice && value.targets.length > 0
            ? `${value.name} on ${value.targets.map(({ name }) => name).join(', ')}`
            : value.name,
        value,
      };
    });
    return named.filter((choice, index) => named.findIndex(({ name }) => name === choice.name) === index);
  }
}
