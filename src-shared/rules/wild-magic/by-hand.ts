import { SpellLevel } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import { nameOfTarget, Target } from '../../campaign/target';
import { LIMITS } from '../../limits';
import { Id, Name, Whole } from '../../log/entry';
import { lazily } from '../../remembering';
import { z } from '../../schema';
import { defineAction } from '../action-kind';
import { characterLevel } from '../roll-tables/row-effect';
import { surge } from './surge';
import { zoneAround } from './zones';

/** Anyone can set one off, with no spell that the app knows of. */
export const forceSurge = defineAction(
  'surge',
  {
    target: Target,
    level: SpellLevel,
    targets: z.array(Target).max(LIMITS.targets),
    table: Name.optional(),
    surgeModifier: Whole.optional(),
    hiddenSurge: z.literal(true).optional(),
  },
  {
    topic: 'surge',
    label: ({ target }) => `${target.name}’s surge`,
    headline: ({ target }, state) => [{ name: nameOfTarget(state, target) }, ' sets off a surge'],
    resolve(play, { target: who, level, targets, table, surgeModifier: modifier, hiddenSurge: hidden }) {
      const scene = {
        key: 'surge',
        who,
        level,
        targets,
        area: false,
        casterLevel: lazily(() => characterLevel(play, who)),
      };
      surge(play, {
        scene,
        table,
        modifier,
        hidden,
        cause: 'the GM’s choice',
        zone: zoneAround(play.before, who),
      })?.finish();
    },
  },
);

/** What the surge's entry started is no secret from here on. */
export const SurgeRevealed = defineEvent(
  'SurgeRevealed',
  { surge: Id, caster: Id.optional(), text: z.string() },
  {
    evolve(state, { surge: id }) {
      state.hiddenSurges = state.hiddenSurges.filter((each) => each.id !== id);
      const entry = id.slice(0, id.indexOf('.') + 1);
      for (const thing of [...state.conditions, ...state.reminders])
        if (thing.id.startsWith(entry)) delete thing.secret;
    },
    tell: ({ text }) => [text],
  },
);

export const revealSurge = defineAction(
  'reveal-surge',
  { surge: Id },
  {
    topic: 'surge',
    label: () => 'revealing a surge',
    headline: () => [{ name: 'A surge comes to light' }],
    resolve(play, { surge: id }) {
      const hidden = play.before.hiddenSurges.find((each) => each.id === id);
      if (!hidden) return play.cannot('That surge is not hidden.');
      play.emit(SurgeRevealed, { surge: id, caster: hidden.caster, text: hidden.text });
    },
  },
);
