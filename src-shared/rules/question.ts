import { notation, type Dice } from '../dice/dice';
import type { Answer } from '../log/entry';
import { signed } from '../words/english';
import { chanceOf, percent } from './odds';

interface Asked {
  /** Says what the answer is for, never where it comes: `damage`, `save/orc`. */
  key: string;
  label: string;
  /** The tracked creature whose die it is. */
  roller?: string;
}

export interface RollQuestion extends Asked {
  dice: Dice;
  /** What the rules add to the dice. */
  bonus: number;
  /** For a check: what it must reach, and the names of success and failure, either of which the GM can rule. */
  check?: { dc: number; against?: string; verdicts: readonly [string, string]; naturals?: boolean };
  /** For a d100 that must not exceed a chance: that, and the outcomes that the GM can rule. */
  percentile?: { chance: number; verdicts: readonly string[] };
  /** The lowest die does not count. */
  dropsLowest?: true;
  /** It reads a row of a table, which the GM should see before it commits. */
  onTable?: true;
  /** What it means to skip it, where that is a choice the rules offer: "waive", "decline". */
  skipping?: string;
}

export interface ReplyQuestion extends Asked {
  example: string;
  /** Where there are only a few replies. */
  options?: readonly string[];
  /** Any words are a reply, so a line that reads as a command is not taken for one. */
  free?: true;
  accepts(reply: string): boolean;
}

export type Question = RollQuestion | ReplyQuestion;

/** A question that a resolution met, and what became of it. */
export interface Met {
  question: Question;
  answer?: Answer;
  /** Neither answered, skipped nor ruled on. */
  open: boolean;
}

export interface Warning {
  key: string;
  reason: string;
  overruled: boolean;
}

/** Such as "d20 +3 against DC 17 (saved 35%)" or "2d8, then +5". */
export function termsOf(question: Question): string {
  if (!('dice' in question)) return question.options && !question.free ? '' : `such as ${question.example}`;
  const { dice, bonus, check } = question;
  if (check) {
    const chance = `${check.verdicts[0]} ${percent(chanceOf({ ...check, bonus }))}`;
    return `d20 ${signed(bonus)} against ${check.against ?? 'DC'} ${check.dc} (${chance})`;
  }
  if (question.percentile) return `d100 at or under ${question.percentile.chance}`;
  if (question.dropsLowest) return `${notation(dice)}, less the lowest`;
  return bonus === 0 ? notation(dice) : `${notation(dice)}; the app adds ${signed(bonus)}`;
}

export const verdictsOf = ({ check, percentile }: RollQuestion): readonly string[] =>
  (check ?? percentile)?.verdicts ?? [];

/** A question with a few replies. The first stands when it is skipped. */
export const choosing = (key: string, label: string, options: readonly string[]): ReplyQuestion => ({
  key,
  label,
  options,
  example: options[0] ?? '',
  accepts: (reply) => options.includes(reply),
});

/** A question for the GM's own words. Any `options` are offered too, and the first stands when it is skipped. */
export const describing = (
  key: string,
  label: string,
  example: string,
  options?: readonly string[],
): ReplyQuestion => ({
  key,
  label,
  example,
  options,
  free: true,
  accepts: (reply) => reply.length <= 2000,
});
