import { MetamagicFeat } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { z } from '../../schema';
import { hasLength, hasScaledRange } from '../../spells/nature';
import type { Spell } from '../../spells/spell';
import { defineAction } from '../action-kind';

/** The core feats with a fixed cost. Heighten Spell takes a level instead. */
export const CORE_METAMAGIC: readonly MetamagicFeat[] = [
  { adjective: 'empowered', levels: 2, dice: 1.5 },
  { adjective: 'enlarged', levels: 1, range: 2 },
  { adjective: 'extended', levels: 1, duration: 2 },
  { adjective: 'maximized', levels: 3, maximizes: true },
  { adjective: 'quickened', levels: 4 },
  { adjective: 'silent', levels: 1 },
  { adjective: 'stilled', levels: 1 },
  { adjective: 'widened', levels: 3 },
];

/** The GM's own feat replaces a core one of the same name. */
export const metamagicOf = ({ customMetamagic: own }: Campaign): MetamagicFeat[] => [
  ...CORE_METAMAGIC.filter((core) => !own.some(({ adjective }) => adjective === core.adjective)),
  ...own,
];

export interface Shaped {
  metamagic?: readonly MetamagicFeat[];
  heighten?: number;
}

export const hasFeat = ({ metamagic = [] }: Shaped, adjective: string): boolean =>
  metamagic.some((feat) => feat.adjective === adjective);

/** Multipliers add up, as everywhere in d20: doubling twice triples. */
export const multipleOf = ({ metamagic = [] }: Shaped, what: 'dice' | 'duration' | 'range'): number =>
  metamagic.reduce((total, feat) => total + (feat[what] ?? 1) - 1, 1);

/** Such as "extended mage armor". The same feats always give the same name. */
export function shapedName(spell: string, { metamagic = [], heighten }: Shaped): string {
  const adjectives = [
    ...(heighten === undefined ? [] : ['heightened']),
    ...metamagic.map(({ adjective }) => adjective),
  ];
  return [...adjectives.sort(), spell].join(' ');
}

/** What the spell lacks for this feat, if anything. */
export function lackFor(feat: MetamagicFeat, spell: Spell): string | undefined {
  const { range, duration, castingTime: time, aim } = spell;
  if (feat.range && range && !hasScaledRange(spell)) return 'no close, medium or long range';
  if (feat.duration && !hasLength(duration)) return 'no duration to change';
  if (feat.adjective === 'widened' && (aim?.kind === 'self' || aim?.kind === 'targets')) return 'no area';
  const slow = time?.kind === 'timed' && (time.unit !== 'round' || time.amount > 1);
  return feat.adjective === 'quickened' && slow ? 'a casting time of over a round' : undefined;
}

export function describeFeat({ levels, dice, duration, range, maximizes }: MetamagicFeat): string {
  const multiples = Object.entries({ dice, duration, range }).flatMap(([what, times]) =>
    times ? [`${what} ×${times}`] : [],
  );
  return [`+${levels}`, ...multiples, ...(maximizes ? ['dice maximized'] : [])].join(', ');
}

const definition = { feat: MetamagicFeat, removed: z.literal(true).optional() };

export const MetamagicDefined = defineEvent('MetamagicDefined', definition, {
  evolve(state, { feat, removed }) {
    const others = state.customMetamagic.filter(({ adjective }) => adjective !== feat.adjective);
    state.customMetamagic = removed ? others : [...others, { ...feat }];
  },
});

export const defineMetamagic = defineAction('metamagic', definition, {
  topic: 'rule',
  label: ({ feat }) => `${feat.adjective} spells`,
  headline: ({ feat, removed }) => [
    'Metamagic: ',
    { name: feat.adjective },
    removed ? ' is removed' : `, ${describeFeat(feat)}`,
  ],
  resolve: (play, { feat, removed }) => play.emit(MetamagicDefined, { feat, removed }),
});
