import type { Target } from '../../campaign/target';
import { D20 } from '../../dice/dice';
import { z } from '../../schema';
import { signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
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

export interface Check {
  key: string;
  label: string;
  roller?: string;
  bonus: number;
  dc: number;
  /** What the DC is called, if not that. */
  against?: string;
  verdicts: readonly [string, string];
  /** A natural 20 always succeeds and a natural 1 always fails, as on saves and attacks. */
  naturals?: boolean;
  /** Whose numbers the bonus and the DC are, so that they are remembered when typed with the roll. */
  owners?: Partial<Record<'bonus' | 'dc', [Stat, Target]>>;
}

/** Returns nothing when the check is skipped. */
export function rollCheck(play: Play, check: Check): Checked | undefined {
  const { key, label, roller, against, verdicts, naturals } = check;
  const roll = play.roll({
    key,
    label,
    roller,
    dice: D20,
    bonus: check.bonus,
    check: { dc: check.dc, against, verdicts },
  });
  const [bonus, dc] = [roll?.bonus ?? check.bonus, roll?.dc ?? check.dc];
  for (const number of ['bonus', 'dc'] as const) {
    const [stat, target] = check.owners?.[number] ?? [];
    const typed = roll?.[number];
    if (stat && target && typed !== undefined)
      play.emit(StatsNoted, { target, stats: { [stat]: typed }, quiet: true });
  }
  const succeeds = (face: number) =>
    naturals && (face === 1 || face === 20) ? face === 20 : face + bonus >= dc;
  const found = roll && verdicts[succeeds(roll.total) ? 0 : 1];
  const verdict = play.outcome(key, label, found);
  if (verdict === undefined) return undefined;
  return {
    key,
    roll: roll?.total,
    bonus,
    dc,
    success: verdict === verdicts[0],
    ruled: roll && verdict !== found ? true : undefined,
  };
}

export function tellCheck(verdict: string, { key, roll, bonus, dc, ruled }: Checked, against = 'DC'): Phrase {
  if (roll === undefined) return [against === 'DC' ? `${verdict} against DC ${dc}` : verdict];
  const added = bonus === 0 ? '' : ` ${signed(bonus)}`;
  return [
    `${verdict}: `,
    { die: key, shows: roll },
    `${added} against ${against} ${dc}${ruled ? ', by ruling' : ''}`,
  ];
}
