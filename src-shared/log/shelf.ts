/** How campaigns are listed, and what the host keeps beside their journals. */
import { EDITION_NAMES } from '../campaign/edition';
import { activeCreatures, type Campaign } from '../campaign/state';
import { z } from '../schema';
import { plural } from '../words/english';
import { Mark } from './journal';

export const synopsisOf = (state: Campaign): string =>
  [
    EDITION_NAMES[state.edition],
    `session ${state.session.number}`,
    plural(activeCreatures(state).length, 'caster'),
  ].join(' · ');

/** A campaign as the list showed it. */
export const Label = z.object({ name: z.string().max(200), summary: z.string().max(1000) });
export type Label = z.infer<typeof Label>;

/** Left by a deleted campaign, so that a database which still holds it does not write it again. */
export const Marker = Label.extend({ deletedAt: z.iso.datetime(), last: Mark.optional() });
export type Marker = z.infer<typeof Marker>;

export type Binned = Marker & { id: string };

/** The journal as it stood after record `seq`, in the session of that number. */
export const CopyOrder = z.object({ seq: z.int().min(1), session: z.int().min(0) });
export type CopyOrder = z.infer<typeof CopyOrder>;

export interface DatedCopy extends CopyOrder {
  fileName: string;
  /** When its last record was played, as 2024-03-01. */
  day: string;
}
