import { defineEvent } from '../../campaign/event-kind';
import { idsOf, nameOf } from '../../campaign/state';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { checked, rollCheck, tellCheck } from './checks';
import { dispelCheck, isDispel } from './dispel';
import { casterLevelOf, noteCasting } from './numbers';
import type { Cast } from './phases';
import { declare, runPhases } from './pipeline';

/** Spells that counter each other, although they are not the same. */
const OPPOSITES = [
  ['haste', 'slow'],
  ['bless', 'bane'],
  ['enlarge person', 'reduce person'],
  ['cause fear', 'remove fear'],
  ['good hope', 'crushing despair'],
  ['consecrate', 'desecrate'],
  ['chill metal', 'heat metal'],
  ['daylight', 'darkness'],
  ['daylight', 'deeper darkness'],
];

const counters = (a: string, b: string): boolean =>
  a === b || OPPOSITES.some((pair) => pair.includes(a) && pair.includes(b));

export const CounterspellCast = defineEvent(
  'CounterspellCast',
  { caster: Id, book: Id, spell: Name, check: z.object(checked).optional() },
  {
    evolve: noteCasting,
    tell({ caster, spell, check }, state) {
      const verdict = `${nameOf(state, caster)} ${check?.success === false ? 'fails to counter' : 'counters'} it with ${spell}`;
      return check ? tellCheck(verdict, check) : [verdict];
    },
  },
);

/** The counterspell belongs to the cast it interrupts, and is paid for whether it works or not. */
export function counterspell(play: Play, cast: Cast): void {
  const { counter, spell } = cast.intent;
  const subject = counter && play.subject(counter.caster, counter.book);
  if (!subject) return;
  if (subject.caster.id === cast.subject.caster.id)
    return play.cannot('A caster cannot counter her own spell.');
  if (cast.subject.book.source?.kind === 'supernatural')
    play.warn('counter', 'A supernatural ability cannot be countered.');
  else if (!isDispel(counter.spell) && !counters(counter.spell.name, spell.name)) {
    play.warn('counter', `${capitalised(counter.spell.name)} does not counter ${spell.name}.`);
  }

  const answer = declare(play, subject, { ...counter, targets: [] });
  play.within('counter', subject.caster.id, () =>
    runPhases(play, answer, ['check', 'pay', 'modify', 'limit']),
  );
  answer.casterLevel = casterLevelOf(answer).value;
  const label = `${subject.caster.name}’s counterspell`;
  const check = isDispel(counter.spell)
    ? rollCheck(play, {
        ...dispelCheck(answer, 'dispel/counter', label, cast.casterLevel),
        verdicts: ['countered', 'failed'],
        odds: { label: 'countered' },
      })
    : undefined;
  if (check?.success ?? true) cast.lost = 'counterspell';
  play.emit(CounterspellCast, { ...idsOf(subject), spell: counter.spell.name, check });
  play.within('counter', subject.caster.id, () => runPhases(play, answer, ['settle']));
}
