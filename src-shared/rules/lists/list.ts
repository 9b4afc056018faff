import type { Book, Listed } from '../../campaign/book';
import { isSpontaneous, modelOf } from '../../campaign/classes';
import type { Subject } from '../../campaign/state';
import { sum } from '../../dice/dice';
import type { Spell } from '../../spells/spell';
import { plural } from '../../words/english';
import { classLevelOf } from '../cast/levels';
import { shapedName } from '../cast/metamagic';
import { spellNamed } from '../cast/spellbook';
import { fitsSpecialSlot, ordinarySlotsOf, slotLevelsOf, slotsOf, slotsTakenBy } from '../slots/capacity';
import { powersKnown, spellsKnown } from '../slots/tables';

export const listedName = (listed: Listed): string => shapedName(listed.spell, listed);

/** Tells one line of a list from the others, and is the same after a correction. */
export const listedKey = (listed: Listed): string =>
  `${listedName(listed)}/${listed.slot}${listed.special ? '+' : ''}`;

/** What her list is called. Only a prepared one is used up by casting. */
export const listKind = (book: Book): 'known' | 'readied' | 'prepared' =>
  isSpontaneous(book) ? 'known' : book.engine === 'points' ? 'readied' : 'prepared';

/** A spell that she can cast without having prepared it, in place of one that she has. */
export function isAlwaysAtHand(book: Book, { name }: Spell): boolean {
  const model = modelOf(book);
  if (model === 'druid') return name.startsWith("summon nature's ally");
  const clerical = model === 'cleric' || model === 'priest';
  return clerical && new RegExp(`^(mass )?${book.inflicts ? 'inflict' : 'cure'} \\w+ wounds$`).test(name);
}

/** How many slots, or known spells, the lines of one level take. */
export const takenAt = (subject: Subject, list: readonly Listed[], level: number): number =>
  sum(
    list
      .filter(({ slot }) => slot === level)
      .map(
        ({ spell, count }) =>
          count * (subject.book.opposed ? slotsTakenBy(subject, spellNamed(subject.state, spell)) : 1),
      ),
  );

/** The most that her list can have of one level, if there is a table to say. */
export function roomAt(subject: Subject, level: number): number | undefined {
  const { state, book } = subject;
  const model = modelOf(book);
  if (listKind(book) !== 'known')
    return slotLevelsOf(subject).length > 0 ? slotsOf(subject, level).value : undefined;
  const row = model && model === book.class ? spellsKnown(state.edition, model, book.level) : undefined;
  return row && (row[level] ?? 0);
}

/** The list as the GM declares it: by level, with equal lines joined, and no word of slots filled or spells cast. */
export function joined(book: Book, given: readonly Listed[]): Listed[] {
  const lines = new Map<string, Listed>();
  for (const { spell, metamagic, heighten, slot, count } of given) {
    const key = listedKey({ spell, metamagic, heighten, slot, count });
    const total = listKind(book) === 'prepared' ? count + (lines.get(key)?.count ?? 0) : 1;
    lines.set(key, { spell, metamagic, heighten, slot, count: total });
  }
  return [...lines.values()].sort((a, b) => a.slot - b.slot);
}

/** Puts one fitting spell of each level into the domain or specialist slot. */
export function arranged(subject: Subject, given: readonly Listed[]): Listed[] {
  const list = joined(subject.book, given);
  return [...new Set(list.map(({ slot }) => slot))].flatMap((level) => {
    const lines = list
      .filter(({ slot }) => slot === level)
      .map((listed) => {
        const spell = spellNamed(subject.state, listed.spell);
        return {
          listed,
          fit: fitsSpecialSlot(subject, spell, level),
          domainOnly: spell && classLevelOf(subject, spell) === undefined,
        };
      });
    const full = takenAt(subject, list, level) > ordinarySlotsOf(subject, level);
    const chosen =
      lines.find(({ fit, domainOnly }) => fit !== 'no' && domainOnly) ??
      lines.find(({ fit }) => fit === 'yes') ??
      lines.findLast(({ fit }) => fit === 'perhaps' && full);
    return lines.flatMap(({ listed }): Listed[] => {
      if (listed !== chosen?.listed) return [listed];
      const special: Listed = { ...listed, count: 1, special: true };
      return listed.count > 1 ? [{ ...listed, count: listed.count - 1 }, special] : [special];
    });
  });
}

/** Where an arranged list holds more than the rules allow, by the key of each warning. */
export function excesses(subject: Subject, list: readonly Listed[]): [key: string, reason: string][] {
  const { caster, book } = subject;
  const model = modelOf(book);
  const powers = model && powersKnown(model, book.level);
  if (powers)
    return list.length > powers
      ? [['room', `${caster.name} can know ${plural(powers, 'power')}, not ${list.length}.`]]
      : [];
  return [...new Set(list.map(({ slot }) => slot))].flatMap((level): [string, string][] => {
    const most = roomAt(subject, level);
    if (most === undefined) return [];
    const unfilled =
      listKind(book) !== 'known' && !list.some(({ slot, special }) => slot === level && special);
    const room = unfilled ? ordinarySlotsOf(subject, level) : most;
    const taken = takenAt(subject, list, level);
    const note = room < most ? ', and none of these fits the domain or specialist slot' : '';
    return taken > room
      ? [[`room/${level}`, `${caster.name} has room for ${room} of level ${level}, not ${taken}${note}.`]]
      : [];
  });
}
