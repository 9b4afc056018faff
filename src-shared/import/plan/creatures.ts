import { openedBook, type BookSpec } from '../../campaign/book';
import { classOf, isSpontaneous } from '../../campaign/classes';
import type { Campaign, Creature, Subject } from '../../campaign/state';
import { listedKey, takenAt } from '../../rules/lists/list';
import { isAtWill, slotLevelsOf, slotsCasterLevel, slotsOf } from '../../rules/slots/capacity';
import { spellsPerDay } from '../../rules/slots/tables';
import type { ImportedCreature } from '../events';
import type { Casting, Prepared, StatBlock } from '../stat-blocks/stat-block';

/** Equal lines become one. A spell that is known is known once, and in no special slot. */
function joined(list: readonly Prepared[], known: boolean): Prepared[] {
  const lines = new Map<string, Prepared>();
  for (const { special, ...rest } of list) {
    const line = known ? { ...rest, count: 1, cast: 0 } : { ...rest, special };
    const { count = 0, cast = 0 } = known ? {} : (lines.get(listedKey(line)) ?? {});
    lines.set(listedKey(line), {
      ...line,
      count: Math.min(99, line.count + count),
      cast: (line.cast ?? 0) + cast || undefined,
    });
  }
  return [...lines.values()].sort((a, b) => a.slot - b.slot);
}

/** Her slots as the block has them, unless her class's table agrees, which then keeps up as she gains levels. */
function typedSlots(
  subject: Subject,
  { perDay }: Casting,
  list: readonly Prepared[],
  note: (text: string) => void,
): number[] | undefined {
  const { state, book } = subject;
  const levels = Array.from(
    { length: Math.max(perDay.length, 1, ...list.map(({ slot }) => slot + 1)) },
    (_, level) => level,
  );
  const known = isSpontaneous(book);
  const least = (level: number): number =>
    known ? Math.min(1, takenAt(subject, list, level)) : takenAt(subject, list, level);
  const own = !book.like && slotLevelsOf(subject).length > 0;
  const agrees = (level: number): boolean => {
    const { value } = slotsOf(subject, level);
    return (
      (known && isAtWill(subject, level)) ||
      (perDay[level] === undefined ? value >= least(level) : value === perDay[level])
    );
  };
  if (own && levels.every(agrees)) return undefined;

  const guessed =
    known && levels.some((level) => level > 0 && least(level) > 0 && perDay[level] === undefined);
  if (guessed) note('spells per day are not given, so they are a sorcerer’s. Check them on the card.');
  const usual = spellsPerDay(state.edition, 'sorcerer', book.casterLevel ?? book.level);
  return levels.map((level) =>
    Math.min(
      99,
      perDay[level] ?? (known && least(level) > 0 ? (usual?.[level] ?? (level > 0 ? 3 : 6)) : least(level)),
    ),
  );
}

function bookOf(
  state: Campaign,
  { abilities }: StatBlock,
  casting: Casting,
  note: (text: string) => void,
): ImportedCreature['books'][number] {
  const { casterLevel, ...printed } = casting.spec;
  const list = joined(casting.list, isSpontaneous(printed));
  const { concentration, saveDc } = casting;
  // Powers are paid for in points, and have no slots.
  if (classOf(printed)?.magic === 'psionic')
    return { spec: { ...printed, engine: 'points' }, list, concentration };

  const subjectOf = (spec: BookSpec): Subject => ({
    state,
    caster: { abilities } as Creature,
    book: openedBook('', spec),
  });
  const spec: BookSpec = { ...printed, engine: 'slots' };
  if (casterLevel && casterLevel !== slotsCasterLevel(subjectOf(spec)).value) spec.casterLevel = casterLevel;
  return {
    spec: { ...spec, slots: typedSlots(subjectOf(spec), casting, list, note) },
    list,
    concentration,
    saveDc,
  };
}

/** A stat block as a creature that is ready to play in this campaign. */
export function creatureOf(state: Campaign, block: StatBlock, notes: string[]): ImportedCreature {
  const { name, abilities, feats, stats, sources } = block;
  const books = block.castings.map((casting) =>
    bookOf(state, block, casting, (text) => notes.push(`${name}: ${text}`)),
  );
  return { name, abilities, feats, stats, books, sources };
}
