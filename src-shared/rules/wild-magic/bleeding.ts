import { ABILITY_NAMES, type Ability } from '../../campaign/classes';
import type { Affliction } from '../../campaign/condition';
import { isActing, type Campaign, type Combatant, type Condition } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, targetKey, type Target } from '../../campaign/target';
import { MINUTE, roundLength } from '../../campaign/time';
import { capitalised } from '../../words/english';
import { AmountDealt } from '../cast/amounts';
import type { Play } from '../play';
import { ConditionEnded } from '../table/conditions';
import { AbilitySapped } from '../table/sapping';

export const bleeding = (bleeds: Ability | 'hp'): Affliction => ({
  name: `bleeding ${bleeds === 'hp' ? '1d4 hp' : `1 ${capitalised(bleeds)}`}`,
  about: 'Every round, until a DC 15 Heal check or any curing magic.',
  bleeds,
});

/** Two bleeds of the same kind do not add up. */
function bleedsIn({ conditions }: Campaign): Condition[] {
  const all = conditions.filter(({ bleeds }) => bleeds);
  return [...new Map(all.map((each) => [`${each.bleeds} ${targetKey(each.target)}`, each])).values()];
}

function drain(play: Play, { id, target, bleeds, secret }: Condition, rounds: number): void {
  play.secretly(secret ?? false, () => {
    if (bleeds && bleeds !== 'hp') {
      const name = `${ABILITY_NAMES[bleeds]} damage`;
      const condition = play.idAbout('bled', id);
      return play.emit(AbilitySapped, {
        condition,
        target: copyOfTarget(target),
        name,
        ability: bleeds,
        amount: rounds,
      });
    }
    const [key, to] = [`bleed/${targetKey(target)}`, nameOfTarget(play.before, target)];
    const rolled = play.total({
      key,
      label: `${to}’s bleeding`,
      dice: { count: rounds, sides: 4 },
      bonus: 0,
      roller: target.id,
    });
    if (rolled)
      play.emit(AmountDealt, {
        key,
        kind: 'damage',
        energy: 'bleed',
        dice: `${rounds}d4`,
        bonus: 0,
        ...rolled,
        to,
      });
  });
}

/** One who has no turn of her own bleeds when the round turns. */
export function bleedOnTurn(play: Play, combatant: Combatant, newRound: boolean): void {
  if (!play.before.conditions.some(({ bleeds }) => bleeds)) return;
  const { state } = play;
  for (const condition of bleedsIn(state)) {
    const creature = state.creatures[condition.target.id ?? ''];
    const seated = state.fight?.order.some(
      (each) => isSameTarget(each, condition.target) || each.name === creature?.group,
    );
    const hers = isSameTarget(combatant, condition.target) || isActing(state, creature);
    if (seated ? hers : newRound) drain(play, condition, 1);
  }
}

export function stanch(play: Play, patient?: Target): void {
  for (const { id, target, bleeds, secret } of play.state.conditions) {
    if (bleeds && (!patient || isSameTarget(target, patient)))
      play.secretly(secret ?? false, () =>
        play.emit(ConditionEnded, { condition: id, caster: target.id, after: 0 }),
      );
  }
}

/** In a longer pause than a minute, someone is taken to have stopped it. */
export function bleedWhilePassing(play: Play, seconds: number): void {
  if (seconds > MINUTE) return stanch(play);
  const rounds = Math.floor(seconds / roundLength(play.before));
  if (rounds > 0) for (const condition of bleedsIn(play.before)) drain(play, condition, rounds);
}
