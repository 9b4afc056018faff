/** Natural 1s and 20s on the die that decides a spell, read the same way whichever side rolled it. */
import { defineEvent } from '../../campaign/event-kind';
import { z } from '../../schema';
import { capitalised } from '../../words/english';
import { chanceOf } from '../odds';
import type { Play } from '../play';
import { checked, rollCheck, tellCheck } from './checks';
import type { Cast, Contest, Struck } from './phases';
import { keyFor } from './saves';

export type Contestant = Struck & { contest: Contest };

/** The targets whose die can be critical or a fumble, in the order they were named. */
export const contestantsOf = ({ targets }: Cast): Contestant[] =>
  targets.filter((target): target is Contestant => target.contest !== undefined && !target.astray);

export const threatensCritical = ({ contest: { by, result }, saved }: Contestant): boolean =>
  !saved && result?.roll === (by === 'target' ? 1 : 20);

export const threatensFumble = ({ contest: { by, result }, saved }: Contestant): boolean =>
  saved === true && result?.roll === (by === 'target' ? 20 : 1);

/** The chance that one roll of her die goes the caster's way. */
export const castersChance = ({ contest: { by, check } }: Contestant): number =>
  chanceOf(check, by === 'target');

export const isUnrolled = ({ contest }: Contestant): boolean => !contest.result;

export const ThreatRolled = defineEvent(
  'ThreatRolled',
  { ...checked, target: z.string(), threat: z.enum(['critical', 'fumble']), confirmed: z.boolean() },
  {
    tag: ({ threat, confirmed }) => confirmed && threat,
    tell({ threat, confirmed, ...event }) {
      const what = threat === 'fumble' ? 'fumble' : `critical hit on ${event.target}`;
      return tellCheck(`${confirmed ? 'a' : 'no'} ${what}`, event);
    },
  },
);

/** Rolls the same die again, once however many rules ask. */
export function confirm(play: Play, cast: Cast, target: Contestant, threat: 'critical' | 'fumble'): boolean {
  const { contest } = target;
  if (contest.confirmed !== undefined) return contest.confirmed;
  const { roller, against, verdicts, bonus, dc } = { ...contest.check, ...contest.result };
  const again =
    contest.by === 'target'
      ? `${capitalised(target.name)} saves again`
      : `A second roll against ${target.name}`;
  const result = rollCheck(play, {
    key: keyFor(`confirm/${contest.by}`, cast, target),
    label: `${again}, to confirm the ${threat === 'fumble' ? 'fumble' : 'critical hit'}`,
    ...{ roller, against, verdicts, bonus, dc, naturals: true },
  });
  const castersWay = result && result.success === (contest.by === 'caster');
  contest.confirmed = castersWay === (threat === 'critical');
  if (result)
    play.emit(ThreatRolled, { ...result, target: target.name, threat, confirmed: contest.confirmed });
  return contest.confirmed;
}

/** The chance of a confirmed critical hit on any of them. */
export function criticalChance(targets: readonly Contestant[]): number {
  const anyOf = (chances: number[]) => 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
  const chances = targets.map(castersChance);
  return targets[0]?.contest.shared ? anyOf(chances) / 20 : anyOf(chances.map((chance) => chance / 20));
}
