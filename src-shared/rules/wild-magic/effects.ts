/** The rows that follow the spell. */
import { ABILITIES, ABILITY_NAMES, type Ability } from '../../campaign/classes';
import { isSameTarget, nameOfTarget, type Target } from '../../campaign/target';
import { roundLength } from '../../campaign/time';
import type { Dice } from '../../dice/dice';
import { restore } from '../magic-points/negative-levels';
import type { Play } from '../play';
import { lacksArea, lacksBoth, lacksTargets, type RowEffect, type Scene } from '../roll-tables/row-effect';
import { afflict, conjure, deal, lengthOfSpell, rollRowDice, shield } from '../roll-tables/row-work';
import { ConditionEnded, pointsSapped } from '../table/conditions';
import { AbilitySapped } from '../table/sapping';
import { bleeding } from './bleeding';

/** A creature who casts nothing rolls for it. */
function castingAbility(play: Play, scene: Scene): Ability {
  const books = play.before.creatures[scene.who.id ?? '']?.books ?? [];
  const own = scene.cast && !scene.cast.subject.book.source ? scene.cast.subject.book : books[0];
  if (own) return own.key;
  if (scene.cast?.subject.book.source?.kind === 'spell-like') return 'cha';
  const roll = rollRowDice(play, scene, 'Which ability, from Strength 1 to Charisma 6', {
    count: 1,
    sides: 6,
  });
  return ABILITIES[(roll ?? 0) - 1] ?? 'cha';
}

const bleed = (id: string, name: string, from: (play: Play, scene: Scene) => Ability | 'hp'): RowEffect => ({
  id,
  name,
  after: (play, scene) => afflict(play, scene, scene.who, bleeding(from(play, scene))),
});

export const CONSTITUTION_BLEED = bleed(
  'con bleed',
  `Caster bleeds 1 ${ABILITY_NAMES.con} a round`,
  () => 'con',
);
export const ABILITY_BLEED = bleed(
  'ability bleed',
  'Caster bleeds 1 of the casting ability a round',
  castingAbility,
);
export const HIT_POINT_BLEED = bleed('hp bleed', 'Caster bleeds 1d4 hit points a round', () => 'hp');

/** Something of which only the end is tracked, lasting as the spell that it copies does. */
const conjured = (what: string, spell: string, lacks?: RowEffect['lacks']): RowEffect => ({
  id: what,
  name: `A timer for ${what}, as ${spell}`,
  lacks,
  after: (play, scene) => conjure(play, scene, what, lengthOfSpell(play, scene, spell)),
});

export const TRUTH = conjured('zone of truth', 'zone of truth');
export const DAYLIGHT = conjured('daylight', 'daylight', lacksArea);
export const GREASE = conjured('grease', 'grease', lacksArea);
export const INSTRUMENTS = conjured('music', 'summon instrument', lacksTargets);
export const SUMMONING: RowEffect = { ...conjured('summoning', 'summon monster I'), narrated: true };

export const TURNING: RowEffect = {
  id: 'turning',
  name: 'Caster turns the next spell back',
  after(play, scene) {
    const about = 'End this when a spell has been turned.';
    afflict(
      play,
      scene,
      scene.who,
      { name: 'turning the next spell', about },
      lengthOfSpell(play, scene, 'spell turning'),
    );
  },
};

function mendAbility(play: Play, scene: Scene, target: Target): void {
  const sapped = play.state.conditions.find(
    (each) => each.fades && each.name.endsWith('damage') && isSameTarget(each.target, target),
  );
  const label = `Ability damage cured for ${nameOfTarget(play.before, target)}`;
  const cured = sapped && rollRowDice(play, scene, label, { count: 1, sides: 4 });
  if (!sapped?.change || !cured) return;
  const { id: condition, name, change } = sapped;
  if (cured >= pointsSapped(play.state, sapped))
    play.emit(ConditionEnded, { condition, caster: target.id, after: 0 });
  else play.emit(AbilitySapped, { condition, target, name, ability: change.ability, amount: -cured });
}

export const RESTORING: RowEffect = {
  id: 'restoring',
  name: 'Targets receive lesser restoration',
  lacks: lacksTargets,
  after(play, scene) {
    for (const target of scene.targets) {
      const creature = play.state.creatures[target.id ?? ''];
      if (creature) restore(play, creature, 'lesser');
      mendAbility(play, scene, target);
    }
  },
};

export const HEALING: RowEffect = {
  id: 'healing',
  name: 'Targets are healed of 1d8+1',
  lacks: lacksTargets,
  after: (play, scene) => deal(play, scene, 'healing', scene.targets, { count: 1, sides: 8 }, 1),
};

export const SILENCE: RowEffect = {
  id: 'silence',
  name: 'Area or targets are silenced for 3 rounds',
  lacks: lacksBoth,
  after(play, scene) {
    if (scene.area) conjure(play, scene, 'silence', 3 * roundLength(play.before));
    for (const target of scene.targets)
      afflict(play, scene, target, { name: 'silenced' }, 3 * roundLength(play.before));
  },
};

export const UNSEEN: RowEffect = {
  id: 'unseen',
  name: 'Targets are invisible for a round',
  lacks: lacksTargets,
  after(play, scene) {
    for (const target of scene.targets)
      afflict(play, scene, target, { name: 'invisible' }, roundLength(play.before));
  },
};

export const PLACED: RowEffect = {
  id: 'placed',
  name: 'GM narrates, given an area or a target',
  lacks: lacksBoth,
  narrated: true,
};

export const AWAKENING: RowEffect = {
  id: 'awakening',
  name: 'GM narrates, given a tree or an animal',
  lacks: (scene) => lacksBoth(scene) ?? 'only the GM knows of a tree or an animal there',
  narrated: true,
};

export const temporaryHp = (dice: Dice): RowEffect => ({
  id: `temporary ${dice.count}d${dice.sides}`,
  name: `Caster gains ${dice.count}d${dice.sides} temporary hit points for an hour`,
  after: (play, scene) => shield(play, scene, dice),
});

export const STING: RowEffect = {
  id: 'sting',
  name: 'Caster takes 1d6',
  after: (play, scene) => deal(play, scene, 'damage', [scene.who], { count: 1, sides: 6 }),
};
