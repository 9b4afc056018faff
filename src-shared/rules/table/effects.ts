import { defineEvent } from '../../campaign/event-kind';
import { bookOf, effectOf, nameOf, timingFrom, type Campaign, type Effect } from '../../campaign/state';
import { copyOfTarget, Target } from '../../campaign/target';
import { formatSpan } from '../../campaign/time';
import { Count, Id, Seconds, Text } from '../../log/entry';
import { z } from '../../schema';
import { Imposed } from '../../spells/spell';
import { allOf, plural } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';

const Label = z.string().min(1).max(600);

export const EffectStarted = defineEvent(
  'EffectStarted',
  {
    effect: Id,
    caster: Id,
    book: Id,
    name: Label,
    level: z.int(),
    casterLevel: z.int(),
    targets: z.array(Target),
    on: z.enum(['targets', 'caster', 'nobody']),
    imposes: Imposed.optional(),
    /** How much of `seconds` is its casting time. */
    casting: z.int().optional(),
    innate: z.literal(true).optional(),
    seconds: z.int().min(0).optional(),
    dismissible: z.boolean(),
    sustained: z.number().optional(),
    reinforced: z.int().optional(),
    /** It is the part of a spell that a critical hit has set apart from the rest. */
    apart: z.literal(true).optional(),
  },
  {
    evolve(state, event) {
      const {
        effect: id,
        caster,
        book,
        name,
        level,
        casterLevel,
        on,
        imposes,
        innate,
        dismissible,
        sustained,
        reinforced,
      } = event;
      if (!bookOf(state, event)) return;
      const targets = event.targets.map(copyOfTarget);
      const timing = timingFrom(state, event.seconds);
      state.effects.push({
        id,
        caster,
        book,
        name,
        level,
        casterLevel,
        targets,
        on,
        ...(imposes && { imposes }),
        dismissible,
        points: 0,
        ...timing,
        ...(innate && { innate }),
        ...(sustained && { sustained }),
        ...(reinforced && { reinforced }),
      });
    },
    tell({ seconds, casting = 0, apart, targets, sustained, name }, state) {
      if (sustained) return [`${name} is sustained, at −${sustained} to other spells`];
      const length = seconds === undefined ? 'until it is ended' : formatSpan(seconds - casting, state);
      return [`lasts ${length}${apart ? ` on ${allOf(targets.map(({ name }) => name))}` : ''}`];
    },
  },
);

export const DurationRolled = defineEvent(
  'DurationRolled',
  { key: z.string(), dice: z.string(), roll: z.int() },
  {
    tell: ({ key, dice, roll }) => ['duration ', { die: key, shows: roll }, ` (${dice})`],
  },
);

/** The id of the reminder that a slow or delayed spell takes effect. */
export const castingOf = (effect: string): string => `${effect}.casting`;

export const afterText = (seconds: number, state: Campaign): string =>
  seconds > 0 ? `${formatSpan(seconds, state)} in, ` : '';

/** `after` is how far into the entry it ran out, and is left out when it was ended by hand. */
export const SpellEnded = defineEvent(
  'SpellEnded',
  { effect: Id, caster: Id, after: Seconds.optional() },
  {
    evolve(state, event) {
      const effect = effectOf(state, event.effect);
      if (!effect) return;
      const book = bookOf(state, effect);
      if (book) book.spent += effect.points;
      state.effects.splice(state.effects.indexOf(effect), 1);
      // Ended while it was still being cast, it will not take effect.
      const casting = state.reminders.findIndex(({ id }) => id === castingOf(effect.id));
      if (casting >= 0) state.reminders.splice(casting, 1);
    },
    tell(event, state) {
      const effect = effectOf(state, event.effect);
      if (!effect) return undefined;
      const spent = effect.points > 0 ? `${plural(effect.points, 'point')} now spent` : '';
      if (event.after === undefined) return spent ? [spent] : undefined;
      const ends = `${afterText(event.after, state)}${nameOf(state, effect.caster)}’s ${effect.name} ends`;
      return [spent ? `${ends} (${spent})` : ends];
    },
  },
);

const effectChanges = { seconds: Seconds.optional(), points: Count.optional() };

export const EffectAdjusted = defineEvent(
  'EffectAdjusted',
  { effect: Id, caster: Id, ...effectChanges },
  {
    evolve(state, { effect: id, seconds, points }) {
      const effect = effectOf(state, id);
      if (!effect) return;
      Object.assign(effect, timingFrom(state, seconds));
      effect.points = points ?? effect.points;
    },
    tell({ seconds, points }, state) {
      const left = seconds === undefined ? [] : [`${formatSpan(seconds, state)} left`];
      return [[...left, ...(points === undefined ? [] : [`holds ${plural(points, 'point')}`])].join(', ')];
    },
  },
);

/** A running spell named in an intent. */
const running = { caster: Ref, effect: Id, name: Label };

export const effectRef = (
  state: Campaign,
  effect: Effect,
): { caster: Ref; effect: string; name: string } => ({
  caster: { id: effect.caster, name: nameOf(state, effect.caster) },
  effect: effect.id,
  name: effect.name,
});

function findRunning(play: Play, intent: { caster: Ref; effect: string; name: string }): Effect | undefined {
  return (
    effectOf(play.state, intent.effect) ??
    play.cannot(`${intent.caster.name}’s ${intent.name} is not running.`)
  );
}

/** `released` is the caster's own doing. `lost` covers discharged and any other early end. */
export const endSpell = defineAction(
  'end',
  { ...running, how: z.enum(['released', 'dispelled', 'lost']), hiddenSurge: z.literal(true).optional() },
  {
    topic: 'ending',
    label: ({ name }) => `end of ${name}`,
    spell: ({ name }) => name,
    headline: ({ caster, name, how }, state) => [
      { name: called(state, caster) },
      how === 'released' ? ` ends ${name}` : `’s ${name} is ${how === 'lost' ? 'used up or lost' : how}`,
    ],
    resolve(play, intent) {
      const effect = findRunning(play, intent);
      if (!effect) return;
      if (intent.how === 'released' && !effect.dismissible) {
        play.warn('dismissible', `${intent.caster.name} cannot dismiss ${effect.name}.`);
      }
      play.emit(SpellEnded, { effect: effect.id, caster: effect.caster });
      if (intent.how === 'dispelled')
        for (const system of play.rules.systems) system.dispelled?.(play, effect);
    },
  },
);

export const adjustEffect = defineAction(
  'adjust-spell',
  { ...running, ...effectChanges, note: Text },
  {
    topic: 'adjustment',
    label: ({ name }) => `adjusting ${name}`,
    spell: ({ name }) => name,
    headline: ({ caster, name, note }, state) => [
      { name: called(state, caster) },
      `’s ${name} is adjusted by hand${note && `: ${note}`}`,
    ],
    resolve(play, intent) {
      const effect = findRunning(play, intent);
      const { seconds, points } = intent;
      if (seconds === undefined && points === undefined) return play.cannot('Nothing has been changed.');
      if (seconds === 0) return play.cannot('To leave no time, end the spell.');
      if (effect) play.emit(EffectAdjusted, { effect: effect.id, caster: effect.caster, seconds, points });
    },
  },
);
