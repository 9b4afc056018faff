import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import { D100 } from '../../dice/dice';
import type { Term } from '../../log/entry';
import { z } from '../../schema';
import { hasFeat } from './metamagic';
import type { Play } from '../play';
import type { Rulebook } from '../rulebook';
import { modifierTerms } from '../table/adjustments';
import { characterLevelOf } from '../table/casters';
import { conditionsOn } from '../table/conditions';
import { abilityTerms } from './abilities';
import { checked, rollCheck, tellCheck } from './checks';
import { DISTRACTIONS } from './distractions';
import { COMBAT_CASTING, featTerm } from './feats';
import type { CastIntent } from './intent';
import type { Cast } from './phases';

export function concentrationBonus(rules: Rulebook, subject: Subject): Figure {
  const { state, caster, book } = subject;
  const base: Term[] =
    state.edition === 'pathfinder'
      ? [
          { label: 'Caster level', amount: rules.engineOf(subject).casterLevel(subject).value },
          ...abilityTerms(state, caster, book.key),
        ]
      : [
          { label: 'Concentration ranks, taken as full', amount: (characterLevelOf(state, caster) ?? 0) + 3 },
          ...abilityTerms(state, caster, 'con'),
        ];
  return figureOf([...base, ...modifierTerms(book, 'concentration')]);
}

export const ConcentrationChecked = defineEvent('ConcentrationChecked', checked, {
  tell: (event) => tellCheck(event.success ? 'concentration holds' : 'concentration fails', event),
});

/** A condition that calls for a check without the GM's asking. */
function hindrance({ subject: { state, caster, book } }: Cast): CastIntent['distraction'] {
  if (book.source && !['scroll', 'spell-like'].includes(book.source.kind)) return undefined;
  const names = conditionsOn(state, caster).map(({ name }) => name);
  if (names.includes('grappled') || names.includes('pinned')) return { cause: 'grappled' };
  return names.includes('entangled') ? { cause: 'entangled' } : undefined;
}

export const FailureRolled = defineEvent(
  'FailureRolled',
  { roll: z.int().optional(), failed: z.boolean() },
  {
    tell: ({ roll, failed }) => [
      `deafened, ${failed ? 'the words go wrong' : 'the words hold'}`,
      ...(roll ? [': ', { die: 'failure', shows: roll }, ' on d100'] : []),
    ],
  },
);

const DEAFENED_FAILURE = 20;

function miscasts(play: Play, { subject: { state, caster, book }, intent }: Cast): boolean {
  const speaks = !book.source && intent.spell.components?.includes('V') && !hasFeat(intent, 'silent');
  if (!speaks || !conditionsOn(state, caster).some(({ name }) => name === 'deafened')) return false;
  const label = `Spell failure while deafened, on ${DEAFENED_FAILURE} or less`;
  const roll = play.roll({
    key: 'failure',
    label,
    roller: caster.id,
    dice: D100,
    bonus: 0,
  })?.total;
  if (!roll) play.odds.push({ key: 'failure', label: 'spell failure', chance: DEAFENED_FAILURE / 100 });
  const failed =
    play.outcome(
      'failure/verdict',
      'The deafened casting',
      roll && (roll <= DEAFENED_FAILURE ? 'lost' : 'held'),
    ) === 'lost';
  if (roll || failed) play.emit(FailureRolled, { roll, failed });
  return failed;
}

/** Pathfinder's DC needs the grappler's CMB, which only the GM knows. */
function amountOf(play: Play, { cause, amount }: NonNullable<CastIntent['distraction']>): number {
  if (amount !== undefined || cause !== 'grappled' || play.before.edition !== 'pathfinder')
    return amount ?? 0;
  const accepts = (reply: string): boolean => /^[+-]?\d{1,3}$/.test(reply);
  return Number(play.ask({ key: 'cmb', label: 'The grappler’s CMB', example: '9', accepts }) ?? 0);
}

export function concentrate(play: Play, cast: Cast): void {
  if (miscasts(play, cast)) return void (cast.lost = 'words');
  const distraction = cast.intent.distraction ?? hindrance(cast);
  if (!distraction) return;
  const { caster } = cast.subject;
  const trained = featTerm(
    caster,
    COMBAT_CASTING,
    ['defensive', 'grappled'].includes(distraction.cause) ? 4 : 0,
  );
  const terms = DISTRACTIONS[distraction.cause].dc(
    play.before.edition,
    cast.level,
    amountOf(play, distraction),
  );
  const result = rollCheck(play, {
    key: 'concentration',
    label: `${cast.subject.caster.name}’s concentration`,
    roller: caster.id,
    bonus: play.explain(
      'Concentration',
      figureOf([...concentrationBonus(play.rules, cast.subject).terms, trained]),
    ),
    dc: play.explain('Concentration DC', figureOf(terms)),
    verdicts: ['held', 'lost'],
    odds: { label: 'concentration' },
  });
  if (!result) return;
  play.emit(ConcentrationChecked, result);
  if (!result.success) cast.lost = 'concentration';
}
