import type { Book } from '../../campaign/book';
import { classOf, isSpontaneous } from '../../campaign/classes';
import type { Subject } from '../../campaign/state';
import { domainsOf } from '../../spells/domains';
import type { Spell } from '../../spells/spell';
import { folded } from '../../words/english';

type Reader = Pick<Subject, 'state'> & { book: Pick<Book, 'class' | 'like' | 'domains' | 'source'> };

/** The levels at which her domains grant the spell. */
export function domainLevels({ state, book: { domains = [] } }: Reader, spell: string): number[] {
  if (domains.length === 0) return [];
  const own = domainsOf(state.edition).filter(({ name }) =>
    domains.some((each) => folded(each) === folded(name)),
  );
  return own.flatMap(({ spells }) => spells.flatMap((name, index) => (name === spell ? [index + 1] : [])));
}

/** Its wizard, cleric or druid level, and failing those its lowest. */
export function usualLevel(spell: Spell): number {
  const { wizard, cleric, druid } = spell.levels;
  const [lowest = 1] = Object.values(spell.levels).sort((a, b) => a - b);
  return wizard ?? cleric ?? druid ?? lowest;
}

/** A class that is not one of ours has no list that we know, so anything is on it. */
export function classLevelOf({ book }: Reader, spell: Spell): number | undefined {
  if (book.source)
    return book.source.spells.some((each) => each.spell === spell.name) ? usualLevel(spell) : undefined;
  const lists = classOf(book)?.lists;
  const own = Object.hasOwn(spell.levels, book.class) ? spell.levels[book.class] : undefined;
  if (!lists) return own ?? usualLevel(spell);
  return own ?? spell.levels[lists.find((list) => list in spell.levels) ?? 'any'];
}

export const levelOnList = (reader: Reader, spell: Spell): number | undefined =>
  classLevelOf(reader, spell) ?? domainLevels(reader, spell.name)[0];

/** The lowest level at which her own list has the spell, before metamagic. */
function listedLevel({ list }: Book, { name }: Spell): number | undefined {
  const levels = list
    .filter(({ spell, heighten }) => spell === name && heighten === undefined)
    .map(({ slot, metamagic = [] }) => metamagic.reduce((left, feat) => left - feat.levels, slot));
  return levels.length > 0 ? Math.max(0, Math.min(...levels)) : undefined;
}

/** Her own list decides for a spell that she knows, and for one on no class list that we have. */
export function levelFor(reader: Reader & { book: Book }, spell: Spell): number {
  const listed = listedLevel(reader.book, spell);
  const own = isSpontaneous(reader.book) || !classOf(reader.book) ? listed : undefined;
  return own ?? levelOnList(reader, spell) ?? listed ?? usualLevel(spell);
}
