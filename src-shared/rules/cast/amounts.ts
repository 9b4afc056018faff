import { targetKey, type Target } from '../../campaign/target';
import { defineEvent } from '../../campaign/event-kind';
import { notation, type Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { atLevel, type Amount } from '../../spells/spell';
import { allOf, capitalised, signed } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import { refTo } from '../action-kind';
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
    /** It is the second roll of a critical hit. */
    extra: z.literal(true).optional(),
    halved: z.literal(true).optional(),
    /** The metamagic that changed the dice. */
    shaped: z.string().optional(),
    /** The targets that take something else, because of a save, resistance or evasion. */
    shares: z.array(z.object({ target: z.string(), amount: z.int() })).optional(),
  },
  {
    tell({ key, kind, energy, dice, roll, bonus, total, ruled, to, extra, halved, shaped, shares }) {
      const what =
        (extra ? ' more' : '') +
        { healing: ' healed', damage: ` ${energy ? `${energy} ` : ''}damage`, effect: ` ${energy}` }[kind] +
        (to ? ` to ${to}` : '');
      const others = shares
        ? `; ${allOf(shares.map(({ target, amount }) => `${target} takes ${amount || 'none'}`))}`
        : '';
      const after = (halved ? `, halved to ${Math.floor(total / 2)}` : '') + others;
      if (roll === undefined || ruled) return [`${total}${what}${ruled ? ', by ruling' : ''}${after}`];
      const die = { die: key, shows: roll };
      const working: Phrase = [
        `${total}${what} (`,
        die,
        ` on ${dice}${bonus ? `, ${signed(bonus)}` : ''}${shaped ? `, ${shaped}` : ''})`,
      ];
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
  const maximized = cast.metamagic.some((feat) => feat.maximizes);
  const most = maximized ? dice.count * dice.sides + bonus : undefined;
  const extra = multipleOf(cast, 'dice') - 1;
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

/** What the spell deals, as it was declared. */
export const amountOf = ({ intent }: Cast): Amount | undefined => intent.amount ?? intent.spell.amount;

function formulaOf({ casterLevel, extraDice }: Cast, { dice, bonus }: Amount, times: number) {
  return {
    dice: dice && {
      count: Math.min(LIMITS.dice, (Math.max(1, atLevel(dice.count, casterLevel)) + extraDice) * times),
      sides: dice.sides,
    },
    bonus: (bonus ? atLevel(bonus, casterLevel) : 0) * times,
  };
}

function rollAmount(play: Play, cast: Cast, amount: Amount, { key: own, label, times }: Portion) {
  const key = own + cast.mark;
  const { dice, bonus } = formulaOf(cast, amount, times);
  let roll: number | undefined;
  const rolled = (thrown: Dice) =>
    (roll = play.roll({ key, label, dice: thrown, bonus, roller: cast.subject.caster.id })?.total);
  const found = dice ? withMetamagic(cast, dice, bonus, () => rolled(dice)) : bonus;
  const total = play.outcome(key, label, found);
  if (total === undefined) return undefined;
  const shaped =
    allOf(cast.metamagic.flatMap((feat) => (feat.dice || feat.maximizes ? feat.adjective : []))) || undefined;
  const ruled = total === found ? undefined : (true as const);
  return {
    key,
    kind: amount.kind,
    energy: amount.energy,
    dice: dice && notation(dice),
    roll,
    bonus,
    total,
    ruled,
    shaped,
  };
}

/** Metamagic first, then a critical hit, and then any halving. */
function dealPortion(play: Play, cast: Cast, amount: Amount, portion: Portion): void {
  const rolled = rollAmount(play, cast, amount, portion);
  if (!rolled) return;
  const halved = (cast.halved && amount.kind === 'damage') || undefined;
  const lessened = (total: number) => (halved ? Math.floor(total / 2) : total);
  const shareOf = (target: Struck, total: number) => {
    const taken = takenBy(cast, target, lessened(total));
    target.taken = (target.taken ?? 0) + taken;
    return { target: target.name, amount: taken };
  };
  const twice = (target: Struck) => target.doubled === 'amount' && !cast.doublesTotal;
  const shares = portion.targets
    .filter((target) => !twice(target))
    .flatMap((target) => {
      const share = shareOf(target, rolled.total * (target.doubled === 'amount' ? 2 : 1));
      return share.amount !== lessened(rolled.total) || (target.helpless && cast.shots.length === 0)
        ? [share]
        : [];
    });
  play.emit(AmountDealt, {
    ...rolled,
    halved,
    to: cast.shots.length > 0 && cast.targets.length > 1 ? portion.targets[0]?.name : undefined,
    shares: shares.length > 0 ? shares : undefined,
  });
  for (const target of portion.targets.filter(twice)) {
    const [key, label] = [`extra/${targetKey(target)}`, `The critical hit’s second roll, for ${target.name}`];
    const extra = rollAmount(play, cast, amount, { ...portion, key, label });
    const share = shareOf(target, rolled.total + (extra?.total ?? 0));
    if (extra) play.emit(AmountDealt, { ...extra, extra: true, shares: [share] });
  }
}

export function dealAmounts(play: Play, cast: Cast): void {
  const { targets, shots, intent, subject } = cast;
  const { whenSaved } = intent.spell;
  const declared =
    typeof whenSaved === 'object' && targets.length > 0 && targets.every(({ saved }) => saved)
      ? whenSaved
      : amountOf(cast);
  if (!declared || cameToNothing(cast) || (cast.diverted && targets.length === 0)) return;
  const amount = { ...declared, energy: cast.energy ?? declared.energy };
  for (const portion of portionsOf(cast, amount)) dealPortion(play, cast, amount, portion);
  if (amount.kind === 'healing') {
    const patients: Struck[] =
      targets.length > 0 ? targets.filter((target) => !escaped(cast, target)) : [refTo(subject.caster)];
    for (const patient of patients) heal(play, patient, patient.taken, intent.mending);
  }

  const { dice, bonus } = formulaOf(cast, amount, 1);
  const formula = dice ? notation(dice) + (bonus ? signed(bonus) : '') : bonus;
  play.facts.push(
    `${amount.times && shots.length > 1 ? `${shots.length} × ` : ''}${formula} ${amount.energy ?? amount.kind}`,
  );
}

/** Hit points are not tracked, but curing magic also ends things that are. */
export function heal(play: Play, patient: Target, amount: number | undefined, aimed = false): void {
  for (const system of play.rules.systems) system.healed?.(play, patient, amount, aimed);
}
