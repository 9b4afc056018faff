import { classOf } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import { nameOf, type Campaign, type Creature } from '../../campaign/state';
import { isSameTarget } from '../../campaign/target';
import { Id } from '../../log/entry';
import { z } from '../../schema';
import { plural } from '../../words/english';
import { refTo } from '../action-kind';
import { scoreOf } from '../cast/abilities';
import { featTerm } from '../cast/feats';
import type { Cast } from '../cast/phases';
import type { Play } from '../play';
import type { Feat } from '../system';
import { pointsSapped } from '../table/conditions';
import { AbilitySapped } from '../table/sapping';

export const WILD_MAGIC_STUDENT: Feat = {
  id: 'wild magic student',
  name: 'Wild Magic Student',
  about: 'A wild magic point each day, for each time it is taken. One buys a 4d6 surge.',
  most: 20,
};

const STRAIN = 'Wisdom penalty';

/** A negative amount gives points back. */
export const WildPointsUsed = defineEvent(
  'WildPointsUsed',
  { caster: Id, amount: z.int() },
  {
    evolve({ creatures }, { caster: id, amount }) {
      const caster = creatures[id];
      if (caster) caster.wildPointsUsed += amount;
    },
    tell({ caster, amount }, state) {
      const points = plural(Math.abs(amount), 'wild magic point');
      return [amount < 0 ? `${nameOf(state, caster)} regains ${points}` : points];
    },
  },
);

export const wildPointsOf = (caster: Creature): Figure =>
  figureOf(
    [featTerm(caster, WILD_MAGIC_STUDENT, 1), { label: 'Used today', amount: -caster.wildPointsUsed }],
    0,
  );

function strainOf(state: Campaign, caster: Creature): number {
  const strain = state.conditions.find(
    ({ fades, name, target }) => fades && name === STRAIN && isSameTarget(target, caster),
  );
  return strain ? pointsSapped(state, strain) : 0;
}

export const isHelpless = (state: Campaign, caster: Creature): boolean =>
  strainOf(state, caster) >= scoreOf(caster, 'wis');

export function checkPoint(play: Play, { subject: { state, caster, book } }: Cast): void {
  if (!caster.feats[WILD_MAGIC_STUDENT.id])
    play.warn('student', `${caster.name} does not have the Wild Magic Student feat.`);
  if (book.source || ['divine', 'psionic'].includes(classOf(book)?.magic ?? ''))
    play.warn('arcane', 'A wild magic point works only on an arcane spell.');
  if (wildPointsOf(caster).value === 0 && strainOf(state, caster) + 2 >= scoreOf(caster, 'wis'))
    play.warn('strain', `The Wisdom penalty will leave ${caster.name} helpless.`);
}

/** With no point left, she pays in Wisdom. */
export function payPoint(play: Play, { subject: { caster } }: Cast): void {
  const left = wildPointsOf(caster).value > 0;
  if (left) play.emit(WildPointsUsed, { caster: caster.id, amount: 1 });
  else
    play.emit(AbilitySapped, {
      condition: play.idFor('strain'),
      target: refTo(caster),
      name: STRAIN,
      ability: 'wis',
      amount: 2,
    });
  play.facts.push(left ? 'a wild magic point' : '−2 Wisdom, with no wild magic point left');
}
