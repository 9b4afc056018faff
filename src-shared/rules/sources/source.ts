import type { SourceSpec } from '../../campaign/book';
import type { Edition } from '../../campaign/edition';
import type { Spell } from '../../spells/spell';
import { usualLevel } from '../cast/levels';

type Kind = SourceSpec['kind'];

/** An ability, whose uses return with a rest. */
export const isDaily = (kind: Kind): boolean => kind === 'spell-like' || kind === 'supernatural';

export const unitOf = (kind: Kind): string =>
  isDaily(kind) ? 'use' : kind === 'wand' || kind === 'staff' ? 'charge' : kind;

/** A new item as the rules make it: full, and at the lowest caster level for its spells. */
export function usualSource(edition: Edition, kind: Kind, spells: readonly Spell[]): SourceSpec {
  const name = spells[0]?.name ?? '';
  const lowest = Math.max(kind === 'staff' ? 8 : 1, ...spells.map((spell) => 2 * usualLevel(spell) - 1));
  const charged = kind === 'wand' || (kind === 'staff' && edition !== 'pathfinder') ? 50 : 10;
  return {
    kind,
    name: isDaily(kind) ? name : `${kind} of ${name}`,
    spells: spells.map((spell) => ({ spell: spell.name, charges: 1 })),
    casterLevel: lowest,
    uses: unitOf(kind) === 'charge' ? charged : 1,
  };
}

/** An ability known only by its name. With a DC, it asks for saves; the Spells page can give it more. */
export const namedAbility = (name: string, saveDc: number | undefined): Spell => ({
  name,
  levels: { any: 0 },
  duration: { kind: 'instantaneous' },
  save: saveDc === undefined ? undefined : { type: 'varies', effect: 'special' },
});
