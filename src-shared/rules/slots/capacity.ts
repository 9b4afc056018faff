import { ABILITY_NAMES, abilityModifier, isSpontaneous, modelOf } from '../../campaign/classes';
import { figureOf, type Figure } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import type { Spell } from '../../spells/spell';
import { capitalised } from '../../words/english';
import { scoreOf } from '../cast/abilities';
import { domainLevels } from '../cast/levels';
import { modifierTerms } from '../table/adjustments';
import { spellsPerDay, type Row } from './tables';

export function slotsCasterLevel({ state, book }: Subject): Figure {
  const { level } = book;
  const half = ['paladin', 'ranger'].includes(modelOf(book) ?? '');
  const own = !half
    ? level
    : level < 4
      ? 0
      : state.edition === 'pathfinder'
        ? level - 3
        : Math.floor(level / 2);
  const label = book.casterLevel ? 'As typed' : `${capitalised(book.class)} ${level}`;
  return figureOf([{ label, amount: book.casterLevel ?? own }, ...modifierTerms(book, 'caster-level')], 0);
}

function rowOf({ state, book }: Subject): Row {
  const model = modelOf(book);
  return book.slots ?? (model && spellsPerDay(state.edition, model, book.level)) ?? [];
}

/** The spell levels at which she has slots, even if none but bonus ones. */
export const slotLevelsOf = (subject: Subject): number[] =>
  rowOf(subject).flatMap((count, level) => (count === undefined ? [] : [level]));

/** In Pathfinder, casting a 0-level spell does not use it up. */
export const isAtWill = ({ state }: Subject, slot: number): boolean =>
  slot === 0 && state.edition === 'pathfinder';

/** A cleric's domain slot or a specialist's school slot. Typed slots have them counted in. */
export function specialSlot(subject: Subject, level: number): string | undefined {
  const { state, book } = subject;
  if (book.slots || rowOf(subject)[level] === undefined || isSpontaneous(book)) return undefined;
  if (book.school)
    return level > 0 || state.edition !== 'pathfinder' ? `Specialist in ${book.school}` : undefined;
  return level > 0 && (modelOf(book) === 'cleric' || book.domains?.length) ? 'Domain' : undefined;
}

/** `perhaps` for a cleric whose domains were not entered. */
export function fitsSpecialSlot(
  subject: Subject,
  spell: Spell | undefined,
  level: number,
): 'yes' | 'perhaps' | 'no' {
  const { school, domains } = subject.book;
  if (!specialSlot(subject, level)) return 'no';
  if (school) return !spell?.school ? 'perhaps' : spell.school === school ? 'yes' : 'no';
  if (!domains?.length || !spell?.school) return 'perhaps';
  return domainLevels(subject, spell.name).some((granted) => granted <= level) ? 'yes' : 'no';
}

/** All her slots of one level, the special one included. */
export function slotsOf(subject: Subject, level: number): Figure {
  const { caster, book } = subject;
  const base = rowOf(subject)[level];
  if (base === undefined) return figureOf([{ label: 'No slots of this level', amount: 0 }]);
  if (book.slots) return figureOf([{ label: 'As typed', amount: base }]);
  // Bonus spells go by the score itself: a passing bonus or penalty does not change them.
  const score = scoreOf(caster, book.key);
  const beyond = abilityModifier(score) - level;
  const terms: Term[] = [
    { label: `${capitalised(book.class)} ${book.level}`, amount: base },
    {
      label: `${ABILITY_NAMES[book.key]} ${score}`,
      amount: level > 0 && beyond >= 0 ? Math.floor(beyond / 4) + 1 : 0,
    },
  ];
  const special = specialSlot(subject, level);
  return figureOf(special ? [...terms, { label: special, amount: 1 }] : terms);
}

export const ordinarySlotsOf = (subject: Subject, level: number): number =>
  slotsOf(subject, level).value - (specialSlot(subject, level) ? 1 : 0);

/** In Pathfinder a spell of an opposed school takes two slots. */
export const slotsTakenBy = ({ state, book }: Subject, spell: Spell | undefined): number =>
  state.edition === 'pathfinder' && isOpposed(book, spell) ? 2 : 1;

export const isOpposed = ({ opposed }: Subject['book'], spell: Spell | undefined): boolean =>
  opposed?.some((school) => school === spell?.school) ?? false;
