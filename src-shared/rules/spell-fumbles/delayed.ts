import { defineEvent } from '../../campaign/event-kind';
import { idsOf, subjectOf, timingFrom, type Reminder } from '../../campaign/state';
import { HOUR } from '../../campaign/time';
import { Id, Seconds, Text } from '../../log/entry';
import { z } from '../../schema';
import { isHostile } from '../../spells/nature';
import { divert, whoIsCaught } from '../cast/astray';
import { castFields, castName } from '../cast/intent';
import { declare, runPhases } from '../cast/pipeline';
import type { Play } from '../play';
import type { RowEffect } from '../roll-tables/row-effect';
import { lacksSpellToSend, rollRowDice } from '../roll-tables/row-work';
import { asStored } from '../stored';
import { castingOf, EffectStarted } from '../table/effects';

export const SpellDelayed = defineEvent(
  'SpellDelayed',
  {
    text: Text,
    seconds: Seconds,
    spell: z.object({ intent: z.object(castFields), casterLevel: z.int(), saveDc: z.int(), effect: Id }),
  },
  {
    evolve(state, { text, seconds, spell }) {
      state.reminders.push({
        id: castingOf(spell.effect),
        text,
        spell: asStored(spell),
        ...timingFrom(state, seconds),
      });
    },
  },
);

/** Skipped, the delay is the die's middle. */
const USUAL_HOURS = 6;

/** It holds its points while it waits. Dispelled or ended, it never goes off. */
export const DELAYED: RowEffect = {
  id: 'delayed',
  name: 'Spell goes off 1d12 hours later',
  lacks: lacksSpellToSend,
  during(_, cast, { spared }) {
    cast.lost = undefined;
    divert(cast, 'nowhere', spared);
  },
  after(play, scene) {
    const { cast } = scene;
    if (!cast || cast.lost) return;
    const { intent, subject, casterLevel, saveDc, level, metamagic } = cast;
    const seconds =
      HOUR * Math.max(1, rollRowDice(play, scene, 'Hours of delay', { count: 1, sides: 12 }) ?? USUAL_HOURS);
    const [effect, name] = [play.idAbout('delayed', scene.key), castName(intent)];
    const held = { effect, ...idsOf(subject), name: `delayed ${name}`, level, casterLevel, seconds };
    play.emit(EffectStarted, { ...held, targets: [], on: 'nobody', dismissible: false });
    cast.effect ??= effect;
    const { caster, book, spell, duration, amount } = intent;
    play.emit(SpellDelayed, {
      text: `${subject.caster.name}’s ${name} goes off`,
      seconds,
      spell: {
        intent: { caster, book, spell, targets: [...scene.targets], metamagic, level, duration, amount },
        casterLevel,
        saveDc,
        effect,
      },
    });
  },
};

/** A spell that nobody would resist finds its targets. For any other, the GM says who is in the way by now. */
export function goOff(play: Play, { id, text, spell: delayed }: Reminder): void {
  const subject =
    delayed && subjectOf(play.state, { caster: delayed.intent.caster.id, book: delayed.intent.book });
  if (!delayed || !subject) return;
  const { intent, casterLevel, saveDc } = delayed;
  const cast = Object.assign(declare(play, subject, intent, `/${id}`), { casterLevel, saveDc });

  divert(cast, isHostile(intent.spell) ? whoIsCaught(play, id, `${text}. Who is caught?`) : intent.targets);
  const facts = play.facts.length;
  runPhases(play, cast, ['targets', 'apply']);
  play.facts.length = facts;
}
