import { classOf } from '../../campaign/classes';
import { figureOf, type Figure } from '../../campaign/figure';
import { idsOf, subjectOf, type Campaign } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { allOf, capitalised, plural } from '../../words/english';
import { castName, type CastIntent } from '../cast/intent';
import { startEffect } from '../cast/lasting';
import { onlyFor, type Cast, type CastHooks } from '../cast/phases';
import type { Play } from '../play';
import { isOn } from '../system';
import { PointsSpent, PointsUsed } from './events';
import { gainNegativeLevels, restore, wouldFallUnconscious } from './negative-levels';
import { availableOf, capOf, casterLevelOf } from './points';
import {
  FREE_CANTRIPS,
  HEALING_CANTRIPS_COST,
  MAGIC_POINTS,
  OVERCASTING,
  OVERCASTING_PAYS_AFTER,
  PERMANENT_IS_SPENT,
} from './settings';

export const isDraining = (
  state: Campaign,
  { spell, draining }: Pick<CastIntent, 'spell' | 'draining'>,
): boolean => draining ?? state.drainingSpells.includes(spell.name);

const drainOf = ({ subject, intent, baseLevel }: Cast): number =>
  isDraining(subject.state, intent) ? Math.floor(baseLevel / 2) + 1 : 0;

/** What counts against the cap: everything but the specialist's discount. */
function fullCostOf({ subject: { state }, intent, slotTerms }: Cast): Figure {
  const { augment = 0, spell } = intent;
  const terms: Term[] = [...slotTerms, { label: `Augmenting by ${augment}`, amount: Math.ceil(augment / 2) }];
  if (figureOf(terms).value > 0) return figureOf(terms);
  if (!isOn(state, FREE_CANTRIPS)) terms.push({ label: 'Cantrips are not free', amount: 1 });
  else if (spell.amount?.kind === 'healing' && isOn(state, HEALING_CANTRIPS_COST)) {
    terms.push({ label: 'A healing cantrip', amount: 1 });
  }
  return figureOf(terms);
}

function costOf(cast: Cast): Figure {
  const { value, terms } = fullCostOf(cast);
  const { school } = cast.subject.book;
  const discount = school && school === cast.intent.spell.school && value > 1 ? 1 : 0;
  const byHand = (cast.intent.cost ?? value - discount) - (value - discount);
  return figureOf([
    ...terms,
    { label: `Specialist in ${school}`, amount: -discount },
    { label: 'By hand, for this cast', amount: byHand },
  ]);
}

function checkOptions(play: Play, cast: Cast): void {
  const { subject, intent, baseLevel } = cast;
  const { caster, book } = subject;
  const { overcast = 0, augment = 0 } = intent;
  const casterLevel = casterLevelOf(subject).value;
  if (overcast > 0 && !caster.feats[OVERCASTING.id]) {
    play.warn('overcasting-feat', `${caster.name} does not have the Overcasting feat.`);
  }
  if (overcast > casterLevel) {
    play.warn(
      'overcasting-limit',
      `${caster.name} can overcast by at most ${casterLevel}, the present caster level.`,
    );
  }
  if (augment === 0) return;
  const powerPoints = Math.max(0, 2 * baseLevel - 1) + augment;
  const manifesterLevel = casterLevel + (intent.casterLevelChange ?? 0);
  if (classOf(book)?.magic !== 'psionic') play.warn('augment', 'Only a psionic power can be augmented.');
  else if (powerPoints > manifesterLevel) {
    play.warn(
      'augment-limit',
      `That is ${powerPoints} power points, and ${caster.name}’s manifester level is ${manifesterLevel}.`,
    );
  }
}

function check(play: Play, cast: Cast): void {
  const { subject, intent } = cast;
  const { name } = subject.caster;
  const spell = capitalised(castName(intent));
  const [full, cap] = [fullCostOf(cast).value, capOf(subject).value];
  const [cost, available] = [costOf(cast).value, availableOf(subject).value];
  // At caster level 0 there is a warning already, and these two would only repeat it.
  if (casterLevelOf(subject).value > 0) {
    if (full > cap)
      play.warn('cap', `${spell} takes ${plural(full, 'point')} at once; ${name}’s limit is ${cap}.`);
    if (cost > available)
      play.warn('points', `${spell} costs ${plural(cost, 'point')}; ${name} has ${available}.`);
  }
  checkOptions(play, cast);
  if (wouldFallUnconscious(subject, (intent.overcast ?? 0) + drainOf(cast))) {
    play.warn('collapse', `The negative levels will leave ${name} unconscious.`);
  }
}

function pay(play: Play, cast: Cast): void {
  cast.cost = play.explain('Cost', costOf(cast));
  cast.refund = () => {
    if (play.isSecret && cast.cost > 0) cast.unseen = { ...cast.unseen, cost: cast.cost };
    cast.cost = play.explain(
      'Cost',
      figureOf([...costOf(cast).terms, { label: 'Given back by a surge', amount: -cast.cost }]),
    );
  };
  play.facts.push(cast.cost > 0 ? plural(cast.cost, 'point') : 'free');
}

function modify(play: Play, cast: Cast): void {
  const { overcast = 0, augment = 0, spell } = cast.intent;
  const overcasting = { label: OVERCASTING.name, amount: overcast };
  cast.levelTerms.push(overcasting);
  if (isOn(play.before, OVERCASTING_PAYS_AFTER)) cast.casterLevelTerms.push(overcasting);
  if (spell.amount?.pointsPerDie) cast.extraDice += Math.floor(augment / spell.amount.pointsPerDie);
  if (spell.pointsPerDc)
    cast.saveDcTerms.push({ label: 'Augmenting', amount: Math.floor(augment / spell.pointsPerDc) });
}

function settle(play: Play, cast: Cast): void {
  const { intent, cost: amount } = cast;
  const at = idsOf(cast.subject);
  if (cast.permanent && !isOn(play.before, PERMANENT_IS_SPENT)) startEffect(play, cast);
  const seeming = cast.unseen?.cost;
  if (amount > 0 || seeming) {
    const paid = { ...at, amount, ...(seeming && { seeming }) };
    if (cast.effect) play.emit(PointsUsed, { ...paid, effect: cast.effect });
    else play.emit(PointsSpent, paid);
  }

  const [overcast, drain] = [intent.overcast ?? 0, cast.lost ? 0 : drainOf(cast)];
  if (drain > 0) play.facts.push('draining');
  else if (cast.permanent) play.facts.push('consider making it draining');
  if (overcast + drain === 0) return;
  const causes = [...(overcast > 0 ? ['overcasting'] : []), ...(drain > 0 ? ['a draining spell'] : [])];
  gainNegativeLevels(play, subjectOf(play.state, at) ?? cast.subject, overcast + drain, allOf(causes));
}

/** Restoration works whoever casts it, and on whatever she pays with. */
function apply(play: Play, { intent: { spell }, targets, subject, diverted }: Cast): void {
  if (!spell.restores || (diverted && targets.length === 0)) return;
  for (const { id } of targets.length > 0 ? targets : [subject.caster]) {
    const target = id && play.state.creatures[id];
    if (target) restore(play, target, spell.restores);
  }
}

export const castHooks: CastHooks = {
  ...onlyFor(({ state, book }) => book.engine === 'points' && isOn(state, MAGIC_POINTS), {
    check,
    pay,
    modify,
    settle,
  }),
  apply,
};
