/** What kind of spell it is, as several rules need to know. */
import type { Duration, Spell } from './spell';

/** Nobody rolls against a harmless spell. */
export const allowsSave = (spell: Spell): spell is Spell & { save: NonNullable<Spell['save']> } =>
  spell.save !== undefined && !spell.save.harmless;

/** Nobody would want it cast on her. */
export const isHostile = (spell: Spell): boolean =>
  spell.attack !== undefined || spell.amount?.kind === 'damage' || allowsSave(spell);

/** It is aimed at a place, and not at creatures. */
export const isPlaced = ({ aim }: Spell): boolean => aim?.kind === 'area' || aim?.kind === 'effect';

/** Its range is one of the three that Enlarge Spell doubles. */
export const hasScaledRange = ({ range }: Spell): boolean =>
  ['close', 'medium', 'long'].includes(range?.kind ?? '');

/** It has a length that can be changed, or may turn out to when the GM is asked. */
export const hasLength = ({ kind }: Duration): boolean => kind === 'timed' || kind === 'unknown';
