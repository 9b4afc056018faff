import { abilityModifier } from '../../campaign/classes';
import { SEVERITIES, WOUND_KINDS, type Affliction } from '../../campaign/condition';
import { defineEvent } from '../../campaign/event-kind';
import { d20Of, type Edition } from '../../campaign/edition';
import { secrecyOf, type Campaign } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target, targetKey } from '../../campaign/target';
import { z } from '../../schema';
import { capitalised, signed } from '../../words/english';
import { presentScoreOf } from '../cast/abilities';
import { checked, rollCheck, tellCheck } from '../cast/checks';
import type { Play } from '../play';
import { describing } from '../question';
import { ConditionEnded, ConditionGained } from '../table/conditions';

export type Wound = NonNullable<Affliction['wound']>;

export const PENALTIES = { mild: -1, moderate: -2, serious: -4 };

const NIMBLE_SKILLS = {
  '3.5': 'Balance, Climb, Jump, Move Silently, Ride and Tumble',
  pathfinder: 'Acrobatics, Climb, Ride and Stealth',
};

export const SAPS = { cold: 'str', lightning: 'dex' } as const;

function effectOf({ kind, severity }: Wound, edition: Edition, note?: string): string {
  const penalty = signed(PENALTIES[severity]);
  if (kind === 'fire' || kind === 'acid') return `scarred, ${penalty} to Charisma-based skills`;
  if (kind === 'cold' || kind === 'lightning') return `${penalty} ${capitalised(SAPS[kind])}`;
  if (kind === 'sonic') return `deafened, and ${penalty} to ${NIMBLE_SKILLS[d20Of(edition)]}`;
  return note === 'wilting'
    ? 'a wilting, with no further effect'
    : `as a ${severity} ${note ?? 'weapon'} critical`;
}

const woundsOf = ({ conditions }: Campaign, target: Target) =>
  conditions.flatMap(({ wound, ...condition }) =>
    wound && isSameTarget(condition.target, target) ? [{ ...condition, wound }] : [],
  );

export const WoundSuffered = defineEvent(
  'WoundSuffered',
  {
    target: Target,
    kind: z.enum(WOUND_KINDS),
    severity: z.enum(SEVERITIES),
    effect: z.string(),
    outdone: z.literal(true).optional(),
  },
  {
    tell: ({ target, kind, severity, effect, outdone }, state) => [
      `${nameOfTarget(state, target)} suffers a ${severity} ${kind} wound${outdone ? ', but bears a worse one already' : `: ${effect}`}`,
    ],
  },
);

export const GripChecked = defineEvent(
  'GripChecked',
  { ...checked, target: z.string() },
  {
    tell: (event) =>
      tellCheck(`${event.target} ${event.success ? 'keeps hold of' : 'drops'} what is held`, event),
  },
);

/** With the score as the wound has left it, and no natural 20. */
function checkGrip(play: Play, target: Target, penalty: number): void {
  const creature = play.state.creatures[target.id ?? ''];
  const name = nameOfTarget(play.before, target);
  const result = rollCheck(play, {
    key: `dexterity/${targetKey(target)}`,
    label: `${capitalised(name)}’s Dexterity check`,
    roller: target.id,
    bonus: abilityModifier(creature ? presentScoreOf(play.state, creature, 'dex') : 10 + penalty),
    dc: 20,
    verdicts: ['held', 'dropped'],
  });
  if (result) play.emit(GripChecked, { ...result, target: name });
}

/** Of one kind only the worst counts, while different kinds add up. */
export function inflict(play: Play, target: Target, wound: Wound): void {
  const { kind, severity } = wound;
  const key = targetKey(target);
  const raw = kind === 'force' || kind === 'negative energy';
  const types = ['bludgeoning', 'piercing', 'slashing', ...(kind === 'force' ? [] : ['wilting'])];
  const note = raw
    ? (play.ask(describing(`wound/type/${key}`, 'What kind of injury is it?', 'slashing, left arm', types)) ??
      types[0])
    : undefined;
  const effect = effectOf(wound, play.before.edition, note);
  const earlier = woundsOf(play.state, target).find((each) => each.wound.kind === kind);
  const outdone = (earlier && PENALTIES[earlier.wound.severity] < PENALTIES[severity]) || undefined;
  const who = copyOfTarget(target);
  play.emit(WoundSuffered, { target: who, kind, severity, effect, outdone });
  if (!outdone && note !== 'wilting') {
    if (earlier) play.emit(ConditionEnded, { condition: earlier.id, caster: target.id });
    const condition = play.idAbout('wound', `${key} ${kind}`);
    const change =
      kind === 'cold' || kind === 'lightning'
        ? { ability: SAPS[kind], amount: PENALTIES[severity] }
        : undefined;
    const cure = wound.damage ? `, or restores ${wound.damage} hit points at once` : '';
    const about = `${capitalised(effect)}. It stays until healing is aimed at it${cure}.`;
    play.emit(ConditionGained, {
      condition,
      target: who,
      name: `${severity} ${kind} wound`,
      change,
      about,
      wound,
    });
    if (kind === 'sonic')
      play.emit(ConditionGained, {
        condition: `${condition}.deaf`,
        target: who,
        name: 'deafened',
        about: 'It ends with the wound.',
      });
  }
  if (kind === 'lightning') checkGrip(play, target, PENALTIES[severity]);
}

/** Healing that is aimed at a wound mends the worst. Any other mends each one whose damage it equals. */
export function mend(play: Play, target: Target, amount: number | undefined, aimed: boolean): void {
  const wounds = woundsOf(play.state, target).sort(
    (a, b) => PENALTIES[a.wound.severity] - PENALTIES[b.wound.severity],
  );
  const mended = wounds.filter(
    ({ wound }, index) => (aimed && index === 0) || (amount ?? 0) >= (wound.damage ?? Infinity),
  );
  for (const each of mended)
    play.emit(ConditionEnded, { condition: each.id, caster: target.id, after: 0, ...secrecyOf(each) });
}
