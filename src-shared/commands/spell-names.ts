import QuickLRU from 'quick-lru';
import type { Book, MetamagicFeat } from '../campaign/book';
import type { Campaign, Creature } from '../campaign/state';
import { levelOnList } from '../rules/cast/levels';
import { metamagicOf } from '../rules/cast/metamagic';
import { spellsOf } from '../rules/cast/spellbook';
import type { Spell } from '../spells/spell';
import { folded } from '../words/english';
import type { Context } from './context';
import { matching, type Choice } from './match';
import type { Words } from './words';

/** Remembered, because every keystroke of a cast asks for them. */
const remembered = new WeakMap<readonly Spell[], QuickLRU<string, object>>();

function recalled<Value extends object>(spells: readonly Spell[], key: string, work: () => Value): Value {
  const known = remembered.get(spells) ?? new QuickLRU({ maxSize: 50 });
  const value = known.get(key) ?? work();
  remembered.set(spells, known.set(key, value));
  return value as Value;
}

const classKey = (book: Book): string => JSON.stringify([book.class, book.like, book.domains]);

/** What she has on a list, in an item or has lately cast is preferred, and then the spells of her classes. */
export function spellChoices(
  state: Campaign,
  caster: Creature,
  books: readonly Book[] = [...caster.books, ...caster.sources],
): readonly Choice<Spell>[] {
  const own = new Set([
    ...caster.recentSpells,
    ...books.flatMap(({ list, source }) => (source?.spells ?? list).map(({ spell }) => spell)),
  ]);
  const spells = spellsOf(state);
  const classes = books.filter(({ source }) => !source);
  const listOf = (book: Book) =>
    new Set(spells.filter((spell) => levelOnList({ state, book }, spell) !== undefined));
  return recalled(spells, JSON.stringify([classes.map(classKey), [...own].sort()]), () => {
    const hers = classes.map((book) => recalled(spells, classKey(book), () => listOf(book)));
    return spells.map((value) => ({
      name: value.name,
      value,
      rank: own.has(value.name) ? 0 : hers.some((list) => list.has(value)) ? 1 : 2,
    }));
  });
}

/** "maximized", "maximised", "maximize", "still". */
function spellings({ adjective }: MetamagicFeat): string[] {
  const plain = folded(adjective);
  return [plain, plain.replace('ized', 'ised'), plain.replace(/d$/, ''), plain.replace(/ed$/, '')];
}

/** "Silent image" is a spell, so a word counts as metamagic only if the name matches nothing with it. */
export function takeMetamagic(
  name: Words,
  choices: readonly Choice<Spell>[],
  state: Campaign,
): MetamagicFeat[] {
  const all = metamagicOf(state);
  const feats = new Set<MetamagicFeat>();
  while (
    name.length > 1 &&
    name.phraseAt(0, all.flatMap(spellings)) &&
    matching(name.text, choices).length === 0
  ) {
    const feat = all.find((each) => name.take(...spellings(each)));
    if (feat) feats.add(feat);
    name.take(',', 'and');
  }
  return [...feats];
}

/** Takes the feats out of "fireball empowered on orc" and "fireball on orc empowered". */
export function takeTrailingMetamagic(
  line: Words,
  state: Campaign,
  keywords: readonly string[],
): [rest: Words, feats: MetamagicFeat[]] {
  const all = metamagicOf(state);
  let words = line;
  const feats: MetamagicFeat[] = [];
  for (let index = words.length - 1; index > 0; index--) {
    const feat = all.find(({ adjective }) => words.phraseAt(index, [folded(adjective)]));
    if (
      !feat ||
      words.phraseAt(index - 1, ['boosted']) ||
      (index + 1 < words.length && !words.phraseAt(index + 1, keywords))
    )
      continue;
    feats.push(feat);
    words = words.without(index, index + 1);
  }
  return [words, feats];
}

/** Reads "empowered" or "heightened 5". */
export function readBoost(words: Words, context: Context): MetamagicFeat | number {
  if (words.take('heightened', 'heighten'))
    return (words.take('to'), words.number('the level it is heightened to'));
  const all = metamagicOf(context.state);
  return (
    all.find((feat) => words.take(...spellings(feat))) ??
    context.pick(
      words.next(),
      all.map((value) => ({ name: value.adjective, value })),
      'metamagic feat',
    )
  );
}
