import type { Creature } from '@shared/campaign/state';
import { changedFields } from '@shared/rules/table/casters';
import type { Stats } from '@shared/rules/table/noted';

/** What the caster forms edit, apart from name and classes. */
export interface Traits extends Pick<
  Creature,
  'abilities' | 'feats' | 'hidden' | 'npc' | 'shelved' | 'group' | 'dice'
> {
  stats: Stats;
}

export const NO_TRAITS: Traits = {
  abilities: {},
  feats: {},
  stats: {},
  hidden: false,
  npc: false,
  shelved: false,
  group: '',
  dice: 'table',
};

/** `was` with `changes` laid over it, as a copy to edit. */
export const traitsWith = (was: Traits, changes: Partial<Traits>): Traits => ({
  abilities: { ...was.abilities, ...changes.abilities },
  feats: { ...was.feats, ...changes.feats },
  stats: { ...was.stats, ...changes.stats },
  hidden: changes.hidden ?? was.hidden,
  npc: changes.npc ?? was.npc,
  shelved: changes.shelved ?? was.shelved,
  group: changes.group ?? was.group,
  dice: changes.dice ?? was.dice,
});

export function changedTraits({ abilities, feats, stats, ...plain }: Traits, was: Traits): Partial<Traits> {
  return {
    ...changedFields({ ...plain, group: plain.group.trim() }, was),
    abilities: changedFields(abilities, was.abilities),
    feats: changedFields(feats, {
      ...Object.fromEntries(Object.keys(feats).map((feat) => [feat, 0])),
      ...was.feats,
    }),
    stats: changedFields(stats, was.stats),
  };
}
