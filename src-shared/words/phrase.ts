import { capitalised } from './english';

/** Plain text, a name to set in bold, or a die that the GM can click, known by its question's key. */
export type Part = string | { name: string } | { die: string; shows: number };
export type Phrase = Part[];

export const textOf = (phrase: readonly Part[]): string =>
  phrase.map((part) => (typeof part === 'string' ? part : 'name' in part ? part.name : part.shows)).join('');

export function asSentence([first = '', ...rest]: readonly Part[]): Phrase {
  return [typeof first === 'string' ? capitalised(first) : first, ...rest];
}

export function namesPhrase(names: readonly string[]): Phrase {
  return names.flatMap((name, index): Phrase => {
    if (index === 0) return [{ name }];
    return [index === names.length - 1 ? ' and ' : ', ', { name }];
  });
}
