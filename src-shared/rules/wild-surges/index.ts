import { abilityModifier, modelOf } from '../../campaign/classes';
import type { Edition } from '../../campaign/edition';
import { defineEvent } from '../../campaign/event-kind';
import type { Creature, Subject } from '../../campaign/state';
import { sum } from '../../dice/dice';
import { Id } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import { refTo } from '../action-kind';
import { scoreOf } from '../cast/abilities';
import { divert, whoIsCaught } from '../cast/astray';
import { checked, rollCheck, tellCheck } from '../cast/checks';
import { casterLevelOf, reachOf } from '../cast/numbers';
import type { Cast } from '../cast/phases';
import { savingWith } from '../cast/saves';
import type { Play } from '../play';
import { Narrated } from '../roll-tables/events';
import { rollOn } from '../roll-tables/rolling';
import { sceneOf } from '../roll-tables/row-effect';
import { tableFor } from '../roll-tables/tables';
import { isOn, requireRule, ruling, variant, type System } from '../system';
import { zoneOfCast } from '../wild-magic/zones';
import { checkPoint, isHelpless, payPoint, WILD_MAGIC_STUDENT, wildPointsOf, WildPointsUsed } from './points';
import { GREATER, GREATER_SURGES } from './table';

export const WILD_SURGES = variant(
  'wild surges',
  'A wild magic point buys a roll of 4d6, whose best three change the spell’s caster level as an ability score would.',
  'There are no 4d6 surges.',
  '4d6 surges',
);

const FLOOR_OF_ONE = ruling(
  'surges stop at caster level 1',
  'A 4d6 surge never takes a spell below caster level 1.',
  'A spell that surges below caster level 1 fizzles.',
);

const SURGE_TERM = '4d6 surge';

export const CasterLevelSurged = defineEvent(
  'CasterLevelSurged',
  { caster: Id, roll: z.int().optional(), kept: z.int(), modifier: z.int() },
  {
    tag: () => 'surge',
    tell: ({ roll, kept, modifier }) => [
      'wild surge ',
      roll === undefined ? `${kept}, by ruling` : { die: 'faces', shows: roll },
      `: ${signed(modifier)} to caster level`,
    ],
  },
);

/** Without a check, she declined it. */
export const GreaterSurgeTried = defineEvent(
  'GreaterSurgeTried',
  { check: z.object(checked).optional() },
  {
    tell: ({ check }) =>
      check
        ? tellCheck(check.success ? 'a greater surge, on a made Will save' : 'no greater surge', check)
        : ['the greater surge is declined'],
  },
);

/** A zone of this kind surges for free. */
function zoneSurges(subject: Subject): string | undefined {
  const zone = zoneOfCast(subject);
  return zone?.fourDice ? zone.name : undefined;
}

/** From her classes and her Wisdom, until her real bonus is noted. */
function usualWill(caster: Creature, edition: Edition): number {
  const poor = ['ranger', 'psychic warrior', ...(edition !== 'pathfinder' ? ['paladin'] : [])];
  const saves = caster.books.map((book) =>
    poor.includes(modelOf(book) ?? '') ? Math.floor(book.level / 3) : 2 + Math.floor(book.level / 2),
  );
  return sum(saves) + abilityModifier(scoreOf(caster, 'wis'));
}

/** It is a made save that brings the greater surge, so she can decline to roll. */
function greaterSurge(play: Play, cast: Cast): void {
  const { caster, state } = cast.subject;
  const check = rollCheck(play, {
    key: 'will',
    label: `${caster.name}’s Will save for a greater surge`,
    roller: caster.id,
    ...savingWith(play, refTo(caster), 'will', usualWill(caster, state.edition)),
    ...{ dc: 15 + cast.level, naturals: true, skipping: 'decline' },
    verdicts: ['saved', 'failed'],
    odds: { label: 'greater surge' },
  });
  play.emit(GreaterSurgeTried, { check });
  if (!check?.success) return;
  const table = tableFor(play, GREATER_SURGES, 'greater', caster.id);
  const casterLevel = () => play.rules.engineOf(cast.subject).casterLevel(cast.subject).value;
  const finish = rollOn(play, {
    table,
    title: 'greater surge',
    scene: { ...sceneOf(play, cast, 'greater'), casterLevel },
  });
  if (finish) cast.rolled.push({ table: table.name, finish });
}

function waver(play: Play, cast: Cast): void {
  const { intent, subject } = cast;
  const zone = intent.surge === 'waived' ? undefined : zoneSurges(subject);
  if ((!intent.wild && !zone) || cast.overclocked === 'failed') return;
  const { id } = subject.caster;
  const rolled = play.total({
    key: 'faces',
    label: 'Wild surge',
    dice: { count: 4, sides: 6 },
    bonus: 0,
    dropsLowest: true,
    roller: id,
  });
  if (!rolled) return void play.notices.push(`4d6 surge${zone ? `: ${zone}` : ''}`);
  const modifier = abilityModifier(rolled.total);
  play.emit(CasterLevelSurged, { caster: id, roll: rolled.roll, kept: rolled.total, modifier });
  cast.casterLevelTerms.push({ label: SURGE_TERM, amount: modifier });
  if (modifier % 2 === 0) greaterSurge(play, cast);
}

const modifierOf = (cast: Cast): number =>
  cast.casterLevelTerms.find(({ label }) => label === SURGE_TERM)?.amount ?? 0;

function fizzle(play: Play, cast: Cast): void {
  if (modifierOf(cast) >= 0 || isOn(play.before, FLOOR_OF_ONE) || casterLevelOf(cast, -Infinity).value > 0)
    return;
  cast.lost = 'surge';
  play.emit(Narrated, { text: 'with no caster level left, it fizzles' });
}

/** An area that falls short goes off at the end of its range. Any other spell has nothing there to affect. */
function fallShort(play: Play, cast: Cast): void {
  const reach = reachOf(cast);
  if (reach === undefined || reach === reachOf(cast, Math.max(1, cast.casterLevel - modifierOf(cast))))
    return;
  const { distance = 0, spell } = cast.intent;
  if (distance <= reach) return play.emit(Narrated, { text: `range ${reach} ft` });
  const area = spell.aim?.kind === 'area';
  play.emit(Narrated, { text: `it falls short, and ${area ? 'goes off' : 'is wasted'} at ${reach} ft` });
  divert(cast, area ? whoIsCaught(play, 'short', `Who is caught at ${reach} ft?`) : 'nowhere');
}

export const wildSurges: System = {
  name: 'Wild surges (4d6)',
  credit: 'Sean K Reynolds',
  settings: [WILD_SURGES, FLOOR_OF_ONE],
  feats: [WILD_MAGIC_STUDENT],
  events: [CasterLevelSurged, GreaterSurgeTried, WildPointsUsed],
  actions: [],
  commands: [],
  tables: [GREATER.table],
  tableUses: [GREATER_SURGES],
  rowEffects: GREATER.effects,
  adjustables: [
    {
      id: 'wild-points',
      name: 'wild magic points',
      short: 'wild',
      read: ({ caster }) => wildPointsOf(caster),
      change: (play, { caster }, amount) => play.emit(WildPointsUsed, { caster: caster.id, amount: -amount }),
    },
  ],
  cast: {
    check(play, cast) {
      const { state, caster } = cast.subject;
      if (isHelpless(state, caster))
        play.warn('helpless', `${caster.name} is helpless, with no Wisdom left.`);
      if (!cast.intent.wild || zoneSurges(cast.subject)) return;
      requireRule(play, WILD_SURGES, caster);
      checkPoint(play, cast);
    },
    pay: (play, cast) => void (cast.intent.wild && !zoneSurges(cast.subject) && payPoint(play, cast)),
    waver,
    limit: fizzle,
    surge: fallShort,
  },
  rested(play, { id, wildPointsUsed }, fully) {
    if (fully && wildPointsUsed > 0) play.emit(WildPointsUsed, { caster: id, amount: -wildPointsUsed });
  },
  badges: (state, caster) =>
    isHelpless(state, caster)
      ? [{ text: 'helpless', about: 'The Wisdom penalty of her surges has reached her score.' }]
      : [],
  tallies(state, caster) {
    const most = caster.feats[WILD_MAGIC_STUDENT.id];
    if (!most || !isOn(state, WILD_SURGES, caster)) return [];
    return [
      {
        name: 'Wild magic points',
        text: `${wildPointsOf(caster).value} of ${most}`,
        about: 'They return with eight hours of rest.',
      },
    ];
  },
};
