import { D20 } from '../../dice/dice';
import { z } from '../../schema';
import { signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import type { Play } from '../play';

/** The fields of any event that records a d20 against a DC. */
export const checked = {
  key: z.string(),
  /** Left out when the GM gave only the verdict. */
  roll: z.int().optional(),
  bonus: z.int(),
  /** The bonus was typed with the roll. */
  typed: z.literal(true).optional(),
  dc: z.int(),
  success: z.boolean(),
  /** The verdict goes against the die. */
  ruled: z.literal(true).optional(),
};
export type Checked = z.infer<z.ZodObject<typeof checked>>;

interface Check {
  key: string;
  label: string;
  bonus: number;
  dc: number;
  verdicts: readonly [string, string];
  /** A natural 20 always succeeds and a natural 1 always fails, as on saves and attacks. */
  naturals?: boolean;
}

/** Returns nothing when the check is skipped. */
export function rollCheck(play: Play, check: Check): Checked | undefined {
  const { key, label, dc, verdicts, naturals } = check;
  const roll = play.roll({ key, label, dice: D20, bonus: check.bonus, check: { dc, verdicts } });
  const bonus = roll?.bonus ?? check.bonus;
  const succeeds = (face: number) =>
    naturals && (face === 1 || face === 20) ? face === 20 : face + bonus >= dc;
  const found = roll && verdicts[succeeds(roll.total) ? 0 : 1];
  const verdict = play.outcome(key, label, found);
  if (verdict === undefined) return undefined;
  return {
    key,
    roll: roll?.total,
    bonus,
    typed: roll?.bonus === undefined ? undefined : true,
    dc,
    success: verdict === verdicts[0],
    ruled: roll && verdict !== found ? true : undefined,
  };
}

export function tellCheck(verdict: string, { key, roll, bonus, dc, ruled }: Checked): Phrase {
  if (roll === undefined) return [`${verdict} against DC ${dc}`];
  const added = bonus === 0 ? '' : ` ${signed(bonus)}`;
  return [
    `${verdict}: `,
    { die: key, shows: roll },
    `${added} against DC ${dc}${ruled ? ', by ruling' : ''}`,
  ];
}
