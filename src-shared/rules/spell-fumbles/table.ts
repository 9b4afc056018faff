import { activeCreatures, type Campaign, type Creature } from '../../campaign/state';
import type { Target } from '../../campaign/target';
import { MINUTE } from '../../campaign/time';
import { LIMITS } from '../../limits';
import { refTo } from '../action-kind';
import { divert } from '../cast/astray';
import { durationOf } from '../cast/intent';
import { plainSeconds } from '../cast/lasting';
import { describing } from '../question';
import { Narrated } from '../roll-tables/events';
import { printed, type RowEffect } from '../roll-tables/row-effect';
import {
  afflict,
  BACKLASH,
  DAZED,
  ELSEWHERE,
  lacksSpellToSend,
  MUTED,
  pickByDie,
  rollRowDice,
  rowKey,
} from '../roll-tables/row-work';
import type { TableUse } from '../system';
import { AbilitySapped } from '../table/sapping';
import { DELAYED } from './delayed';

/** The caster first, and none whom she aimed at. In a fight, only those who are in it. */
function sideOf(state: Campaign, caster: Creature, aimedAt: readonly Target[]): Creature[] {
  const fighting = ({ id, group }: Creature) =>
    state.fight?.order.some((each) => each.id === id || each.name === group) ?? true;
  return [
    caster,
    ...activeCreatures(state).filter(
      (each) =>
        each !== caster &&
        each.npc === caster.npc &&
        fighting(each) &&
        !aimedAt.some(({ id }) => id === each.id),
    ),
  ];
}

const FRIENDLY_FIRE: RowEffect = {
  id: 'friendly fire',
  name: 'Spell strikes the caster or a random ally',
  lacks: lacksSpellToSend,
  during(play, cast, scene) {
    const { state, caster } = cast.subject;
    const side = sideOf(state, caster, scene.targets).slice(0, LIMITS.targets);
    const names = side.map(({ name }) => name);
    const victim = side[pickByDie(play, scene, 'Who is struck', names, 'struck') ?? 0] ?? caster;
    play.witness(rowKey(scene, 'victim'), 'The one who is struck', victim.name);
    play.emit(Narrated, { text: `it strikes ${victim.name}` });
    cast.lost = undefined;
    divert(cast, [refTo(victim)], scene.spared);
  },
};

const CONTRARY: RowEffect = {
  id: 'contrary',
  name: 'Spell does the opposite, as the GM narrates',
  lacks: lacksSpellToSend,
  during(play, cast, scene) {
    const text = play.ask(
      describing(rowKey(scene, 'contrary'), 'What does it do instead?', 'the flames heal'),
    );
    if (text) play.emit(Narrated, { text });
    cast.lost = undefined;
    divert(cast, 'nowhere', scene.spared);
  },
  narrated: true,
};

const BIZARRE: RowEffect = {
  id: 'bizarre',
  name: 'Caster is oddly marked while the spell would last',
  after(play, scene) {
    const { cast } = scene;
    const about = play.ask(
      describing(rowKey(scene, 'bizarre'), 'What is the odd effect?', 'smoke curls from the ears'),
    );
    if (about) play.emit(Narrated, { text: about });
    const own =
      cast && plainSeconds(durationOf(cast.intent), cast.casterLevel || scene.casterLevel(), play.before);
    const minutes = own ? undefined : rollRowDice(play, scene, 'Minutes', { count: 2, sides: 10 });
    afflict(
      play,
      scene,
      scene.who,
      { name: 'oddly marked', about: about && `${about}.` },
      own ?? (minutes ? minutes * MINUTE : undefined),
    );
  },
  narrated: true,
};

export const FRAILTY: RowEffect = {
  id: 'frailty',
  name: 'Caster takes 1 Constitution damage',
  after(play, { key, who: target }) {
    play.emit(AbilitySapped, {
      condition: play.idAbout('row', key),
      target,
      name: 'Constitution damage',
      ability: 'con',
      amount: 1,
    });
  },
};

// prettier-ignore
export const FUMBLE = printed('Spell fumbles', { count: 1, sides: 10 }, [
  [1, 1,   'Backlash hurts the caster, 1d6 for each level of the spell', BACKLASH],
  [2, 2,   'The spell turns on the caster or an ally', FRIENDLY_FIRE],
  [3, 3,   'The spell lands somewhere else in its range, by chance', ELSEWHERE],
  [4, 4,   'The spell does the opposite of what it should', CONTRARY],
  [5, 5,   'The spell leaves a small, strange mark on the caster', BIZARRE],
  [6, 6,   'Harmless odds and ends pop into the area'],
  [7, 7,   'The spell hangs fire, and goes off 1d12 hours later', DELAYED],
  [8, 8,   'For a round, casting and concentrating are beyond the caster', MUTED],
  [9, 9,   'The caster stands dazed for a round', DAZED],
  [10, 10, 'The caster loses a point of Constitution', FRAILTY],
]);

/** The first seven rows are the mishaps of a scroll. */
export const MISHAPS = 7;

export const FUMBLES: TableUse = { id: 'fumble', name: 'fumbles', usual: FUMBLE.table.name };
