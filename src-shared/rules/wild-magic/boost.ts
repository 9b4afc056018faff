import { defineEvent } from '../../campaign/event-kind';
import { figureOf } from '../../campaign/figure';
import { z } from '../../schema';
import { capitalised } from '../../words/english';
import { checked, rollCheck, shortfallOf, tellCheck } from '../cast/checks';
import { hasFeat } from '../cast/metamagic';
import type { Cast } from '../cast/phases';
import type { Play } from '../play';
import { isOn, requireRule } from '../system';
import { BOOST_CASTING, FAILED_BOOST_CASTS, WILD_MAGIC } from './settings';

export const BoostChecked = defineEvent(
  'BoostChecked',
  { ...checked, adjective: z.string() },
  {
    tell: (event) =>
      tellCheck(
        event.success ? `${event.adjective} by a boost` : `not ${event.adjective}, as the boost fails`,
        event,
      ),
  },
);

export function checkBoost(play: Play, { intent, subject: { caster, book }, level }: Cast): void {
  const { boost } = intent;
  if (boost === undefined) return;
  requireRule(play, isOn(play.before, WILD_MAGIC, caster) ? BOOST_CASTING : WILD_MAGIC, caster);
  if (book.source) play.warn('boost', 'Only a caster’s own spell can be boosted.');
  if (typeof boost === 'object' && hasFeat(intent, boost.adjective))
    play.cannot(`The spell is ${boost.adjective} already.`);
  if (typeof boost === 'number' && boost <= level) play.cannot(`Heighten it above level ${level}.`);
  if (typeof boost === 'number' && boost > 9)
    play.warn('heighten', 'Heighten Spell takes a spell at most to level 9.');
}

/** It is her own caster level that is tested, whatever the spell's is. A skipped check counts as made. */
export function boost(play: Play, cast: Cast): void {
  const { intent, subject, level } = cast;
  const feat = intent.boost;
  if (feat === undefined || cast.overclocked === 'failed') return;
  const [adjective, levels] =
    typeof feat === 'number' ? ['heightened', feat - level] : [feat.adjective, feat.levels];
  const terms = [
    { label: 'Base', amount: 10 },
    { label: 'Spell level', amount: level },
    { label: `${capitalised(adjective)}, 5 for each level`, amount: 5 * levels },
  ];
  const result = rollCheck(play, {
    key: 'boost',
    label: 'Caster level check to boost',
    roller: subject.caster.id,
    bonus: play.rules.engineOf(subject).casterLevel(subject).value,
    dc: play.explain('Boost DC', figureOf(terms)),
    verdicts: ['boosted', 'failed'],
    odds: { label: 'boost' },
  });
  if (result) play.emit(BoostChecked, { ...result, adjective });
  cast.boostShortfall = result ? shortfallOf(result) : 0;
  if (cast.boostShortfall > 0) {
    if (!isOn(play.before, FAILED_BOOST_CASTS)) cast.lost = 'boost';
  } else if (typeof feat === 'object') cast.metamagic.push(feat);
  else {
    cast.levelTerms.push({ label: 'Heightened by a boost', amount: levels });
    cast.level = feat;
  }
}
