import { defineEvent } from '../../campaign/event-kind';
import { effectOf, isEffectOn, nameOf, type Campaign, type Effect } from '../../campaign/state';
import { copyOfTarget, isSameTarget, Target, targetKey } from '../../campaign/target';
import { Id } from '../../log/entry';
import { z } from '../../schema';
import type { Spell } from '../../spells/spell';
import { refTo } from '../action-kind';
import type { Play } from '../play';
import { SpellEnded } from '../table/effects';
import { checked, rollCheck, tellCheck, type Check } from './checks';
import type { Cast } from './phases';

export const isDispel = (spell: Spell): boolean => spell.dispels !== undefined;

export function dispelCheck(cast: Cast, key: string, label: string, against: number): Check {
  const { state, caster } = cast.subject;
  const most = state.edition !== 'pathfinder' ? (cast.intent.spell.dispels ?? Infinity) : Infinity;
  return {
    key: key + cast.mark,
    label,
    roller: caster.id,
    bonus: Math.min(most, cast.casterLevel),
    dc: 11 + against,
    verdicts: ['dispelled', 'failed'],
    odds: { label: 'dispel' },
  };
}

export const DispelChecked = defineEvent(
  'DispelChecked',
  { ...checked, what: z.string() },
  {
    tell: (event) =>
      tellCheck(event.success ? `dispel check on ${event.what}` : `${event.what} holds`, event),
  },
);

/** With a target, the spell runs on for its other targets. Without, a `SpellEnded` follows. */
export const SpellDispelled = defineEvent(
  'SpellDispelled',
  { effect: Id, caster: Id, target: Target.optional() },
  {
    evolve(state, { effect: id, target }) {
      const effect = effectOf(state, id);
      if (effect && target) effect.targets = effect.targets.filter((each) => !isSameTarget(each, target));
    },
    tell: ({ effect, caster, target }, state) => [
      `${nameOf(state, caster)}’s ${effectOf(state, effect)?.name ?? 'spell'} is dispelled${target ? ` from ${target.name}` : ''}`,
    ],
  },
);

/** The strongest first. */
const dispellable = (state: Campaign, target: Target | undefined, named: string | undefined): Effect[] =>
  state.effects
    .filter(
      (effect) => !effect.innate && (named ? effect.id === named : target && isEffectOn(effect, target)),
    )
    .sort((a, b) => b.casterLevel - a.casterLevel);

function end(play: Play, { subject }: Cast, effect: Effect, target: Target | undefined): void {
  const at = { effect: effect.id, caster: effect.caster };
  const partly = target && effect.targets.length > 1 && isEffectOn(effect, target);
  play.emit(SpellDispelled, { ...at, target: partly ? copyOfTarget(target) : undefined });
  if (!partly) play.emit(SpellEnded, at);
  for (const system of play.rules.systems)
    system.dispelled?.(play, effect, target && copyOfTarget(target), refTo(subject.caster));
}

/** 3.5: a check for each spell. */
function dispelEach(play: Play, cast: Cast, effects: readonly Effect[], target?: Target): void {
  for (const effect of effects) {
    const key = `dispel/${effect.id}${target ? `/${targetKey(target)}` : ''}`;
    const result = rollCheck(
      play,
      dispelCheck(cast, key, `Dispel check on ${effect.name}`, effect.casterLevel),
    );
    if (result) play.emit(DispelChecked, { ...result, what: effect.name });
    if (result?.success) end(play, cast, effect, target);
  }
}

/** Pathfinder: one check ends the strongest spell that it beats, or with the greater spell one for every four levels. */
function dispelStrongest(play: Play, cast: Cast, effects: readonly Effect[], target?: Target): void {
  const weakest = effects.at(-1);
  if (!weakest) return;
  const what = effects.length > 1 && target ? `the magic on ${target.name}` : weakest.name;
  const key = `dispel/${target ? targetKey(target) : weakest.id}`;
  const result = rollCheck(play, dispelCheck(cast, key, `Dispel check on ${what}`, weakest.casterLevel));
  if (result) play.emit(DispelChecked, { ...result, what });
  if (!result?.success) return;
  const total =
    result.roll === undefined ? Infinity : Math.max(result.roll + result.bonus, 11 + weakest.casterLevel);
  const most = (cast.intent.spell.dispels ?? 0) > 10 ? Math.max(1, Math.floor(cast.casterLevel / 4)) : 1;
  for (const effect of effects.filter(({ casterLevel }) => total >= 11 + casterLevel).slice(0, most))
    end(play, cast, effect, target);
}

export function dispel(play: Play, cast: Cast): void {
  const { spell, against } = cast.intent;
  if (!isDispel(spell) || (cast.diverted && cast.targets.length === 0)) return;
  if (against && !effectOf(play.before, against.effect))
    play.warn('dispel', `No ${against.name} is running.`);
  for (const target of cast.targets.length > 0 ? cast.targets : [undefined]) {
    const effects = dispellable(play.state, target, cast.diverted ? undefined : against?.effect);
    // Her own spell gives way without a check, when that is all there is.
    const [only, another] = effects;
    if (only && !another && only.caster === cast.subject.caster.id) end(play, cast, only, target);
    else (play.before.edition !== 'pathfinder' ? dispelEach : dispelStrongest)(play, cast, effects, target);
  }
}
