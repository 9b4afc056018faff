import type { Target } from '../../campaign/target';
import { D20 } from '../../dice/dice';
import type { Roll } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import { chanceOf, succeeds, type CheckTerms } from '../odds';
import type { Play } from '../play';
import { StatsNoted, type Stat } from '../table/noted';

/** The fields of any event that records a d20 against a DC. */
export const checked = {
  key: z.string(),
  /** Left out when the GM gave only the verdict. */
  roll: z.int().optional(),
  bonus: z.int(),
  dc: z.int(),
  success: z.boolean(),
  /** The verdict goes against the die. */
  ruled: z.literal(true).optional(),
};
export type Checked = z.infer<z.ZodObject<typeof checked>>;

export interface Check extends CheckTerms {
  key: string;
  label: string;
  roller?: string;
  /** What the DC is called, if not that. */
  against?: string;
  verdicts: readonly [string, string];
  /** What it means to skip it, where that is a choice the rules offer. */
  skipping?: string;
  /** How the preview names its chance of success, or of failure. */
  odds?: { label: string; ofFailure?: true };
  /**
   * Whose numbers the bonus and the DC are, so that they are remembered when typed with the roll. The third part
   * is what the check has added to the number.
   */
  owners?: Partial<Record<'bonus' | 'dc', [Stat, Target, number?]>>;
}

/** Returns nothing when the check is skipped. */
export function rollCheck(play: Play, check: Check): Checked | undefined {
  const { key, label, roller, bonus, dc, against, verdicts, naturals, skipping } = check;
  const question = {
    key,
    label,
    roller,
    bonus,
    skipping,
    dice: D20,
    check: { dc, against, verdicts, naturals },
  };
  return judge(play, check, play.roll(question));
}

/** The verdict on a d20 that has been asked for already. */
export function judge(
  play: Play,
  check: Check,
  roll?: Pick<Roll, 'total' | 'bonus' | 'dc'>,
): Checked | undefined {
  const { key, label, verdicts, naturals, odds } = check;
  const [bonus, dc] = [roll?.bonus ?? check.bonus, roll?.dc ?? check.dc];
  for (const number of ['bonus', 'dc'] as const) {
    const [stat, target, added = 0] = check.owners?.[number] ?? [];
    const typed = roll?.[number];
    if (stat && target && typed !== undefined)
      play.emit(StatsNoted, { target, stats: { [stat]: typed - added }, quiet: true });
  }
  const found = roll && verdicts[succeeds(roll.total, { bonus, dc, naturals }) ? 0 : 1];
  const verdict = play.outcome(key, label, found);
  if (verdict === undefined) {
    if (odds) play.odds.push({ key, label: odds.label, chance: chanceOf(check, odds.ofFailure) });
    return undefined;
  }
  return {
    key,
    roll: roll?.total,
    bonus,
    dc,
    success: verdict === verdicts[0],
    ruled: roll && verdict !== found ? true : undefined,
  };
}

/** How much a failed check failed by. One that was ruled a failure fell short by 1. */
export const shortfallOf = ({ success, roll, bonus, dc }: Checked): number =>
  success ? 0 : Math.max(1, dc - bonus - (roll ?? Infinity));

export function tellCheck(verdict: string, { key, roll, bonus, dc, ruled }: Checked, against = 'DC'): Phrase {
  if (roll === undefined) return [against === 'DC' ? `${verdict} against DC ${dc}` : verdict];
  const added = bonus === 0 ? '' : ` ${signed(bonus)}`;
  return [
    `${verdict}: `,
    { die: key, shows: roll },
    `${added} against ${against} ${dc}${ruled ? ', by ruling' : ''}`,
  ];
}
