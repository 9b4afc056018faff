import { hasCard } from '@shared/campaign/sheet';
import {
  actingNow,
  activeCreatures,
  subjectOf,
  type Campaign,
  type Creature,
  type Subject,
} from '@shared/campaign/state';
import type { Intent } from '@shared/log/entry';
import type { DataOf } from '@shared/rules/action-kind';

/** Where a form's intent goes: to the table, or into a correction. */
export interface Frame {
  /** The state that the action is played from. */
  campaign: Campaign;
  /** Replaces the form's own verb on its button. */
  verb?: string;
  onsubmit(intent: Intent, anyway: boolean): void;
  oncancel(): void;
}

export interface FormProps<Kind> {
  frame: Frame;
  /** Read once, when the form opens. */
  initial: Partial<DataOf<Kind>>;
}

/** A form's props as they were when it opened. Its fields start from them and are the GM's from then on. */
export const opening = <Value>(read: () => Value): Value => read();

/** A caster and one of her books, by id, as far as they are chosen. */
export interface Chosen {
  caster?: string;
  book?: string;
}

export const firstBook = (caster: Creature | undefined, book?: string): Chosen => ({
  caster: caster?.id,
  book: book ?? (caster?.books[0] ?? caster?.sources[0])?.id,
});

/** The caster that an intent names, or else the one whose turn it is, or else the first at the table. */
export function chosenIn(
  state: Campaign,
  { caster, book }: { caster?: { id: string }; book?: string },
): Chosen {
  const named = state.creatures[caster?.id ?? ''];
  return firstBook(named ?? [...actingNow(state), ...activeCreatures(state)].find(hasCard), named && book);
}

export const subjectChosen = (state: Campaign, { caster = '', book = '' }: Chosen): Subject | undefined =>
  subjectOf(state, { caster, book });
