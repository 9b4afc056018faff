/** What a spell does once it is cast. */
import { defineEvent } from '../../campaign/event-kind';
import type { RatedSpell } from '../../campaign/rated';
import { idsOf, isEffectOn, nameOf, type Effect, type Subject } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, targetKey, type Target } from '../../campaign/target';
import { secondsIn } from '../../campaign/time';
import { D100, notation } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { z } from '../../schema';
import { atLevel } from '../../spells/spell';
import { capitalised } from '../../words/english';
import { refTo } from '../action-kind';
import { AmountDealt } from '../cast/amounts';
import { checked, rollCheck, tellCheck } from '../cast/checks';
import { SpellDispelled } from '../cast/dispel';
import type { Play } from '../play';
import { ConditionEnded } from '../table/conditions';
import { DurationRolled, EffectStarted, SpellEnded } from '../table/effects';
import { noted } from '../table/noted';
import { costOf, dealingsOf, levelOf, unitsOf, type Part } from './chance';
import { RatedSpellDefined } from './events';
import { readLasts } from './spells';

/** A spell on its way to its targets. A parry or a misfire can change it. */
export interface Working extends Part {
  /** Tells its dice from those of the other spells that are cast with it. */
  mark: string;
  /** Parried to its exact cost. */
  weakened?: true;
  /** Its damage heals. */
  mends?: true;
}

export const CURSED = 'cursed';
/** The save of a target about whom nothing is known. */
const PLAIN_SAVE = 16;
const WEAKENED_SAVE = 4;
const PER_LEVEL_ABOVE = 5;

export const RatedSaveRolled = defineEvent(
  'RatedSaveRolled',
  { ...checked, target: z.string(), assumed: z.literal(true).optional() },
  {
    tell: (event) =>
      tellCheck(
        `${event.target} ${event.success ? 'saves' : 'fails'}`,
        event,
        event.assumed ? 'an assumed save of' : 'a save of',
      ),
  },
);

export const HoldRolled = defineEvent(
  'HoldRolled',
  { key: z.string(), what: z.string(), roll: z.int().optional(), chance: z.int(), holds: z.boolean() },
  {
    tell: ({ key, what, roll, chance, holds }) => [
      `${what} ${holds ? 'holds' : 'gives way'}`,
      ...(roll ? [': ', { die: key, shows: roll }, `, holding on ${chance} or less`] : []),
    ],
  },
);

/** Halved by a parry, a damaging spell allows a save for a quarter, and any other gives its save +4. */
function saves(play: Play, { spell, mark, weakened }: Working, target: Target): boolean {
  if (!spell.save && !weakened) return false;
  const { bonus = 0, against = 'spells' } = spell.save ?? {};
  const curses = play.before.conditions.filter(
    (each) => each.name === CURSED && isSameTarget(each.target, target),
  ).length;
  const [name, known] = [
    nameOfTarget(play.before, target),
    against === 'spells' ? noted(play.state, 'save', target) : undefined,
  ];
  const result = rollCheck(play, {
    key: `save/${targetKey(target)}${mark}`,
    label: `${capitalised(name)}’s save against ${against}`,
    roller: target.id,
    bonus: bonus - 2 * curses + (weakened && !spell.deals ? WEAKENED_SAVE : 0),
    ...{ dc: known ?? PLAIN_SAVE, against: 'a save of', verdicts: ['saved', 'failed'] },
    odds: { label: `${name} fails`, ofFailure: true },
    owners: against === 'spells' ? { dc: ['save', copyOfTarget(target)] } : undefined,
  });
  if (result)
    play.emit(RatedSaveRolled, {
      ...result,
      target: name,
      assumed: (known === undefined && result.dc === PLAIN_SAVE) || undefined,
    });
  return result?.success ?? false;
}

/** Missiles go to the targets in turn. Anything else is rolled once for all. */
function deal(play: Play, { caster }: Subject, working: Working, saved: readonly Target[]): void {
  const { spell, targets, mark, weakened, mends } = working;
  if (!spell.deals) return;
  const units = dealingsOf(working);
  const apart = spell.upgrade?.unit === 'missile' && targets.length > 1;
  const portions = apart
    ? targets.map((target, index) => ({
        hit: [target],
        times: Math.ceil((units - index) / targets.length),
        at: `/${targetKey(target)}`,
      }))
    : [{ hit: targets, times: units, at: '' }];
  const kind = mends ? 'healing' : 'damage';
  for (const { hit, times, at } of portions.filter((each) => each.times > 0)) {
    const [key, to] = [`damage${at}${mark}`, apart ? hit[0]?.name : undefined];
    const [dice, bonus] = [
      { count: Math.min(LIMITS.dice, spell.deals.count * times), sides: spell.deals.sides },
      spell.deals.bonus * times,
    ];
    const label = `${capitalised(kind)} of ${spell.name}${to ? ` to ${to}` : ''}`;
    const rolled =
      dice.count > 0 ? play.total({ key, label, dice, bonus, roller: caster.id }) : { total: bonus };
    if (!rolled) continue;
    const share = (target: Target) => ({
      target: nameOfTarget(play.before, target),
      amount: spell.save?.effect === 'negates' ? 0 : Math.floor(rolled.total / (weakened ? 4 : 2)),
    });
    const shares = hit.filter((target) => saved.includes(target)).map(share);
    play.emit(AmountDealt, {
      key,
      kind,
      dice: notation(dice),
      bonus,
      ...rolled,
      to,
      halved: weakened,
      shares: shares.length > 0 ? shares : undefined,
    });
  }
}

/** A higher caster's spell holds on 5% for each level above hers. What was bought for either counts too. */
function holds(play: Play, subject: Subject, working: Working, effect: Effect): boolean {
  const bought = working.spell.upgrade?.unit === 'percent' ? unitsOf(working) : 0;
  const chance =
    PER_LEVEL_ABOVE * Math.max(0, effect.casterLevel - levelOf(subject).value) +
    (effect.reinforced ?? 0) -
    bought;
  if (!working.spell.ends?.checked || chance <= 0) return false;
  const [key, what] = [`dispel/${effect.id}`, `${nameOf(play.before, effect.caster)}’s ${effect.name}`];
  const rolled = play.total({
    key,
    label: `${what} holds on ${chance} or less`,
    dice: D100,
    bonus: 0,
    roller: subject.caster.id,
  });
  const held = play.outcome(`${key}/holds`, what, rolled !== undefined && rolled.total <= chance);
  if (rolled) play.emit(HoldRolled, { key, what, roll: rolled.roll, chance, holds: held });
  return held;
}

function endSpells(play: Play, subject: Subject, working: Working): void {
  const named = working.spell.ends?.named;
  if (!named) return;
  const fits = (name: string) => named === '*' || name.includes(named);
  const targets = working.targets.length > 0 ? working.targets : [refTo(subject.caster)];
  for (const effect of play.before.effects.filter((each) => fits(each.name) && !each.innate)) {
    const under = targets.filter((target) => isEffectOn(effect, target));
    if (
      under.length === 0 ||
      !play.state.effects.some(({ id }) => id === effect.id) ||
      holds(play, subject, working, effect)
    )
      continue;
    const at = { effect: effect.id, caster: effect.caster };
    const whole = under.length >= effect.targets.length;
    for (const target of whole ? [undefined] : under) play.emit(SpellDispelled, { ...at, target });
    if (whole) play.emit(SpellEnded, at);
  }
  for (const { id, name, target } of fits(CURSED) ? play.state.conditions : [])
    if (name === CURSED && targets.some((each) => isSameTarget(each, target)))
      play.emit(ConditionEnded, { condition: id, caster: target.id, after: 0 });
}

/** A duration that nobody knows is asked for, and kept unless it varies from cast to cast. */
function lastsOf(play: Play, { spell, lasts = spell.lasts, mark, sustained }: Working): string {
  if (sustained || readLasts(lasts)?.kind !== 'unknown') return lasts;
  const reply = play.ask({
    key: `duration${mark}`,
    label: `How long does ${spell.name} last${lasts === 'ask' ? '' : ' this time'}?`,
    example: '6 turns, 2d4 rounds or instant',
    accepts: (text) => text.length <= LIMITS.nameLength && (readLasts(text)?.kind ?? 'unknown') !== 'unknown',
  });
  if (reply && lasts === 'ask')
    play.emit(RatedSpellDefined, { name: spell.name, spell: { ...spell, lasts: reply } });
  return reply ?? lasts;
}

function secondsOf(play: Play, subject: Subject, working: Working, lasts: string): number | undefined {
  const duration = readLasts(lasts);
  if (duration?.kind !== 'timed') return undefined;
  let units = atLevel(duration.amount, levelOf(subject).value);
  if (duration.dice) {
    const { times = 1, ...dice } = duration.dice;
    const key = `duration/dice${working.mark}`;
    const rolled = play.total({
      key,
      label: `Duration of ${working.spell.name}, in ${/turn/.test(lasts) ? 'turn' : duration.unit}s`,
      dice,
      bonus: 0,
      roller: subject.caster.id,
    });
    if (!rolled) return undefined;
    if (rolled.roll) play.emit(DurationRolled, { key, dice: notation(dice), roll: rolled.roll });
    units += rolled.total * times;
  }
  const hours = working.spell.upgrade?.unit === 'hour' && !working.lasts ? unitsOf(working) : 1;
  return Math.min(LIMITS.seconds, Math.max(1, units) * hours * secondsIn(duration.unit, play.before));
}

export const canSustain = ({ lasts }: Pick<RatedSpell, 'lasts'>): boolean =>
  !['instantaneous', 'permanent'].includes(readLasts(lasts)?.kind ?? '');

export const effectIdOf = (play: Play, { spell, mark }: Pick<Working, 'spell' | 'mark'>): string =>
  play.idAbout('spell', spell.name + mark);

export function takeEffect(play: Play, subject: Subject, working: Working): void {
  const { spell, targets, sustained } = working;
  const saved = targets.filter((target) => saves(play, working, target));
  deal(play, subject, working, saved);
  const held =
    spell.save?.effect === 'half' || (spell.deals && !spell.save)
      ? targets
      : targets.filter((target) => !saved.includes(target));
  if (targets.length > 0 && held.length === 0) return;
  endSpells(play, subject, { ...working, targets: held });
  const lasts = lastsOf(play, working);
  if (!sustained && !canSustain({ lasts })) return;
  const own =
    spell.range === 'self' ||
    spell.range === 'touch' ||
    ['invisible', 'hasted'].includes(spell.imposes ?? '');
  play.emit(EffectStarted, {
    ...{
      effect: effectIdOf(play, working),
      ...idsOf(subject),
      name: spell.name,
      level: 0,
      casterLevel: levelOf(subject).value,
    },
    ...{ targets: held.map(copyOfTarget), on: targets.length > 0 ? 'targets' : own ? 'caster' : 'nobody' },
    imposes: spell.imposes ? { name: spell.imposes } : undefined,
    seconds: sustained ? undefined : secondsOf(play, subject, working, lasts),
    dismissible: sustained ?? readLasts(lasts)?.kind !== 'timed',
    sustained: sustained && costOf(working),
    reinforced: (spell.upgrade?.unit === 'percent' && unitsOf(working)) || undefined,
  });
}
