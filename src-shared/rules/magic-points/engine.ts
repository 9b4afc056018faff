import type { Campaign, Creature, Subject } from '../../campaign/state';
import { FATIGUE_PENALTY } from '../cast/abilities';
import { isOn, type Badge, type Engine, type Pile } from '../system';
import { negativeLevelsOf, spentOf } from './by-hand';
import {
  availableOf,
  balanceOf,
  capOf,
  casterLevelOf,
  fullCasterLevelOf,
  isUnconscious,
  overdrawnOf,
  poolOf,
  reservesOf,
  usedOf,
} from './points';
import { HIDDEN_RESERVE, MAGIC_POINTS } from './settings';

function piles(subject: Subject): Pile[] {
  if (!isOn(subject.state, MAGIC_POINTS)) return [];
  const overdrawn = {
    value: overdrawnOf(subject),
    terms: balanceOf(subject).terms.map(({ label, amount }) => ({ label, amount: -amount })),
  };
  const always: Pile[] = [
    { id: 'available', label: 'Available', token: 'available', figure: availableOf(subject) },
    { id: 'used', label: 'Used', token: 'used', figure: usedOf(subject) },
    { id: 'spent', label: 'Spent', token: 'spent', figure: spentOf(subject) },
  ];
  const whenAny: Pile[] = [
    { id: 'spent', label: 'Overdrawn', token: 'overdrawn', figure: overdrawn },
    { id: 'negative-levels', label: 'Neg. CL', token: 'negative', figure: negativeLevelsOf(subject) },
  ];
  return [...always, ...whenAny.filter((pile) => pile.figure.value > 0)];
}

export const pointsEngine: Engine = {
  casterLevel: casterLevelOf,
  fullCasterLevel: fullCasterLevelOf,
  piles,
  limits(subject) {
    if (!isOn(subject.state, MAGIC_POINTS)) return [];
    const reserve = {
      id: 'reserves',
      label: 'Hidden Reserve left',
      text: 'reserve #',
      figure: reservesOf(subject.caster),
    };
    return [
      { id: 'pool', label: 'Pool', text: 'pool #', figure: poolOf(subject) },
      { id: 'cap', label: 'Most points at once', text: 'up to # at once', figure: capOf(subject) },
      ...(subject.caster.feats[HIDDEN_RESERVE.id] ? [reserve] : []),
    ];
  },
  standing(subject) {
    const overdrawn = overdrawnOf(subject);
    const counts = [availableOf(subject).value, usedOf(subject).value, subject.book.spent].join(' / ');
    return [overdrawn > 0 ? `${counts}, ${overdrawn} overdrawn` : counts];
  },
  report: (subject) => ({
    negativeLevels: subject.book.negativeLevels,
    pool: poolOf(subject).value,
    cap: capOf(subject).value,
    available: availableOf(subject).value,
    used: usedOf(subject).value,
    spent: subject.book.spent,
    overdrawn: overdrawnOf(subject),
  }),
};

export function badges(state: Campaign, caster: Creature): Badge[] {
  const { fatigue } = caster;
  const cure =
    fatigue === 'exhausted' ? 'An hour of rest leaves only fatigue.' : 'Eight hours of rest end it.';
  const tired = { text: fatigue, about: `−${-FATIGUE_PENALTY[fatigue]} Strength and Dexterity. ${cure}` };
  const out = {
    text: 'unconscious',
    about: 'At caster level 0. The time counts as rest; eight hours or restoration will wake the caster.',
  };
  return [...(isUnconscious(state, caster) ? [out] : []), ...(fatigue === 'fresh' ? [] : [tired])];
}
