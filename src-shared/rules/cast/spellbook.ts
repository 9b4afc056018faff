import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { catalogueOf } from '../../spells/catalogue';
import { Spell, type Duration } from '../../spells/spell';
import { folded } from '../../words/english';

const merged = new WeakMap<readonly Spell[], { catalogue: readonly Spell[]; spells: readonly Spell[] }>();

/** The campaign's own spells, and those of the catalogue that they do not replace. */
export function spellsOf({ edition, customSpells }: Campaign): readonly Spell[] {
  const catalogue = catalogueOf(edition);
  if (customSpells.length === 0) return catalogue;
  const known = merged.get(customSpells);
  if (known?.catalogue === catalogue) return known.spells;
  const replaced = new Set(customSpells.map((spell) => folded(spell.name)));
  const spells = [...customSpells, ...catalogue.filter((spell) => !replaced.has(folded(spell.name)))];
  merged.set(customSpells, { catalogue, spells });
  return spells;
}

export const spellNamed = (state: Campaign, name: string): Spell | undefined =>
  spellsOf(state).find((spell) => spell.name === name);

/** Nothing is known about such a spell but this, so its caster may end it when she likes. */
export const improvise = (name: string, level: number, duration: Duration = { kind: 'unknown' }): Spell => ({
  name,
  levels: { any: level },
  duration,
  dismissible: true,
});

export const SpellDefined = defineEvent(
  'SpellDefined',
  { spell: Spell },
  {
    // A stored spell is never changed in place, so it can be shared with the event.
    evolve(state, { spell }) {
      state.customSpells = [
        ...state.customSpells.filter(({ name }) => folded(name) !== folded(spell.name)),
        spell,
      ];
    },
  },
);
