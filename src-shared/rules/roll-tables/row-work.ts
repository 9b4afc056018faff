/** The kinds of work that rows of several tables do. */
import type { Affliction } from '../../campaign/condition';
import { isActing } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, targetKey, type Target } from '../../campaign/target';
import { HOUR, roundLength, secondsIn } from '../../campaign/time';
import { notation, type Dice } from '../../dice/dice';
import { plural } from '../../words/english';
import { divert, whoIsCaught } from '../cast/astray';
import { AmountDealt, heal } from '../cast/amounts';
import { plainSeconds } from '../cast/lasting';
import { spellNamed } from '../cast/spellbook';
import type { Play } from '../play';
import { ConditionEnded, ConditionGained } from '../table/conditions';
import { ReminderSet } from '../table/timers';
import { RowDiceRolled } from './events';
import { lacksSpell, type RowEffect, type Scene } from './row-effect';

export const rowKey = ({ key }: Scene, purpose: string): string => `row/${key}/${purpose}`;

/** Nothing when the dice are skipped. The log also tells what they come to `times` over. */
export function rollRowDice(
  play: Play,
  scene: Scene,
  label: string,
  dice: Dice,
  bonus = 0,
  purpose = label,
  times?: number,
): number | undefined {
  const key = rowKey(scene, purpose);
  const rolled = play.total({ key, label, dice, bonus, roller: scene.who.id });
  if (rolled)
    play.emit(RowDiceRolled, { key, label, dice: notation(dice), ...rolled, ...(times && { times }) });
  return rolled?.total;
}

/** The place in `names` that a die picks. Nothing when it is skipped. */
export function pickByDie(
  play: Play,
  scene: Scene,
  what: string,
  names: readonly string[],
  purpose: string,
): number | undefined {
  if (names.length <= 1) return 0;
  const label = `${what} (${names.map((name, index) => `${index + 1} ${name}`).join(', ')})`;
  const roll = rollRowDice(play, scene, label, { count: 1, sides: names.length }, 0, purpose);
  return roll === undefined ? undefined : roll - 1;
}

export function deal(
  play: Play,
  scene: Scene,
  kind: 'damage' | 'healing',
  to: readonly Target[],
  dice: Dice,
  bonus = 0,
): void {
  const [key, names] = [
    rowKey(scene, kind),
    to.map((target) => nameOfTarget(play.before, target)).join(', '),
  ];
  const label = `${kind === 'damage' ? 'Damage' : 'Healing'} to ${names}`;
  const rolled =
    dice.count > 0 ? play.total({ key, label, dice, bonus, roller: scene.who.id }) : { total: bonus };
  if (rolled) play.emit(AmountDealt, { key, kind, dice: notation(dice), bonus, ...rolled, to: names });
  if (kind === 'healing') for (const target of to) heal(play, target, rolled?.total);
}

/** A round's hindrance in her own turn would be over before it cost her anything, so it lasts through her next. */
export function afflict(
  play: Play,
  scene: Scene,
  target: Target,
  affliction: Affliction,
  seconds?: number,
): void {
  const { state } = play;
  const hers = isActing(state, state.creatures[target.id ?? '']) || state.fight?.turn === targetKey(target);
  play.emit(ConditionGained, {
    condition: play.idAbout('row', `${scene.key} ${affliction.name} ${targetKey(target)}`),
    ...{ target: copyOfTarget(target), ...affliction, seconds },
    through: (hers && seconds === roundLength(state)) || undefined,
  });
}

/** As long as that spell would last at the scene's caster level. */
export function lengthOfSpell(play: Play, scene: Scene, name: string): number {
  const duration = spellNamed(play.before, name)?.duration;
  return (duration && plainSeconds(duration, scene.casterLevel(), play.before)) ?? roundLength(play.before);
}

/** Something that is on nobody, of which only the end is tracked. */
export function conjure(play: Play, scene: Scene, what: string, seconds: number): void {
  const text = `the ${what} that ${nameOfTarget(play.before, scene.who)} set off ends`;
  play.emit(ReminderSet, {
    reminder: play.idAbout('row', `${scene.key} ${what}`),
    text,
    seconds,
    passing: true,
  });
}

/** They do not stack, so the higher lot is kept. */
export function shield(play: Play, scene: Scene, dice: Dice): void {
  const amount = rollRowDice(play, scene, 'Temporary hit points', dice);
  const had = play.state.conditions.filter(
    (each) => each.temporaryHp && isSameTarget(each.target, scene.who),
  );
  if (amount === undefined || had.some(({ temporaryHp = 0 }) => temporaryHp > amount)) return;
  for (const { id } of had) play.emit(ConditionEnded, { condition: id, caster: scene.who.id });
  afflict(play, scene, scene.who, { name: `${amount} temporary hp`, temporaryHp: amount }, HOUR);
}

/** The caster is under a condition for a fixed time. */
export const condition = (name: string, count: number, unit: 'round' | 'minute' = 'round'): RowEffect => ({
  id: `${name} ${count} ${unit}`,
  name: `Caster is ${name} for ${count > 1 ? plural(count, unit) : `a ${unit}`}`,
  after: (play, scene) => afflict(play, scene, scene.who, { name }, count * secondsIn(unit, play.before)),
});

export const DAZED = condition('dazed', 1);
export const MUTED = condition('unable to cast', 1);

export const BACKLASH: RowEffect = {
  id: 'backlash',
  name: 'Caster takes 1d6 for each spell level',
  after: (play, scene) => deal(play, scene, 'damage', [scene.who], { count: scene.level, sides: 6 }),
};

/** Why the spell cannot be sent astray. */
export const lacksSpellToSend = (scene: Scene): string | undefined =>
  scene.discharges ? undefined : lacksSpell(scene);

export const ELSEWHERE: RowEffect = {
  id: 'elsewhere',
  name: 'Spell lands at a random place in range',
  lacks: (scene) =>
    lacksSpellToSend(scene) ??
    (['personal', 'touch'].includes(scene.cast?.intent.spell.range?.kind ?? '')
      ? 'the spell has no range'
      : undefined),
  during(play, cast, scene) {
    cast.lost = undefined;
    divert(cast, whoIsCaught(play, scene.key, 'Who is caught where it lands?'), scene.spared);
  },
  narrated: true,
};
