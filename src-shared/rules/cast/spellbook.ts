import { Name } from '../../log/entry';
import { defineAction } from '../action-kind';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { catalogueOf } from '../../spells/catalogue';
import { Spell, type Duration } from '../../spells/spell';
import { capitalised, folded } from '../../words/english';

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

export const SpellForgotten = defineEvent(
  'SpellForgotten',
  { spell: Name },
  {
    evolve(state, { spell }) {
      state.customSpells = state.customSpells.filter(({ name }) => name !== spell);
    },
  },
);

/** Adds a spell to this campaign, or changes one for it alone. `was` is the name that it had before. */
export const defineSpell = defineAction(
  'spell',
  { spell: Spell, was: Name.optional() },
  {
    topic: 'spells',
    label: ({ spell }) => `the spell ${spell.name}`,
    spell: ({ spell }) => spell.name,
    headline: ({ spell, was }) => ['The spell ', { name: spell.name }, was ? ' is edited' : ' is added'],
    resolve(play, { spell, was }) {
      const taken = spellsOf(play.before).find(
        ({ name }) => name !== was && folded(name) === folded(spell.name),
      );
      if (taken) return play.cannot(`There is already a spell called ${taken.name}.`);
      if (was && was !== spell.name) play.emit(SpellForgotten, { spell: was });
      play.emit(SpellDefined, { spell });
    },
  },
);

/** A spell of the catalogue goes back to how the catalogue has it. */
export const forgetSpell = defineAction(
  'forget',
  { spell: Name },
  {
    topic: 'spells',
    label: ({ spell }) => `removing ${spell}`,
    spell: ({ spell }) => spell,
    headline: ({ spell }) => ['The campaign’s own ', { name: spell }, ' is removed'],
    resolve(play, { spell }) {
      if (!play.before.customSpells.some(({ name }) => name === spell))
        play.cannot(`${capitalised(spell)} is not one of this campaign’s own.`);
      play.emit(SpellForgotten, { spell });
    },
  },
);
