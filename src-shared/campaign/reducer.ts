import type { Entry, Event } from '../log/entry';
import { eventKind } from '../rules/systems';
import type { Campaign } from './state';

/** The one reducer. Live updates hand it an immer draft; bulk replay hands it a plain copy. */
export function evolve(state: Campaign, event: Event): void {
  eventKind(event.type).evolve?.(state, event);
}

export function foldEntry(state: Campaign, entry: Entry): void {
  if (!entry.voided) for (const event of entry.events) evolve(state, event);
}
