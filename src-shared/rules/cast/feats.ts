import type { Creature } from '../../campaign/state';
import type { Term } from '../../log/entry';
import type { Feat } from '../system';

export const SPELL_FOCUS: Feat = {
  id: 'spell focus',
  name: 'Spell Focus',
  about: '+1 to the save DCs of one school. Taken twice, it is Greater Spell Focus.',
  most: 2,
  bySchool: true,
};

export const SPELL_PENETRATION: Feat = {
  id: 'spell penetration',
  name: 'Spell Penetration',
  about: '+2 against spell resistance. Taken twice, it is Greater Spell Penetration.',
  most: 2,
};

export const COMBAT_CASTING: Feat = {
  id: 'combat casting',
  name: 'Combat Casting',
  about: '+4 to concentration when casting defensively or grappled.',
  most: 1,
};

export const featTerm = (caster: Creature, feat: Feat, each: number, school?: string): Term => ({
  label: feat.name,
  amount: each * (caster.feats[feat.bySchool ? `${feat.id} ${school}` : feat.id] ?? 0),
});
