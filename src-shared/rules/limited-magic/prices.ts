import type { SourceSpec } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { sum } from '../../dice/dice';
import { z } from '../../schema';
import { usualLevel } from '../cast/levels';
import { spellNamed } from '../cast/spellbook';
import { usualMinimum } from './minimums';

/** Gold pieces for each spell level and caster level. A wand is priced when full. */
const RATES = { potion: 50, scroll: 25, wand: 750 };
/** A staff pays in full for its dearest spell, three quarters for the next and half for each other. */
const STAFF_SHARES = [1, 0.75];

/** With every spell at its minimum caster level. An ability has no price. */
export function basePriceOf(state: Campaign, { kind, spells }: SourceSpec): number | undefined {
  if (kind === 'spell-like' || kind === 'supernatural') return undefined;
  const worths = spells.map(({ spell: name, charges }) => {
    const spell = spellNamed(state, name);
    const level = spell ? usualLevel(spell) : 1;
    return ((level || 0.5) * usualMinimum(level)) / (kind === 'staff' ? Math.max(1, charges) : 1);
  });
  if (kind !== 'staff') return RATES[kind] * sum(worths);
  const rate = state.edition === 'pathfinder' ? 800 : 750;
  return rate * sum(worths.sort((a, b) => b - a).map((worth, index) => worth * (STAFF_SHARES[index] ?? 0.5)));
}

export const ItemPriced = defineEvent(
  'ItemPriced',
  { price: z.number() },
  {
    tell: ({ price }) => [
      `casts at the minimum caster level; base price ${price.toLocaleString('en', { maximumFractionDigits: 1 })} gp`,
    ],
  },
);
