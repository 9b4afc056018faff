import { figureOf } from '../../campaign/figure';
import { idsOf, type Subject } from '../../campaign/state';
import { Name, Text } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, plural } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import type { Adjustable } from '../system';
import { DrainingSet, FATIGUES, PointsRecovered, PointsSpent, ReservesUsed } from './events';
import { changeFatigue, gainNegativeLevels, removeNegativeLevels, restore } from './negative-levels';
import { balanceOf, capOf, poolOf, reservesOf } from './points';

export const spentOf = ({ book }: Subject) =>
  figureOf([{ label: 'Spent until a recovery or a rest', amount: book.spent }]);

export const negativeLevelsOf = ({ book }: Subject) =>
  figureOf([{ label: 'Taken since the last rest or restoration', amount: book.negativeLevels }]);

function changeSpent(play: Play, subject: Subject, amount: number): void {
  const { caster, book } = subject;
  if (-amount > book.spent) {
    play.cannot(
      `${caster.name} has ${plural(book.spent, 'spent point')} to give back. Adjust the pool for more.`,
    );
  } else
    play.emit(amount < 0 ? PointsRecovered : PointsSpent, { ...idsOf(subject), amount: Math.abs(amount) });
}

const adjustables: Adjustable[] = [
  {
    id: 'available',
    name: 'available points',
    read: balanceOf,
    change: (play, subject, amount) => changeSpent(play, subject, -amount),
  },
  { id: 'spent', name: 'spent points', read: spentOf, change: changeSpent },
  { id: 'pool', name: 'pool', read: poolOf },
  { id: 'cap', name: 'cap', read: capOf },
  {
    id: 'negative-levels',
    name: 'negative levels',
    short: 'ncl',
    read: negativeLevelsOf,
    change(play, subject, amount) {
      if (amount >= 0) gainNegativeLevels(play, subject, amount);
      else removeNegativeLevels(play, [subject], -amount);
    },
  },
  {
    id: 'reserves',
    name: 'reserves left',
    read: ({ caster }) => reservesOf(caster),
    change: (play, { caster }, amount) => play.emit(ReservesUsed, { caster: caster.id, amount: -amount }),
  },
];

export const ADJUSTABLES = adjustables.map((each): Adjustable => ({ ...each, engine: 'points' }));

/** Restoration from a scroll, a temple or anyone else who is not tracked. */
export const receiveRestoration = defineAction(
  'restore',
  { caster: Ref, strength: z.enum(['full', 'lesser']) },
  {
    topic: 'recovery',
    label: ({ caster }) => `${caster.name}’s restoration`,
    headline: ({ caster, strength }, state) => [
      { name: called(state, caster) },
      ` receives ${strength === 'lesser' ? 'lesser ' : ''}restoration`,
    ],
    resolve(play, intent) {
      const caster = play.caster(intent.caster);
      if (caster) restore(play, caster, intent.strength);
    },
  },
);

export const setFatigue = defineAction(
  'fatigue',
  { caster: Ref, to: z.enum(FATIGUES), note: Text },
  {
    topic: 'adjustment',
    label: ({ caster }) => `${caster.name}’s fatigue`,
    headline: ({ caster, note }, state) => [
      { name: called(state, caster) },
      `: fatigue set by hand${note && ` (${note})`}`,
    ],
    resolve(play, intent) {
      const caster = play.caster(intent.caster);
      if (caster) changeFatigue(play, caster, intent.to);
    },
  },
);

export const setDraining = defineAction(
  'draining',
  { spell: Name, on: z.boolean() },
  {
    topic: 'rule',
    label: ({ spell, on }) => `${spell} ${on ? '' : 'not '}draining`,
    spell: ({ spell }) => spell,
    headline: ({ spell, on }) => [
      { name: capitalised(spell) },
      on ? ' is draining from here' : ' is no longer draining',
    ],
    resolve: (play, { spell, on }) => play.emit(DrainingSet, { spell, on }),
  },
);
