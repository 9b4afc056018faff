import { LIMITS } from '../../limits';
import type { Amount, Scaled } from '../spell';
import {
  formatScaled,
  formatSum,
  isCount,
  isDie,
  parseScaled,
  parseTerms,
  quantityOf,
  sumOf,
  tidy,
} from './scaled';

/** The sum ends at its last digit, bracket or "level", and the words after that name the energy. */
const EFFECT = /^(.*(?:[\d)]|levels?)) (?:([a-z][a-z ,'-]{0,199}) )?(damage|healing)$/;

/** Reads "1d6/level (max 10d6) fire damage", then any of "; 3 shots" and "; 2 points per die". */
export function parseAmount(text: string): Amount | null | undefined {
  const [effect = '', ...clauses] = tidy(text).split(/ ?; ?/);
  if (effect === 'none' && clauses.length === 0) return null;
  const amount = parseCounted(text, effect) ?? parseEffect(effect);
  if (!amount) return undefined;

  for (const clause of clauses) {
    const points = Number(/^(\d+) points? per die$/.exec(clause)?.[1]);
    const times = parseScaled(clause, /^shots?$/);
    if (isCount(points) && !amount.pointsPerDie) amount.pointsPerDie = points;
    else if (times && !amount.times) amount.times = times;
    else return undefined;
  }
  return amount;
}

/** "1d4 as negative levels". The words keep their capitals, which `effect` has lost. */
function parseCounted(text: string, effect: string): Amount | undefined {
  const [sum] = effect.split(' as ');
  const counted = / as ([^;]{1,200})(;|$)/.exec(text)?.[1]?.trim();
  const amount = counted && parseEffect(`${sum} damage`);
  return amount ? { ...amount, kind: 'effect', energy: counted } : undefined;
}

function isRollable({ base = 0, per = 0 }: Scaled): boolean {
  return base >= 0 && base + per >= 1 && base + per <= LIMITS.dice;
}

function parseEffect(text: string): Amount | undefined {
  const [, sum, energy, kind] = EFFECT.exec(text) ?? [];
  const terms = sum === undefined ? undefined : parseTerms(sum);
  if (!terms) return undefined;
  const amount: Amount = { kind: kind === 'healing' ? 'healing' : 'damage' };
  if (energy) amount.energy = energy;

  const rolled = terms.filter(({ unit }) => unit !== '');
  if (rolled[0]) {
    const die = rolled[0].unit;
    const sides = Number(/^d(\d+)$/.exec(die)?.[1]);
    const count = sumOf(rolled);
    if (!count || !isRollable(count) || !isDie(sides) || rolled.some(({ unit }) => unit !== die))
      return undefined;
    amount.dice = { count, sides };
  }

  const flat = terms.filter(({ unit }) => unit === '');
  if (flat.length > 0) {
    const bonus = sumOf(flat);
    if (!bonus) return undefined;
    amount.bonus = bonus;
  }
  return amount;
}

export function formatAmount(amount: Amount | undefined): string {
  if (!amount) return 'none';
  const { kind, energy, dice, bonus, times, pointsPerDie } = amount;
  const terms = dice ? [formatScaled(dice.count, (count) => `${count}d${dice.sides}`)] : [];
  if (bonus || !dice) terms.push(formatScaled(bonus ?? {}));

  const what = kind === 'effect' ? ['as', energy] : [energy, kind];
  const clauses = [[formatSum(terms), ...what].filter(Boolean).join(' ')];
  if (times) clauses.push(formatScaled(times, (count) => quantityOf(count, 'shot')));
  if (pointsPerDie) clauses.push(`${quantityOf(pointsPerDie, 'point')} per die`);
  return clauses.join('; ');
}
