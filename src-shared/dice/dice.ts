export interface Dice {
  count: number;
  sides: number;
}

/** Gives one face, from 1 to `sides`. Randomness is always handed in. */
export type DiceSource = (sides: number) => number;

export const D20: Dice = { count: 1, sides: 20 };
export const D100: Dice = { count: 1, sides: 100 };

export const notation = ({ count, sides }: Dice): string => `${count}d${sides}`;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export interface Throw {
  total: number;
  faces?: number[];
}

export function throwDice({ count, sides }: Dice, source: DiceSource): Throw {
  const faces = Array.from({ length: count }, () => source(sides));
  return count > 1 ? { total: sum(faces), faces } : { total: sum(faces) };
}

export const withoutLowest = ({ total, faces }: Throw): Throw =>
  faces ? { total: total - Math.min(...faces), faces } : { total };

/** Reads a total, or one number for each die. Returns the reason when the dice cannot show it. */
export function readThrow(dice: Dice, text: string): Throw | string {
  const { count, sides } = dice;
  const typed = text
    .trim()
    .replace(/%$/, '')
    .split(/[\s,]+/);
  if (!typed.every((each) => /^\d{1,6}$/.test(each))) return `“${text}” is not a roll of ${notation(dice)}.`;
  const numbers = typed.map((each) => (each === '00' && sides === 100 ? 100 : Number(each)));
  const total = sum(numbers);

  if (numbers.length === 1) {
    const possible = total >= count && total <= count * sides;
    return possible ? { total } : `${notation(dice)} shows ${count} to ${count * sides}, not ${total}.`;
  }
  if (numbers.length !== count) {
    return `That is ${numbers.length} faces for ${notation(dice)}. Type the total, or one face for each die.`;
  }
  const impossible = numbers.find((face) => face < 1 || face > sides);
  return impossible === undefined ? { total, faces: numbers } : `A d${sides} cannot show ${impossible}.`;
}
