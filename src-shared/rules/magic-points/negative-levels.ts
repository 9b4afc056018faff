import { idsOf, subjectsOf, type Creature, type Fatigue, type Subject } from '../../campaign/state';
import type { Play } from '../play';
import { isOn } from '../system';
import {
  ConsciousnessChanged,
  FatigueChanged,
  FATIGUES,
  NegativeLevelsGained,
  NegativeLevelsRemoved,
} from './events';
import { isUnconscious } from './points';
import { CASTER_FATIGUE, FULL_RESTORATION, ONE_FATIGUE_STEP } from './settings';

const withLevels = (caster: Creature, change: (book: Creature['books'][number]) => number): Creature => ({
  ...caster,
  books: caster.books.map((book) => ({
    ...book,
    negativeLevels: Math.max(0, book.negativeLevels + change(book)),
  })),
});

export function wouldFallUnconscious({ state, caster, book }: Subject, amount: number): boolean {
  const after = withLevels(caster, ({ id }) => (id === book.id ? amount : 0));
  return !isUnconscious(state, caster) && isUnconscious(state, after);
}

export function changeFatigue(play: Play, caster: Creature, to: Fatigue, byRest = false): void {
  if (to !== caster.fatigue) play.emit(FatigueChanged, { caster: caster.id, to, byRest });
}

const shifted = (fatigue: Fatigue, steps: number): Fatigue =>
  FATIGUES[Math.max(0, FATIGUES.indexOf(fatigue) + steps)] ?? 'exhausted';

export function gainNegativeLevels(play: Play, subject: Subject, amount: number, cause?: string): void {
  if (amount === 0) return;
  const { state, caster } = subject;
  play.emit(NegativeLevelsGained, { ...idsOf(subject), amount, cause });
  if (isOn(state, CASTER_FATIGUE)) {
    changeFatigue(play, caster, shifted(caster.fatigue, isOn(state, ONE_FATIGUE_STEP) ? 1 : amount));
  }
  if (wouldFallUnconscious(subject, amount))
    play.emit(ConsciousnessChanged, { caster: caster.id, awake: false });
}

/** Removes `amount` negative levels, or all, from each of one caster's books that are given. */
export function removeNegativeLevels(play: Play, subjects: readonly Subject[], amount?: number): void {
  const burdened = subjects.filter(({ book }) => book.negativeLevels > 0);
  const [first] = burdened;
  if (!first) return;
  for (const subject of burdened) play.emit(NegativeLevelsRemoved, { ...idsOf(subject), amount });
  const { state, caster } = first;
  const after = withLevels(caster, ({ id }) =>
    burdened.some(({ book }) => book.id === id) ? -(amount ?? Infinity) : 0,
  );
  if (isUnconscious(state, caster) && !isUnconscious(state, after)) {
    play.emit(ConsciousnessChanged, { caster: caster.id, awake: true });
  }
}

/** Lesser restoration eases fatigue by a step and removes no negative level. */
export function restore(play: Play, caster: Creature, strength: 'full' | 'lesser'): void {
  if (strength === 'lesser') return changeFatigue(play, caster, shifted(caster.fatigue, -1));
  const { state } = play;
  removeNegativeLevels(play, subjectsOf(state, caster), isOn(state, FULL_RESTORATION) ? undefined : 1);
  changeFatigue(play, caster, 'fresh');
}
