import { distance } from 'fastest-levenshtein';
import QuickLRU from 'quick-lru';
import { folded } from '../words/english';

interface Split {
  words: string[];
  /** The words run together. */
  run: string;
}

const splits = new QuickLRU<string, Split>({ maxSize: 10_000 });

const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const INVENTORS = /^(bigby|drawmij|evard|leomund|melf|mordenkainen|nystul|otiluke|otto|rary|tasha|tenser)s /;

/** The open rules leave out a spell's inventor, and number their summonings in Roman. */
const asInCatalogue = (name: string): string =>
  name
    .replace(INVENTORS, '')
    .replace(/^(sum.* )([1-9])$/, (_, start: string, digit: string) => start + NUMERALS[Number(digit) - 1]);

function split(name: string): Split {
  let known = splits.get(name);
  if (!known) {
    const words = asInCatalogue(folded(name))
      .split(/[\s,/-]+/)
      .filter(Boolean);
    splits.set(name, (known = { words, run: words.join('') }));
  }
  return known;
}

const byRun = new WeakMap<readonly Choice<unknown>[], Map<string, unknown>>();

export function exactly<Value>(text: string, choices: readonly Choice<Value>[]): Value | undefined {
  const index =
    byRun.get(choices) ?? new Map(choices.toReversed().map(({ name, value }) => [split(name).run, value]));
  byRun.set(choices, index);
  return index.get(split(text).run) as Value | undefined;
}

/** 0 for the whole name, 1 for its beginning, 2 for the beginnings of some of its words. */
function closeness(typed: Split, name: Split): number | undefined {
  if (name.run.startsWith(typed.run)) return name.run === typed.run ? 0 : 1;
  if (!typed.words.every((word) => name.run.includes(word))) return undefined;
  const unused = [...name.words];
  const found = typed.words.every((word) => {
    const whole = unused.indexOf(word);
    const index = whole >= 0 ? whole : unused.findIndex((each) => each.startsWith(word));
    return index >= 0 && unused.splice(index, 1);
  });
  return found ? 2 : undefined;
}

export interface Choice<Value> {
  name: string;
  value: Value;
  /** Lower is preferred, unless another name is typed in full. */
  rank?: number;
}

export const choicesOf = <Value extends string>(names: readonly Value[]): Choice<Value>[] =>
  names.map((name) => ({ name, value: name }));

export interface Match<Value> extends Choice<Value> {
  score: number;
}

/** The choices that `text` abbreviates, the best first. Equal scores are equal matches. */
export function matching<Value>(text: string, choices: readonly Choice<Value>[]): Match<Value>[] {
  const typed = split(text);
  const matches: Match<Value>[] = [];
  for (const choice of choices) {
    const near = closeness(typed, split(choice.name));
    if (near !== undefined)
      matches.push({ ...choice, score: near === 0 ? 0 : (choice.rank ?? 0) * 3 + near });
  }
  return matches.sort((a, b) => a.score - b.score);
}

export const bestOf = <Value>(matches: readonly Match<Value>[]): Match<Value>[] =>
  matches.filter(({ score }) => score === matches[0]?.score);

/** The choices that `text`, or the beginning of a name, is one or two slips away from. Two letters swapped are one slip. */
export function mistyped<Value>(
  text: string,
  choices: readonly Choice<Value>[],
  only = { whole: false },
): Match<Value>[] {
  const typed = split(text).run;
  if (typed.length < 4 || typed.length > 40) return [];
  const swaps = [...typed]
    .slice(1)
    .map((letter, index) => typed.slice(0, index) + letter + typed.charAt(index) + typed.slice(index + 2));
  const matches = choices.flatMap((choice) => {
    const { run } = split(choice.name);
    const whole = swaps.includes(run) ? 1 : distance(typed, run);
    const start = run.slice(0, typed.length);
    const begun =
      only.whole || typed.length < 5 ? Infinity : swaps.includes(start) ? 1 : distance(typed, start);
    const slips = Math.min(whole, begun);
    return slips <= (typed.length < 8 ? 1 : 2)
      ? [{ ...choice, score: 6 * slips + 2 * (choice.rank ?? 0) + Number(whole > begun) }]
      : [];
  });
  return matches.sort((a, b) => a.score - b.score);
}

/** The name that `text` is probably a slip for. */
export function nearestName(text: string, names: readonly string[]): string | undefined {
  const typed = folded(text.slice(0, 100));
  const [nearest] = names
    .map((name) => ({ name, slips: distance(typed, folded(name)) }))
    .sort((a, b) => a.slips - b.slips);
  return nearest && nearest.slips <= Math.min(3, Math.floor(typed.length / 2)) ? nearest.name : undefined;
}
