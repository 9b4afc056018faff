import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import { z } from '../../schema';
import { refTo } from '../action-kind';
import { abilityTerms } from '../cast/abilities';
import { checked, rollCheck, shortfallOf, tellCheck } from '../cast/checks';
import { withBoost } from '../cast/intent';
import { hasFeat } from '../cast/metamagic';
import type { Cast } from '../cast/phases';
import { isLimited } from '../limited-magic';
import { minimumCasterLevel } from '../limited-magic/minimums';
import type { Play } from '../play';
import { rollOn } from '../roll-tables/rolling';
import { sceneOf } from '../roll-tables/row-effect';
import { tableFor } from '../roll-tables/tables';
import { rollFumble, SPELL_FUMBLES } from '../spell-fumbles';
import { FUMBLES, MISHAPS } from '../spell-fumbles/table';
import { isOn, requireRule, variant, type System } from '../system';
import { characterLevelOf } from '../table/casters';
import { noted } from '../table/noted';

export const OVERCLOCKING = variant(
  'overclocked spells',
  'A caster can risk a spell on a Spellcraft check, for +2 to its caster level or its DC.',
  'Spells cannot be overclocked.',
  'overclocking',
);

const GAINS = { casterLevel: 'for +2 CL', saveDc: 'for +2 DC', full: 'to full strength' };
const MISHAP_AT = 5;

export const OverclockChecked = defineEvent(
  'OverclockChecked',
  { ...checked, gain: z.enum(['casterLevel', 'saveDc', 'full']) },
  {
    tell: (event) =>
      tellCheck(event.success ? `overclocked ${GAINS[event.gain]}` : 'the overclocking fails', event),
  },
);

function spellcraftOf({ state, caster }: Subject): Figure {
  const typed = noted(state, 'spellcraft', caster);
  if (typed !== undefined) return figureOf([{ label: 'As noted', amount: typed }]);
  const ranks = {
    label: 'Spellcraft, taken as fully trained',
    amount: (characterLevelOf(state, caster) ?? 0) + 3,
  };
  return figureOf([ranks, ...abilityTerms(state, caster, 'int')]);
}

function check(play: Play, { intent, subject }: Cast): void {
  if (!intent.overclock) return;
  requireRule(play, OVERCLOCKING, subject.caster);
  if (subject.book.source) play.warn('overclock', 'Only a caster’s own spell can be overclocked.');
  if (hasFeat(withBoost(intent), 'quickened'))
    play.warn('swift', 'Overclocking and a quickened spell each take the one swift action.');
}

/** A row that sends the spell astray sets it off after all, without the bonus. */
function mishap(play: Play, cast: Cast): void {
  const { state, caster } = cast.subject;
  if (isOn(state, SPELL_FUMBLES, caster)) return rollFumble(play, cast, { discharges: true });
  const table = tableFor(play, { ...FUMBLES, id: 'mishap' }, 'fumble');
  const finish = rollOn(play, {
    table,
    title: 'mishap',
    most: MISHAPS,
    scene: { ...sceneOf(play, cast, 'fumble'), discharges: true },
  });
  if (finish) cast.rolled.push({ table: 'fumble', finish });
}

/** A skipped check counts as made. */
function overclock(play: Play, cast: Cast): void {
  const { intent, subject, level } = cast;
  if (!intent.overclock) return;
  const { state, caster, book } = subject;
  const terms = [
    { label: 'Base', amount: 15 },
    { label: 'Spell level', amount: level },
    { label: 'Its minimum caster level', amount: minimumCasterLevel(state, book, level) },
  ];
  const result = rollCheck(play, {
    key: 'spellcraft',
    label: 'Spellcraft check to overclock',
    roller: caster.id,
    bonus: play.explain('Spellcraft', spellcraftOf(subject)),
    dc: play.explain('Overclocking DC', figureOf(terms)),
    verdicts: ['overclocked', 'failed'],
    odds: { label: 'overclock' },
    owners: { bonus: ['spellcraft', refTo(caster)] },
  });
  const gain = isLimited(subject) ? 'full' : intent.overclock;
  if (result) play.emit(OverclockChecked, { ...result, gain });
  cast.overclocked = result?.success === false ? 'failed' : 'held';
  if (result?.success === false) {
    cast.lost = 'overclocking';
    if (play.outcome('spellcraft/mishap', 'The mishap', shortfallOf(result) >= MISHAP_AT)) mishap(play, cast);
  } else if (gain !== 'full')
    cast[gain === 'saveDc' ? 'saveDcTerms' : 'casterLevelTerms'].push({ label: 'Overclocked', amount: 2 });
}

export const overclocking: System = {
  name: 'Overclocked spells',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: [OVERCLOCKING],
  events: [OverclockChecked],
  actions: [],
  commands: [],
  cast: { check, overclock },
};
