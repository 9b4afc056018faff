import { modelOf } from '../../campaign/classes';
import { figureOf, type Figure } from '../../campaign/figure';
import { idsOf, subjectsOf, type Subject } from '../../campaign/state';
import { sum } from '../../dice/dice';
import { capitalised, ordinal } from '../../words/english';
import { onlyFor } from '../cast/phases';
import { listedName, listKind, takenAt } from '../lists/list';
import type { Adjustable, Engine, Pile, System } from '../system';
import { isAtWill, slotLevelsOf, slotsCasterLevel, slotsOf } from './capacity';
import { checkSlots, paysFromList, paySlots } from './casting';
import { slotKey, SlotsRegained, SlotsUsed } from './events';
import { spellsPerDay } from './tables';

const usedAt = ({ book }: Subject, level: number): number =>
  paysFromList(book)
    ? sum(book.list.filter(({ slot }) => slot === level).map(({ cast }) => cast))
    : (book.slotsUsed[slotKey(level)] ?? 0) + (book.slotsUsed[slotKey(level, true)] ?? 0);

/** With a prepared list, the castings that are left; otherwise the slots. Below zero when overdrawn. */
function leftAt(subject: Subject, level: number): Figure {
  const { book } = subject;
  if (!paysFromList(book))
    return figureOf([...slotsOf(subject, level).terms, { label: 'Used', amount: -usedAt(subject, level) }]);
  const terms = book.list
    .filter(({ slot }) => slot === level)
    .map((listed) => ({ label: capitalised(listedName(listed)), amount: listed.count - listed.cast }));
  return figureOf(terms.length > 0 ? terms : [{ label: 'Nothing prepared', amount: 0 }]);
}

/** The highest first, as a stat block has them. */
function levelsOf(subject: Subject): number[] {
  const { book } = subject;
  const inUse = paysFromList(book)
    ? book.list.map(({ slot }) => slot)
    : Object.keys(book.slotsUsed).map((key) => parseInt(key));
  const levels = new Set([
    ...slotLevelsOf(subject).filter((level) => slotsOf(subject, level).value > 0),
    ...inUse,
  ]);
  return [...levels].filter((level) => !isAtWill(subject, level)).sort((a, b) => b - a);
}

const engine: Engine = {
  casterLevel: slotsCasterLevel,
  fullCasterLevel: (subject) => slotsCasterLevel(subject).value,
  manner: ({ book }) => (listKind(book) === 'known' ? 'spontaneous' : 'prepared'),
  limits: () => [],
  piles: (subject) =>
    levelsOf(subject).map((level): Pile => ({
      id: `slots-${level}`,
      label: ordinal(level),
      token: 'available',
      figure: leftAt(subject, level),
      gone: Math.max(0, usedAt(subject, level)),
      open: paysFromList(subject.book)
        ? Math.max(0, slotsOf(subject, level).value - takenAt(subject, subject.book.list, level))
        : 0,
    })),
  standing: (subject) =>
    levelsOf(subject).map((level) => `${ordinal(level)}: ${leftAt(subject, level).value}`),
  report: (subject) => ({
    slots: Array.from(
      { length: Math.max(0, ...levelsOf(subject)) + 1 },
      (_, level) => leftAt(subject, level).value,
    ),
  }),
};

const adjustables = Array.from({ length: 10 }, (_, level): Adjustable => ({
  id: `slots-${level}`,
  name: `${level === 0 ? 'cantrip' : ordinal(level)} slots left`,
  engine: 'slots',
  read: (subject) => leftAt(subject, level),
  change(play, subject, amount) {
    if (paysFromList(subject.book))
      play.cannot(`Use ${subject.caster.name}’s list to expend or regain a prepared spell.`);
    play.emit(SlotsUsed, { ...idsOf(subject), level, amount: -amount });
  },
}));

/** Prepared and spontaneous casting, as the core rules have it. */
export const slots: System = {
  name: 'Slots',
  events: [SlotsUsed, SlotsRegained],
  actions: [],
  commands: [],
  adjustables,
  engines: { slots: engine },
  cast: onlyFor(({ book }) => book.engine === 'slots', { check: checkSlots, pay: paySlots }),
  checkBook(play, spec) {
    const model = modelOf(spec);
    if (spec.engine === 'slots' && !spec.slots && !(model && spellsPerDay(play.before.edition, model, 1))) {
      play.cannot(
        `There is no table of slots for a ${spec.class}. Type them from level 0 up, as in “slots 4/3/2”.`,
      );
    }
  },
  rested(play, caster, fully) {
    for (const subject of fully ? subjectsOf(play.before, caster) : []) {
      if (Object.keys(subject.book.slotsUsed).length > 0) play.emit(SlotsRegained, idsOf(subject));
    }
  },
};
