import type { Spell } from '../../spells/spell';

export interface MetamagicFeat {
  /** As it is said before a spell's name. */
  adjective: string;
  levels: number;
  /** Why the feat cannot be used on this spell, if it cannot. */
  unfit?(spell: Spell): string | false;
}

const feats = {
  empower: { adjective: 'empowered', levels: 2 },
  enlarge: {
    adjective: 'enlarged',
    levels: 1,
    unfit: ({ range }) =>
      range !== undefined &&
      !['close', 'medium', 'long'].includes(range.kind) &&
      'no close, medium or long range',
  },
  extend: {
    adjective: 'extended',
    levels: 1,
    unfit: ({ duration }) => !['timed', 'unknown'].includes(duration.kind) && 'no duration to extend',
  },
  maximize: { adjective: 'maximized', levels: 3 },
  quicken: {
    adjective: 'quickened',
    levels: 4,
    unfit: ({ castingTime: time }) =>
      time?.kind === 'timed' &&
      (time.unit !== 'round' || time.amount > 1) &&
      'a casting time of over a round',
  },
  silent: { adjective: 'silent', levels: 1 },
  still: { adjective: 'stilled', levels: 1 },
  widen: {
    adjective: 'widened',
    levels: 3,
    unfit: ({ aim }) => (aim?.kind === 'self' || aim?.kind === 'targets') && 'no area',
  },
} satisfies Record<string, MetamagicFeat>;

export type Metamagic = keyof typeof feats;
/** The core feats with a fixed cost. Heighten Spell takes a level instead. */
export const METAMAGIC: Record<Metamagic, MetamagicFeat> = feats;
export const METAMAGIC_IDS = Object.keys(feats) as [Metamagic, ...Metamagic[]];
