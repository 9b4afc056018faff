import { classOf } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import { copyOfTarget } from '../../campaign/target';
import { sum } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { atLevel } from '../../spells/spell';
import { refTo } from '../action-kind';
import type { Play } from '../play';
import { noted } from '../table/noted';
import { abilityTerms } from './abilities';
import { checked, rollCheck, tellCheck, type Check } from './checks';
import type { Cast, Shot } from './phases';

/** The touch AC of a target about whom nothing is known. */
const PLAIN_AC = 10;

export const AttackRolled = defineEvent(
  'AttackRolled',
  {
    ...checked,
    target: z.string().optional(),
    confirms: z.literal(true).optional(),
    assumed: z.literal(true).optional(),
  },
  {
    tell(event) {
      const attack = `${event.success ? 'hits' : 'misses'}${event.target ? ` ${event.target}` : ''}`;
      return tellCheck(
        event.confirms ? (event.success ? 'a critical hit' : 'not a critical hit') : attack,
        event,
        event.assumed ? 'an assumed touch AC' : 'touch AC',
      );
    },
  },
);

function attackBonus({ state, caster }: Subject, kind: 'melee' | 'ranged'): Figure {
  const typed = noted(state, kind, caster);
  if (typed !== undefined) return figureOf([{ label: 'As noted', amount: typed }]);
  const base = sum(caster.books.map((book) => Math.floor(book.level * (classOf(book)?.attack ?? 0.5))));
  return figureOf([
    { label: 'Base attack bonus', amount: base },
    ...abilityTerms(state, caster, kind === 'melee' ? 'str' : 'dex'),
  ]);
}

/** Missiles and rays go to the targets in turn. Any other touch spell is tried once on each. */
export function aimShots(play: Play, cast: Cast): void {
  const { amount, attack } = cast.intent.spell;
  const targets = cast.targets.filter(({ helpless }) => !helpless);
  if ((!attack && !amount?.times) || cast.diverted === 'withheld') return;
  const count = amount?.times
    ? play.outcome(
        `shots${cast.mark}`,
        'The number of missiles or rays',
        Math.min(atLevel(amount.times, cast.casterLevel), LIMITS.targets),
      )
    : Math.max(1, targets.length);
  cast.shots = Array.from({ length: count }, (_, index): Shot => ({
    target: targets[index % Math.max(1, targets.length)],
  }));
  if (attack && !cast.diverted)
    for (const [index, shot] of cast.shots.entries()) rollAttack(play, cast, attack, shot, index + 1);
  cast.shots.push(...cast.targets.filter(({ helpless }) => helpless).map((target) => ({ target })));
  for (const target of targets)
    target.untouched = cast.shots.every((shot) => shot.target !== target || shot.missed);
}

/** A touch AC that is typed with any of the attacks on a target holds for all of them. */
function typedAc({ draft }: Play, { shots }: Cast, { target }: Shot): number | undefined {
  const keys = shots.flatMap((shot, index) => (shot.target === target ? `attack/${index + 1}` : []));
  return draft.answers.flatMap((answer) =>
    keys.includes(answer.key) && 'dc' in answer ? (answer.dc ?? []) : [],
  )[0];
}

function rollAttack(play: Play, cast: Cast, kind: 'melee' | 'ranged', shot: Shot, number: number): void {
  const { state } = play;
  const { caster } = cast.subject;
  const { target } = shot;
  const ac = typedAc(play, cast, shot) ?? (target && noted(state, 'ac', target));
  const check: Check = {
    key: `attack/${number}`,
    label: `Touch attack${cast.shots.length > 1 ? ` ${number}` : ''}${target ? ` on ${target.name}` : ''}`,
    roller: caster.id,
    bonus: play.explain('Touch attack', attackBonus({ ...cast.subject, state }, kind)),
    dc: ac ?? PLAIN_AC,
    against: 'touch AC',
    verdicts: ['hit', 'missed'],
    naturals: true,
    odds: { label: `${target?.name ?? 'it'} is hit` },
    owners: { bonus: [kind, refTo(caster)], dc: target && ['ac', copyOfTarget(target)] },
  };
  const attack = rollCheck(play, check);
  if (!attack) return;
  play.emit(AttackRolled, { ...attack, target: target?.name, assumed: ac === undefined || undefined });
  shot.missed = !attack.success;
  if (
    attack.roll !== 20 ||
    shot.missed ||
    (cast.intent.spell.amount?.kind !== 'damage' && !cast.anyHitThreatens)
  )
    return;

  const { bonus, dc } = attack;
  const confirm = rollCheck(play, {
    ...check,
    key: `confirm/${check.key}`,
    label: 'Confirming the critical hit',
    odds: undefined,
    bonus,
    dc,
  });
  if (!confirm) return;
  play.emit(AttackRolled, { ...confirm, confirms: true });
  shot.critical = confirm.success;
}
