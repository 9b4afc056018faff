import { folded } from '../words/english';

/** Scripts that put no spaces between words, in which a name can stand anywhere. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const literal = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+');

/** Finds any of the names as whole words, the longest first. `ending` may follow one. */
export function finderOf(names: readonly string[], ending = ''): RegExp {
  const choices = [...new Set(names)]
    .sort((a, b) => b.length - a.length)
    .map((name) =>
      UNSPACED.test(name) ? literal(name) : `(?<![\\p{L}\\p{N}])${literal(name)}${ending}(?![\\p{L}\\p{N}])`,
    );
  return new RegExp(choices.join('|') || '(?!)', 'gu');
}

/** Whether a text holds one of `names`, in any letter case, other than as a part of one of the `harmless` ones. */
export function mentioning(names: readonly string[], harmless: () => readonly string[]) {
  const wanted = names.map(folded).filter(Boolean);
  // Folding takes the apostrophe out of a possessive.
  const finder = finderOf(wanted, 's?');
  let both: RegExp | undefined;
  let allowed: string[] = [];
  return (text: string): boolean => {
    if (wanted.length === 0) return false;
    const plain = folded(text.replace(/['’](?!\p{L})/gu, ' '));
    if (plain.search(finder) < 0) return false;
    if (!both) {
      allowed = harmless()
        .map(folded)
        .filter((name) => name.search(finder) >= 0);
      both = finderOf([...allowed, ...wanted], 's?');
    }
    return [...plain.matchAll(both)].some(([found]) => !allowed.some((name) => found.startsWith(name)));
  };
}

/** Words that many creatures share, and that point to none of them. */
const COMMON = new Set(
  `the and von van der del old young elder great little big high dark black white red green blue gray grey
  sir lady lord king queen prince princess baron count duke captain master chief brother sister father mother
  man woman guard soldier knight bandit cultist acolyte priest priestess shaman witch mage wizard sorcerer cleric druid
  human elf dwarf gnome halfling drow orc goblin hobgoblin kobold gnoll ogre troll giant dragon demon devil
  skeleton zombie ghoul wolf rat spider`.split(/\s+/),
);

const wordsOf = (text: string): string[] =>
  text.replace(/['’]s(?!\p{L})/giu, '').match(/\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*(?: \d+)?/gu) ?? [];
const isCapitalised = (word: string): boolean => !/^\p{Ll}/u.test(word);

/**
 * Finds the words that give a hidden name away, as "Vesna" does "Vesna the Gray". One with a number after it is a kind
 * of creature. In prose a word counts only with a capital, so that a hidden "Tide Priest" lets the tide turn.
 */
export function partsOf(hidden: readonly string[], known: readonly string[]) {
  const shared = new Set(known.flatMap(wordsOf).map((word) => folded(word).replace(/ \d+$/, '')));
  const parts = new Set(
    hidden
      .map(wordsOf)
      .flatMap((words) => (words.length > 1 ? words.filter(isCapitalised).map(folded) : []))
      .filter((word) => word.length > 2 && !/\d/.test(word) && !COMMON.has(word) && !shared.has(word)),
  );
  const isPart = (word: string): boolean => parts.has(folded(word));
  return {
    inName: (name: string): boolean => parts.size > 0 && wordsOf(name).some(isPart),
    inProse: (text: string): boolean => parts.size > 0 && wordsOf(text).filter(isCapitalised).some(isPart),
  };
}

const lettered = (index: number): string =>
  (index >= 26 ? lettered(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

function placeInSeries(name: string): { stem: string; number: number } {
  const [, stem = name, number = 1] = /^(.+) (\d+)$/.exec(name) ?? [];
  return { stem, number: Number(number) };
}

/** "Cultist" and "Cultist 3" would betray a hidden "Cultist 2", so such a series goes by letters. */
export function aliasesOf(known: readonly string[], hidden: readonly string[]): Map<string, string> {
  const lowest = new Map<string, number>();
  for (const { stem, number } of hidden.map(placeInSeries))
    lowest.set(stem, Math.min(number, lowest.get(stem) ?? Infinity));
  const places = known.map((name) => ({ name, ...placeInSeries(name) }));
  return new Map(
    [...lowest].flatMap(([stem, gap]) => {
      const series = places.filter((each) => each.stem === stem).sort((a, b) => a.number - b.number);
      if (!series.some(({ number }) => number > gap)) return [];
      return series.map(({ name }, index) => [name, series.length > 1 ? `${stem} ${lettered(index)}` : stem]);
    }),
  );
}
