import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { nameOfTarget, Target, targetKey } from '../../campaign/target';
import { Whole } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import { defineAction } from '../action-kind';

/** The few numbers of a creature that a spell meets. Each is remembered once it has been typed. */
export const STATS = {
  fortitude: { label: 'Fortitude', words: ['fortitude', 'fort'], bonus: true },
  reflex: { label: 'Reflex', words: ['reflex', 'ref'], bonus: true },
  will: { label: 'Will', words: ['will'], bonus: true },
  ac: { label: 'Touch AC', words: ['touch ac', 'touch', 'ac'], bonus: false },
  sr: { label: 'Spell resistance', words: ['sr'], bonus: false },
  evasion: { label: 'Evasion (1, improved 2)', words: ['evasion'], bonus: false },
  initiative: { label: 'Initiative', words: ['initiative', 'init'], bonus: true },
  melee: { label: 'Melee touch', words: ['melee'], bonus: true },
  ranged: { label: 'Ranged touch', words: ['ranged'], bonus: true },
  spellcraft: { label: 'Spellcraft', words: ['spellcraft'], bonus: true },
  save: { label: 'BECMI save against spells', words: ['save'], bonus: false },
  level: { label: 'Character level', words: ['character level', 'hd'], bonus: false },
} as const;
export type Stat = keyof typeof STATS;
export const STAT_IDS = Object.keys(STATS) as [Stat, ...Stat[]];

export const Stats = z.partialRecord(z.enum(STAT_IDS), Whole);
export type Stats = z.infer<typeof Stats>;

/** "orc 2" has the numbers of any other orc. */
const keyOf = (stat: Stat, target: Target): string => `${stat}/${targetKey(target).replace(/ \d+$/, '')}`;

export const noted = (state: Campaign, stat: Stat, target: Target): number | undefined =>
  state.noted[keyOf(stat, target)];

export const statsOf = (state: Campaign, target: Target): Stats =>
  Object.fromEntries(
    STAT_IDS.map((stat) => [stat, noted(state, stat, target)]).filter(([, value]) => value !== undefined),
  );

function tellStat(stat: Stat, value: number): string {
  if (stat === 'evasion') return ['no evasion', 'evasion'][value] ?? 'improved evasion';
  return `${STATS[stat].label} ${STATS[stat].bonus ? signed(value) : value}`;
}

/** `quiet` when the numbers came with a roll, which shows them already. */
export const StatsNoted = defineEvent(
  'StatsNoted',
  { target: Target, stats: Stats, quiet: z.literal(true).optional() },
  {
    evolve(state, { target, stats }) {
      for (const stat of STAT_IDS)
        if (stats[stat] !== undefined) state.noted[keyOf(stat, target)] = stats[stat];
    },
    tell: ({ stats, quiet }) =>
      quiet
        ? undefined
        : [
            STAT_IDS.flatMap((stat) => (stats[stat] === undefined ? [] : tellStat(stat, stats[stat]))).join(
              ', ',
            ),
          ],
  },
);

export const noteStats = defineAction(
  'stats',
  { target: Target, stats: Stats },
  {
    topic: 'caster',
    label: ({ target }) => `${target.name}’s numbers`,
    headline: ({ target }, state) => [{ name: nameOfTarget(state, target) }, '’s numbers are noted'],
    resolve(play, { target, stats }) {
      if (Object.keys(stats).length === 0) play.cannot('Give a number to note.');
      play.emit(StatsNoted, { target, stats });
    },
  },
);
