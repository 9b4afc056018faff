import { atLevel, type Spell } from '@shared/spells/spell';
import { curve, seconds, unordered } from './facts';
import type { Field } from './lists';

function duration({ duration }: Spell): string {
  if (duration.kind === 'open') return duration.until;
  if (duration.kind !== 'timed') return duration.kind;
  const { amount, unit, dice, unless } = duration;
  const roll = dice ? `${dice.count}d${dice.sides} × ${seconds(unit) * (dice.times ?? 1)} + ` : '';
  return `${roll}${curve((level) => atLevel(amount, level) * seconds(unit))}${unless ? ` or ${unless}` : ''}`;
}

function range({ range }: Spell): string {
  if (!range || !('amount' in range)) return range?.kind ?? 'none';
  return `${range.kind} ${curve((level) => atLevel(range.amount, level))}`;
}

function castingTime({ castingTime: time }: Spell): string {
  return time?.kind === 'timed' ? `${time.amount * seconds(time.unit)} seconds` : (time?.kind ?? 'standard');
}

export const CATALOGUE_FACTS: Record<Exclude<Field, 'dice'>, (spell: Spell) => string> = {
  levels: ({ levels }) => unordered(Object.entries(levels).map((entry) => entry.join(' '))),
  range,
  save: ({ save }) => (save ? `${save.type} ${save.effect}${save.harmless ? ' harmless' : ''}` : 'none'),
  duration,
  school: ({ school }) => school ?? 'none',
  components: ({ components = [] }) => unordered(components),
  'casting time': castingTime,
  resistance: ({ resistance }) => resistance ?? 'no',
  dismissible: ({ dismissible = false }) => String(dismissible),
};

/** The dice and caps that a description of the spell should mention. */
export function numbersOf({ amount }: Spell): RegExp[] {
  const { count, sides } = amount?.dice ?? {};
  const dice = [count?.base, count?.per, count?.max].filter(Boolean).map((number) => `${number}d${sides}`);
  const { base, per, max } = amount?.bonus ?? {};
  return [...dice, ...[base, per, max].filter(Boolean)].map((number) => new RegExp(`\\b${number}\\b`));
}
