import {
  idsOf,
  subjectOf,
  subjectsOf,
  type Creature,
  type Fatigue,
  type Subject,
} from '../../campaign/state';
import { isAnyNamedTwice } from '../../campaign/target';
import { formatSpan, HOUR, MINUTE } from '../../campaign/time';
import { Id, Seconds } from '../../log/entry';
import { z } from '../../schema';
import { allOf } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import { isOn } from '../system';
import { FULL_REST, passTime } from '../table/clock';
import { PointsRecovered, ReservesRenewed, ReservesUsed } from './events';
import {
  changeFatigue,
  gainNegativeLevels,
  removeNegativeLevels,
  wouldFallUnconscious,
} from './negative-levels';
import { isUnconscious, reservesOf } from './points';
import { MAGIC_POINTS, REST_RESTORES_POINTS } from './settings';

export const RECOVERY = 5 * MINUTE;

const Recovering = z.object({ caster: Ref, book: Id, reserve: z.literal(true).optional() });
export type Recovering = z.infer<typeof Recovering>;

function checkRecovery(play: Play, subject: Subject, reserve: boolean): void {
  const { state, caster } = subject;
  const { id, name } = caster;
  if (subject.book.engine !== 'points') play.cannot(`${name} does not cast on Magic Points.`);
  if (isUnconscious(state, caster)) play.warn(`unconscious/${id}`, `${name} is unconscious.`);
  if (reserve && reservesOf(caster).value === 0)
    play.warn(`reserve/${id}`, `${name} has no Hidden Reserve left.`);
  if (!reserve && wouldFallUnconscious(subject, 1)) {
    play.warn(`collapse/${id}`, `Recovering will leave ${name} unconscious, at caster level 0.`);
  }
}

export const recover = defineAction(
  'recover',
  {
    casters: z.array(Recovering).min(1),
    /** The time that passed before the recovery was broken off. */
    interrupted: Seconds.max(RECOVERY - 1).optional(),
  },
  {
    topic: 'recovery',
    label: ({ casters }) => `${allOf(casters.map(({ caster }) => caster.name))}’s recovery`,
    headline({ casters, interrupted }, state) {
      const names = namesPhrase(casters.map(({ caster }) => called(state, caster)));
      const [recovers, is] = casters.length > 1 ? ['recover', 'are'] : ['recovers', 'is'];
      if (interrupted === undefined) return [...names, ` ${recovers} for five minutes`];
      return [
        ...names,
        ` ${is} interrupted while recovering${interrupted ? `, after ${formatSpan(interrupted, state)}` : ''}`,
      ];
    },
    resolve(play, { casters, interrupted }) {
      if (isAnyNamedTwice(casters.map(({ caster }) => caster))) {
        return play.cannot('A caster recovers one class at a time.');
      }
      if (!isOn(play.before, MAGIC_POINTS)) play.warn('system', 'Magic Points are switched off.');
      if (interrupted !== undefined) return passTime(play, interrupted);

      const group = casters.map(({ caster, book, reserve = false }) => ({
        ref: caster,
        at: { caster: caster.id, book },
        reserve,
      }));
      for (const { ref, at, reserve } of group) {
        const subject = subjectOf(play.before, at);
        if (subject) checkRecovery(play, subject, reserve);
        else play.warn(`absent/${ref.id}`, `${ref.name} is not in the campaign.`);
      }
      passTime(play, RECOVERY);
      const { state } = play;
      for (const { at, reserve } of group) {
        const subject = subjectOf(state, at);
        if (!subject) continue;
        if (reserve) play.emit(ReservesUsed, { caster: at.caster, amount: 1 });
        else gainNegativeLevels(play, subject, 1);
        play.emit(PointsRecovered, at);
      }
    },
  },
);

/** An hour turns exhaustion into fatigue, and fatigue then takes its own eight. */
function fatigueAfter(fatigue: Fatigue, seconds: number): Fatigue {
  if (fatigue === 'exhausted') return seconds < HOUR ? fatigue : fatigueAfter('fatigued', seconds - HOUR);
  return seconds < FULL_REST ? fatigue : 'fresh';
}

export function rested(play: Play, caster: Creature, fully: boolean): void {
  const { rest } = caster;
  if (!rest) return;
  // Nothing here reads `play.state`, which would fold the events again for each of a large party.
  const state = play.before;
  if (fully) {
    const subjects = subjectsOf(state, caster);
    removeNegativeLevels(play, subjects);
    for (const subject of subjects) {
      if (subject.book.spent > 0 && isOn(state, REST_RESTORES_POINTS))
        play.emit(PointsRecovered, idsOf(subject));
    }
    if (caster.reservesUsed !== 0) play.emit(ReservesRenewed, { caster: caster.id });
  }
  changeFatigue(play, caster, fatigueAfter(rest.fatigue, rest.seconds), true);
}
