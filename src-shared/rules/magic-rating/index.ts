import { figureOf } from '../../campaign/figure';
import type { Campaign, Creature } from '../../campaign/state';
import { formatLeft, HOUR } from '../../campaign/time';
import { allOf, capitalised, folded, plural, signed } from '../../words/english';
import type { Play } from '../play';
import { Narrated } from '../roll-tables/events';
import type { Engine, System, Tally } from '../system';
import { conditionsOn } from '../table/conditions';
import { SpellEnded } from '../table/effects';
import { castRated } from './casting';
import { burdenOf, HIGHEST_LEVEL, levelOf, ratingOf, sustainedBy } from './chance';
import { commands, readRatedCast } from './commands';
import { EVENTS, percentText } from './events';
import { MISFIRE, MISFIRES } from './misfires';
import { PARRIES_ROLL, PARRY_BY_ROLL, READING_REPLACES } from './settings';
import { defineRatedSpell, pagesOf, staleOf, studySpells, writeSpellbook } from './study';
import { HoldRolled, RatedSaveRolled } from './working';

const nowOf: Engine['casterLevel'] = (subject) =>
  figureOf([{ label: 'Magic Rating', amount: ratingOf(subject).value }, ...burdenOf(subject)]);

const engine: Engine = {
  casterLevel: levelOf,
  fullCasterLevel: ({ book }) => book.level,
  limits: () => [],
  piles: (subject) => [
    { id: 'rating', label: 'Rating', token: 'percent', figure: ratingOf(subject) },
    ...(burdenOf(subject).length > 0
      ? [{ id: 'used', label: 'Just now', token: 'percent', figure: nowOf(subject) } as const]
      : []),
  ],
  standing(subject) {
    return [
      `rating ${ratingOf(subject).value}%`,
      `${percentText(nowOf(subject).value)} left for other spells`,
    ];
  },
  report: (subject) => ({ rating: ratingOf(subject).value }),
  readCast: readRatedCast,
};

function tallies(state: Campaign, caster: Creature): Tally[] {
  const { fuel } = caster.study ?? {};
  const stale = staleOf(state, caster);
  const [worst] = stale;
  const told: Tally[] = [];
  if (worst) {
    const all = stale.length === pagesOf(state, caster).length && stale.length > 1;
    const listed = stale
      .slice(0, 12)
      .map(({ page, days, penalty }) => `${page} −${penalty} (${plural(days, 'day')})`);
    told.push({
      name: `Stale: ${all ? 'every spell' : stale.length > 2 ? plural(stale.length, 'spell') : allOf(stale.map(({ page }) => page))}`,
      text: `${stale.at(-1)?.penalty === worst.penalty ? '' : 'up to '}−${worst.penalty}`,
      about: `${capitalised(listed.join(', '))}${stale.length > listed.length ? ' and more' : ''}. Studying clears it.`,
    });
  }
  if (fuel && state.clock < fuel.until)
    told.push({
      name: 'Fuel',
      text: signed(fuel.amount),
      about: `For the next spell, within ${formatLeft(fuel.until - state.clock, state)}.`,
    });
  return told;
}

function release(play: Play, caster: Creature, why: string): void {
  const held = sustainedBy(play.state, caster);
  if (held.length > 0)
    play.emit(Narrated, {
      text: `${caster.name}, ${why}, lets go of ${allOf(held.map(({ name }) => name))}`,
    });
  for (const { id } of held) play.emit(SpellEnded, { effect: id, caster: caster.id });
}

const SENSELESS = ['asleep', 'dead', 'dying', 'petrified', 'unconscious'];

export const magicRating: System = {
  name: 'Magic Rating',
  credit: 'Chitekina’s system for BECMI',
  settings: [READING_REPLACES, PARRIES_ROLL, PARRY_BY_ROLL],
  events: [...EVENTS, RatedSaveRolled, HoldRolled],
  actions: [castRated, studySpells, writeSpellbook, defineRatedSpell],
  commands,
  engines: { rating: engine },
  adjustables: [{ id: 'rating', name: 'rating', engine: 'rating', read: ratingOf }],
  tables: [MISFIRE.table],
  tableUses: [MISFIRES],
  rowEffects: MISFIRE.effects,
  cast: {
    check: (play, { subject }) =>
      void (
        subject.book.engine === 'rating' &&
        play.cannot(`${subject.caster.name} casts with a Magic Rating, and parries rather than counters.`)
      ),
  },
  checkBook(play, { engine: kind, class: name, level }) {
    if (kind !== 'rating') return;
    const highest = name === 'elf' ? 10 : HIGHEST_LEVEL;
    if (level > highest) play.warn('level', `${capitalised(name)} levels stop at ${highest}.`);
  },
  /** A rest of over an hour is sleep. */
  passing(play, seconds, resting) {
    if (seconds > HOUR)
      for (const caster of resting) if (caster.study) release(play, caster, 'going to sleep');
  },
  afterwards(play) {
    if (
      !play.before.effects.some(({ sustained }) => sustained) &&
      !play.events.some((event) => event['sustained'])
    )
      return;
    const { state } = play;
    const sustaining = new Set(
      state.effects.filter(({ sustained }) => sustained !== undefined).map(({ caster }) => caster),
    );
    const ids = Object.keys(state.creatures).filter((id) => sustaining.has(id));
    for (const caster of ids.flatMap((id) => state.creatures[id] ?? [])) {
      const condition = conditionsOn(state, caster).find(({ name }) => SENSELESS.includes(folded(name)));
      if (condition) release(play, caster, condition.name);
    }
  },
  tallies,
};
