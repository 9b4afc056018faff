import { D100 } from '../../dice/dice';
import type { Play } from '../play';
import { oddsOf } from './chance';
import { VERDICTS, type Attempted, type Verdict } from './events';

interface Attempt {
  key: string;
  label: string;
  roller?: string;
  chance: number;
  /** How the preview names its chance. */
  odds: string;
  /** What the roll comes to when a parry has landed, given whether it is within the chance. */
  parried?(roll: number, within: boolean): Verdict;
}

const PLAIN: readonly Verdict[] = ['works', 'fails', 'misfires'];

/** A roll at or under the chance works. The roll just above a fraction of a percent is settled by a second. A skipped roll works. */
export function attempt(play: Play, { key, label, roller, chance, odds, parried }: Attempt): Attempted {
  const verdicts = parried ? VERDICTS.filter((each) => each !== 'fails') : PLAIN;
  const roll = play.roll({
    key,
    label,
    roller,
    dice: D100,
    bonus: 0,
    percentile: { chance, verdicts },
  })?.total;
  const hundredths = Math.round(chance * 100) % 100;
  const onEdge = hundredths > 0 && roll === Math.floor(chance) + 1 && (roll < 100 || parried);
  const fraction = onEdge
    ? play.total({
        key: `${key}/fraction`,
        label: `The fraction, on ${hundredths} or less`,
        roller,
        dice: D100,
        bonus: 0,
      })?.total
    : undefined;
  const within = roll !== undefined && (roll <= chance || (fraction ?? Infinity) <= hundredths);
  const found =
    roll === undefined
      ? undefined
      : (parried?.(roll, within) ?? (roll === 100 ? 'misfires' : within ? 'works' : 'fails'));
  const verdict = play.outcome(key, label, found);
  if (!verdict)
    play.odds.push({
      key,
      label: odds,
      chance: parried ? Math.min(100, Math.max(0, chance)) / 100 : oddsOf(chance),
    });
  return { key, roll, fraction, chance, verdict: verdict ?? 'works', ruled: verdict !== found || undefined };
}
