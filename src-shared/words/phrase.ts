import { capitalised } from './english';

/** Plain text, a name to set in bold, or a die that the GM can click, known by its question's key. */
export type Part = string | { name: string } | { die: string; shows: number };
export type Phrase = Part[];

export const textOf = (phrase: readonly Part[]): string =>
  phrase.map((part) => (typeof part === 'string' ? part : 'name' in part ? part.name : part.shows)).join('');

export function asSentence([first = '', ...rest]: readonly Part[]): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

const MOST_NAMES = 8;

export function namesPhrase(names: readonly string[]): Phrase {
  if (names.length > MOST_NAMES)
    return [
      ...names.slice(0, 3).flatMap((name, index) => (index > 0 ? [', ', { name }] : [{ name }])),
      ` and ${names.length - 3} others`,
    ];
  return names.flatMap((name, index): Phrase => {
    if (index === 0) return [{ name }];
    return [index === names.length - 1 ? ' and ' : ', ', { name }];
  });
}

export const hasDie = (phrase: Phrase): boolean =>
  phrase.some((part) => typeof part === 'object' && 'die' in part);

/** In the order of play. Each roll has a row of its own, and the phrases between rolls share one. */
export function rowsOf(phrases: readonly Phrase[]): Phrase[] {
  const rows: Phrase[] = [];
  for (const phrase of phrases) {
    const last = rows.at(-1);
    if (last && !hasDie(last) && !hasDie(phrase)) last.push(' · ', ...phrase);
    else rows.push([...phrase]);
  }
  return rows;
}

/** What follows the die of a check: its bonus, and the number to reach. */
const CHECK_WORKING =
  /^( [+−]\d+)?( against [\p{L} ]+ -?\d+| against −?[\d.]+%| on \d*d\d+)(?=$|[,;:])|^ [+−]\d+$/u;

/** The phrase with its verdicts and totals, and without the working. A die that is itself the result stays as a number. */
export function withoutDice(phrase: Phrase): Phrase {
  const at = phrase.findIndex((part) => typeof part === 'object' && 'die' in part);
  if (at < 0) return phrase;
  const start = typeof phrase[at - 1] === 'string' ? at - 1 : at;
  const end = typeof phrase[at + 1] === 'string' ? at + 2 : at + 1;
  const [before, after] = [textOf(phrase.slice(start, at)), textOf(phrase.slice(at + 1, end))];
  const plain =
    before.endsWith(': ') && CHECK_WORKING.test(after)
      ? before.slice(0, -2) + after.replace(CHECK_WORKING, '')
      : before.endsWith(' (') && after.includes(')')
        ? before.slice(0, -2) + after.slice(after.indexOf(')') + 1)
        : before + textOf(phrase.slice(at, at + 1)) + after.replace(/ \(\d*d\d+\)/, '');
  return withoutDice([...phrase.slice(0, start), plain, ...phrase.slice(end)]);
}
