import { eventsOf } from '../../campaign/event-kind';
import {
  activeCreatures,
  currentCombatant,
  type Campaign,
  type Combatant,
  type Fight,
} from '../../campaign/state';
import {
  copyOfTarget,
  distinctTargets,
  isAnyNamedTwice,
  isSameTarget,
  nameOfTarget,
  Target,
  targetKey,
} from '../../campaign/target';
import { roundLength } from '../../campaign/time';
import { D20, sum } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { Whole, type Entry } from '../../log/entry';
import { z } from '../../schema';
import { capitalised } from '../../words/english';
import { namesPhrase, type Phrase } from '../../words/phrase';
import { defineAction } from '../action-kind';
import { abilityTerms } from '../cast/abilities';
import type { Play } from '../play';
import { FightEnded, TimePassed } from '../table/clock';
import { noted } from '../table/noted';
import { dueBy } from '../table/timers';
import {
  CombatantLeft,
  combatantOf,
  FightBegan,
  InitiativeSet,
  SteppedIn,
  TurnBegan,
  TurnDelayed,
} from './events';

/** With no count, initiative is rolled. */
const Arrival = z.object({ target: Target, count: Whole.optional() });
export type Arrival = z.infer<typeof Arrival>;
const arrivals = z.array(Arrival).min(1).max(LIMITS.targets);

/** A group takes its turn as one. */
export function everyoneAtTable(state: Campaign): Target[] {
  const targets = activeCreatures(state).map(({ id, name, group }): Target =>
    group ? { name: group } : { id, name },
  );
  return distinctTargets(targets);
}

/** A roll that is skipped counts as this. */
const AVERAGE = 10;

/** Ties go to the higher bonus, and then to whoever was named first. */
function seatAll(play: Play, arriving: readonly Arrival[]): void {
  const state = play.before;
  if (isAnyNamedTwice(arriving.map(({ target }) => target))) play.cannot('Someone is named twice.');
  const seated = arriving.map(({ target, count }) => {
    const creature = state.creatures[target.id ?? ''];
    const dexterity = creature ? sum(abilityTerms(state, creature, 'dex').map(({ amount }) => amount)) : 0;
    const bonus = noted(state, 'initiative', target) ?? dexterity;
    if (count !== undefined) return { target, count, bonus };
    const key = `initiative/${targetKey(target)}`;
    const label = `${capitalised(nameOfTarget(state, target))}’s initiative`;
    const roll = play.roll({ key, label, dice: D20, bonus, roller: target.id })?.total;
    const total = play.outcome(key, label, (roll ?? AVERAGE) + bonus);
    return {
      target,
      count: total,
      bonus,
      rolled: roll !== undefined && total === roll + bonus ? { key, roll } : undefined,
    };
  });
  for (const { bonus, ...seat } of seated.sort((a, b) => b.count - a.count || b.bonus - a.bonus))
    play.emit(InitiativeSet, seat);
}

const fightIn = (play: Play): Fight | undefined =>
  play.before.fight ?? play.cannot('There is no fight going on.');

function inFight(play: Play, target: Target): Combatant | undefined {
  return (
    fightIn(play) && (combatantOf(play.before, target) ?? play.cannot(`${target.name} is not in the fight.`))
  );
}

/** Ends what runs out on the way to the next turn. The clock moves only when a round does. */
function advance(play: Play): void {
  const { state } = play;
  const order = state.fight?.order ?? [];
  const following = order[order.findIndex((each) => targetKey(each) === state.fight?.turn) + 1];
  const next = following ?? order[0];
  if (!next) return;
  if (!following) play.emit(TimePassed, { seconds: roundLength(state) });
  for (const timer of dueBy(state, state.clock + (following ? 0 : roundLength(state)), next.place))
    timer.expire(play, 0);
  play.emit(TurnBegan, { target: copyOfTarget(next) });
  for (const system of play.rules.systems) system.turnBegan?.(play, next, !following);
}

function whoseTurn(state: Campaign, entry: Entry): Phrase {
  const [began] = eventsOf(TurnBegan, entry.events);
  return began ? ['The turn passes to ', { name: nameOfTarget(state, began.target) }] : ['The turn passes'];
}

export const beginFight = defineAction(
  'fight',
  { arrivals },
  {
    topic: 'fight',
    label: () => 'start of the fight',
    headline: () => [{ name: 'A fight begins' }],
    resolve(play, intent) {
      if (play.before.fight) {
        play.warn('fighting', 'A fight is going on, and this would end it.');
        play.emit(FightEnded, {});
      }
      play.emit(FightBegan, {});
      seatAll(play, intent.arrivals);
      advance(play);
    },
  },
);

export const endFight = defineAction(
  'end-fight',
  {},
  {
    topic: 'fight',
    label: () => 'end of the fight',
    headline: () => [{ name: 'The fight is over' }],
    resolve(play) {
      if (fightIn(play)) play.emit(FightEnded, {});
    },
  },
);

export const joinFight = defineAction(
  'join',
  { arrivals },
  {
    topic: 'turn',
    label: ({ arrivals: [first] }) => `${first?.target.name}’s initiative`,
    headline: (intent, state) => [
      'Initiative for ',
      ...namesPhrase(intent.arrivals.map(({ target }) => nameOfTarget(state, target))),
    ],
    resolve(play, intent) {
      if (fightIn(play)) seatAll(play, intent.arrivals);
    },
  },
);

export const nextTurn = defineAction(
  'next',
  {},
  {
    topic: 'turn',
    routine: true,
    label: () => 'next turn',
    headline: (_, state, entry) => whoseTurn(state, entry),
    resolve(play) {
      if (fightIn(play)) advance(play);
    },
  },
);

const isCurrent = (play: Play, target: Target): boolean => play.before.fight?.turn === targetKey(target);

export const delayTurn = defineAction(
  'delay',
  { target: Target },
  {
    topic: 'turn',
    label: ({ target }) => `${target.name}’s delay`,
    headline: ({ target }, state) => [{ name: nameOfTarget(state, target) }, ' delays'],
    resolve(play, { target }) {
      if (!inFight(play, target)) return;
      if (isCurrent(play, target)) advance(play);
      else play.warn('turn', `It is not ${target.name}’s turn.`);
      play.emit(TurnDelayed, { target });
    },
  },
);

/** After a delay or a readied action. An action that leaves the order as it is needs no entry of its own. */
export const stepIn = defineAction(
  'step-in',
  { target: Target },
  {
    topic: 'turn',
    label: ({ target }) => `${target.name}’s stepping in`,
    headline({ target }, state) {
      const current = currentCombatant(state);
      return [
        { name: nameOfTarget(state, target) },
        ` acts now${current ? `, before ${nameOfTarget(state, current)}` : ''}`,
      ];
    },
    resolve(play, { target }) {
      if (!inFight(play, target)) return;
      if (isCurrent(play, target)) return play.cannot(`It is ${target.name}’s turn already.`);
      play.emit(SteppedIn, { target });
      play.emit(TurnBegan, { target });
    },
  },
);

export const leaveFight = defineAction(
  'leave',
  { target: Target },
  {
    topic: 'turn',
    label: ({ target }) => `${target.name}’s leaving`,
    headline: ({ target }, state) => [{ name: nameOfTarget(state, target) }, ' is out of the fight'],
    resolve(play, { target }) {
      if (!inFight(play, target)) return;
      if (play.before.fight?.order.every((each) => isSameTarget(each, target)))
        return play.emit(FightEnded, {});
      if (isCurrent(play, target)) advance(play);
      play.emit(CombatantLeft, { target });
    },
  },
);
