import { targetKey } from '../../campaign/target';
import { defineEvent } from '../../campaign/event-kind';
import { notation, type Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { atLevel, type Amount } from '../../spells/spell';
import { allOf, capitalised, signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import type { Play } from '../play';
import { noted } from '../table/noted';
import { multipleOf } from './metamagic';
import type { Cast, Struck } from './phases';
import { cameToNothing, escaped } from './saves';

export const AmountDealt = defineEvent(
  'AmountDealt',
  {
    key: z.string(),
    kind: z.enum(['damage', 'healing', 'effect']),
    energy: z.string().optional(),
    dice: z.string().optional(),
    roll: z.int().optional(),
    bonus: z.int(),
    total: z.int(),
    ruled: z.literal(true).optional(),
    /** The one target that this roll is for, when the spell has several. */
    to: z.string().optional(),
    /** The targets that take something else, because of a save, resistance or evasion. */
    shares: z.array(z.object({ target: z.string(), amount: z.int() })).optional(),
  },
  {
    tell({ key, kind, energy, dice, roll, bonus, total, ruled, to, shares }) {
      const what =
        { healing: ' healed', damage: ` ${energy ? `${energy} ` : ''}damage`, effect: ` ${energy}` }[kind] +
        (to ? ` to ${to}` : '');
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

/** One roll of damage or healing. */
interface Portion {
  key: string;
  label: string;
  /** How many missiles it is for; a critical hit counts twice. */
  times: number;
  targets: Struck[];
}

/** Each ray or touch is a roll of its own. The missiles at one target are a handful, and an area is rolled once. */
function portionsOf({ shots, targets, intent }: Cast, { kind, energy }: Amount): Portion[] {
  const label = capitalised(kind === 'effect' ? (energy ?? kind) : kind);
  if (shots.length === 0) return [{ key: kind, label, times: 1, targets }];
  const named = (key: string, times: number, target?: Struck, note = ''): Portion[] =>
    target?.untouched
      ? []
      : [
          {
            key,
            label: `${label}${note}${target ? ` to ${target.name}` : ''}`,
            times,
            targets: target ? [target] : [],
          },
        ];
  if (intent.spell.attack) {
    return shots.flatMap(({ target, missed, critical }, index) =>
      missed
        ? []
        : named(
            `${kind}/${index + 1}`,
            critical ? 2 : 1,
            target,
            shots.length > 1 ? ` of hit ${index + 1}` : '',
          ),
    );
  }
  if (targets.length <= 1) return named(kind, shots.length, targets[0]);
  return targets.flatMap((target) =>
    named(`${kind}/${targetKey(target)}`, shots.filter((shot) => shot.target === target).length, target),
  );
}

/** Maximized and empowered together, the dice show their most, and half of a real roll is added. */
export function withMetamagic(cast: Cast, dice: Dice, bonus: number, roll: () => number | undefined) {
  const maximized = cast.intent.metamagic?.some((feat) => feat.maximizes);
  const most = maximized ? dice.count * dice.sides + bonus : undefined;
  const extra = multipleOf(cast.intent, 'dice') - 1;
  if (most !== undefined && extra === 0) return most;
  const rolled = roll();
  return rolled === undefined ? undefined : (most ?? rolled + bonus) + Math.floor((rolled + bonus) * extra);
}

function takenBy(cast: Cast, target: Struck, full: number): number {
  if (escaped(cast, target)) return 0;
  const total =
    cast.intent.spell.secondary === 'half' && target !== cast.targets[0] ? Math.floor(full / 2) : full;
  const { save, whenSaved } = cast.intent.spell;
  if (!save || (save.effect !== 'half' && whenSaved !== 'half') || target.saved === undefined) return total;
  const evasion = save.type === 'reflex' ? (noted(cast.subject.state, 'evasion', target) ?? 0) : 0;
  if (target.saved) return evasion > 0 ? 0 : Math.floor(total / 2);
  return evasion > 1 ? Math.floor(total / 2) : total;
}

export function dealAmounts(play: Play, cast: Cast): void {
  const { casterLevel, targets, shots } = cast;
  const { whenSaved } = cast.intent.spell;
  const full = cast.intent.amount ?? cast.intent.spell.amount;
  const amount =
    typeof whenSaved === 'object' && targets.length > 0 && targets.every(({ saved }) => saved)
      ? whenSaved
      : full;
  if (!amount || cameToNothing(cast)) return;
  const { kind, energy } = amount;
  const formulaFor = (times: number) => ({
    dice: amount.dice && {
      count: Math.min(
        LIMITS.dice,
        (Math.max(1, atLevel(amount.dice.count, casterLevel)) + cast.extraDice) * times,
      ),
      sides: amount.dice.sides,
    },
    bonus: (amount.bonus ? atLevel(amount.bonus, casterLevel) : 0) * times,
  });

  for (const { key, label, times, targets: struck } of portionsOf(cast, amount)) {
    const { dice, bonus } = formulaFor(times);
    let roll: number | undefined;
    const rolled = (thrown: Dice) =>
      (roll = play.roll({ key, label, dice: thrown, bonus, roller: cast.subject.caster.id })?.total);
    const found = dice ? withMetamagic(cast, dice, bonus, () => rolled(dice)) : bonus;
    const total = play.outcome(key, label, found);
    if (total === undefined) continue;
    const shares = struck
      .map((target) => ({ target: target.name, amount: takenBy(cast, target, total) }))
      .filter((share) => share.amount !== total);
    play.emit(AmountDealt, {
      ...{ key, kind, energy, dice: dice && notation(dice), roll, bonus, total },
      ruled: total === found ? undefined : true,
      to: shots.length > 0 && targets.length > 1 ? struck[0]?.name : undefined,
      shares: shares.length > 0 ? shares : undefined,
    });
  }

  const { dice, bonus } = formulaFor(1);
  const formula = dice ? notation(dice) + (bonus ? signed(bonus) : '') : bonus;
  play.facts.push(
    `${amount.times && shots.length > 1 ? `${shots.length} × ` : ''}${formula} ${energy ?? kind}`,
  );
}
