import { eventsOf } from '../campaign/event-kind';
import { nameOf, sourcesOf, subjectsOf, type Campaign } from '../campaign/state';
import type { Entry } from '../log/entry';
import { SpellCast, SpellLost } from '../rules/cast/numbers';
import { RatedCastRolled } from '../rules/magic-rating/events';
import { RULEBOOK } from '../rules/systems';

/** What `play --json` prints. A caster's own numbers are those of her first class. */
export function reportOf(state: Campaign, entries: readonly Entry[]) {
  const casters = Object.values(state.creatures).map((caster) => {
    const books = subjectsOf(state, caster).map((subject) => {
      const engine = RULEBOOK.engineOf(subject);
      const { class: name, level } = subject.book;
      return {
        class: name,
        level,
        casterLevel: engine.casterLevel(subject).value,
        ...engine.report(subject),
      };
    });
    const items = sourcesOf(state, caster).map((subject) => ({
      name: subject.book.class,
      ...RULEBOOK.engineOf(subject).report(subject),
    }));
    const unconscious = RULEBOOK.isUnconscious(state, caster);
    return { name: caster.name, ...books[0], fatigue: caster.fatigue, unconscious, books, items };
  });

  const casts = entries.flatMap(({ events, voided }): object[] => {
    if (voided) return [];
    const cast = eventsOf(SpellCast, events).map(({ caster, spell, level, casterLevel, saveDc }) => ({
      caster: nameOf(state, caster),
      spell,
      level,
      casterLevel,
      saveDC: saveDc,
    }));
    const rated = eventsOf(RatedCastRolled, events).flatMap(({ caster, spells, level, chance, verdict }) =>
      spells.map((spell) => ({
        caster: nameOf(state, caster),
        spell,
        casterLevel: level,
        chance,
        outcome: verdict,
      })),
    );
    const lost = eventsOf(SpellLost, events).map(({ caster, spell }) => ({
      caster: nameOf(state, caster),
      spell,
      lost: true,
    }));
    return lost.length > 0 ? lost.map((each) => ({ ...cast[0], ...each })) : [...cast, ...rated];
  });
  return { casters, casts, clock: state.clock };
}
