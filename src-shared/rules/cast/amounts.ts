import { defineEvent } from '../../campaign/event-kind';
import { notation, type Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { atLevel, type Amount } from '../../spells/spell';
import { allOf, capitalised, signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import type { Play } from '../play';
import type { Cast } from './phases';
import { allResisted } from './saves';

export const AmountDealt = defineEvent(
  'AmountDealt',
  {
    key: z.string(),
    kind: z.enum(['damage', 'healing']),
    energy: z.string().optional(),
    dice: z.string().optional(),
    roll: z.int().optional(),
    bonus: z.int(),
    total: z.int(),
    ruled: z.literal(true).optional(),
    /** What the targets that saved take instead. */
    shares: z.array(z.object({ target: z.string(), amount: z.int() })).optional(),
  },
  {
    tell({ key, kind, energy, dice, roll, bonus, total, ruled, shares }) {
      const what = kind === 'healing' ? ' healed' : ` ${energy ? `${energy} ` : ''}damage`;
      const after = shares
        ? `; ${allOf(shares.map(({ target, amount }) => `${target} takes ${amount || 'none'}`))}`
        : '';
      if (roll === undefined || ruled) return [`${total}${what}${ruled ? ', by ruling' : ''}${after}`];
      const die = { die: key, shows: roll };
      const working: Phrase = [`${total}${what} (`, die, ` on ${dice}${bonus ? `, ${signed(bonus)}` : ''})`];
      return [...(total === roll ? [die, `${what} (${dice})`] : working), after];
    },
  },
);

interface Portion {
  key: string;
  label: string;
  dice?: Dice;
  bonus: number;
}

/** Missiles are rolled as one handful. Each ray can miss, so each is a roll of its own. */
function portionsOf(play: Play, cast: Cast, amount: Amount): Portion[] {
  const { casterLevel, intent } = cast;
  const times = amount.times ? atLevel(amount.times, casterLevel) : 1;
  const portion = (key: string, label: string, multiple: number): Portion => {
    const count = amount.dice
      ? Math.max(1, atLevel(amount.dice.count, casterLevel)) * multiple + cast.extraDice
      : 0;
    const dice = amount.dice && { count: Math.min(count, LIMITS.dice), sides: amount.dice.sides };
    return { key, label, dice, bonus: (amount.bonus ? atLevel(amount.bonus, casterLevel) : 0) * multiple };
  };
  const label = capitalised(amount.kind);
  if (!amount.times || !intent.spell.attack) return [portion(amount.kind, label, times)];
  const rays = play.outcome('rays', 'Number of rays', Math.min(times, LIMITS.targets));
  return Array.from({ length: rays }, (_, index) =>
    portion(`${amount.kind}/${index + 1}`, rays > 1 ? `${label}, ray ${index + 1}` : label, 1),
  );
}

/** With both feats the dice are maximized, and half of a real roll is added. */
export function withMetamagic(cast: Cast, dice: Dice, bonus: number, roll: () => number | undefined) {
  const { metamagic = [] } = cast.intent;
  const most = metamagic.includes('maximize') ? dice.count * dice.sides + bonus : undefined;
  const empowered = metamagic.includes('empower');
  if (most !== undefined && !empowered) return most;
  const rolled = roll();
  if (rolled === undefined) return undefined;
  return (most ?? rolled + bonus) + (empowered ? Math.floor((rolled + bonus) / 2) : 0);
}

function sharesOf({ intent: { spell }, targets }: Cast, total: number) {
  const effect = spell.save?.effect;
  if (effect !== 'half' && effect !== 'negates') return undefined;
  const amount = effect === 'half' ? Math.floor(total / 2) : 0;
  const shares = targets.filter(({ saved }) => saved).map(({ name }) => ({ target: name, amount }));
  return shares.length > 0 ? shares : undefined;
}

export function dealAmounts(play: Play, cast: Cast): void {
  const { amount } = cast.intent.spell;
  if (!amount || allResisted(cast)) return;
  const { kind, energy } = amount;
  const portions = portionsOf(play, cast, amount);
  for (const { key, label, dice, bonus } of portions) {
    let roll: number | undefined;
    const found = dice
      ? withMetamagic(cast, dice, bonus, () => (roll = play.roll({ key, label, dice, bonus })?.total))
      : bonus;
    const total = play.outcome(key, label, found);
    if (total === undefined) continue;
    const ruled = total === found ? undefined : true;
    const shares = sharesOf(cast, total);
    play.emit(AmountDealt, {
      key,
      kind,
      energy,
      dice: dice && notation(dice),
      roll,
      bonus,
      total,
      ruled,
      shares,
    });
  }

  const [first] = portions;
  if (!first) return;
  const formula = first.dice ? notation(first.dice) + (first.bonus ? signed(first.bonus) : '') : first.bonus;
  play.facts.push(`${portions.length > 1 ? `${portions.length} × ` : ''}${formula} ${energy ?? kind}`);
}
