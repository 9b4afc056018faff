import type { Edition } from '../../campaign/edition';
import type { Term } from '../../log/entry';

export interface Distraction {
  label: string;
  /** How a command line says it. */
  word: string;
  /** The number that the GM gives with it, if any. */
  asks?: string;
  dc(edition: Edition, spellLevel: number, amount: number): Term[];
}

const term = (label: string, amount: number): Term => ({ label, amount });
const level = (spellLevel: number): Term => term('Spell level', spellLevel);

const fixed = (label: string, word: string, base: number): Distraction => ({
  label,
  word,
  dc: (_, spellLevel) => [term(label, base), level(spellLevel)],
});

const distractions = {
  defensive: {
    label: 'Casting defensively',
    word: 'defensively',
    dc: (edition, spellLevel) => [
      term('Casting defensively', 15),
      edition === 'pathfinder' ? term('Twice the spell level', 2 * spellLevel) : level(spellLevel),
    ],
  },
  hurt: {
    label: 'Hurt while casting',
    word: 'hurt',
    asks: 'Damage taken',
    dc: (_, spellLevel, damage) => [
      term('Hurt while casting', 10),
      term('Damage', damage),
      level(spellLevel),
    ],
  },
  burning: {
    label: 'Continuous damage',
    word: 'suffering',
    asks: 'Damage a round',
    dc: (_, spellLevel, damage) => [
      term('Continuous damage', 10),
      term('Half the damage', Math.floor(damage / 2)),
      level(spellLevel),
    ],
  },
  spell: {
    label: 'A distracting spell',
    word: 'distracted',
    asks: 'That spell’s DC',
    dc: (_, spellLevel, dc) => [term('The distracting spell’s DC', dc), level(spellLevel)],
  },
  grappled: {
    label: 'Grappled or pinned',
    word: 'grappled',
    asks: 'Grappler’s CMB (Pathfinder)',
    dc: (edition, spellLevel, cmb) =>
      edition === 'pathfinder'
        ? [term('Grappled', 10), term('The grappler’s CMB', cmb), level(spellLevel)]
        : [term('Grappled', 20), level(spellLevel)],
  },
  entangled: fixed('Entangled', 'entangled', 15),
  vigorous: fixed('Vigorous motion', 'vigorous motion', 10),
  violent: fixed('Violent motion', 'violent motion', 15),
  extreme: fixed('Extremely violent motion', 'extreme motion', 20),
  rain: fixed('Driving rain or sleet', 'in rain', 5),
  hail: fixed('Driving hail or dust', 'in hail', 10),
  other: {
    label: 'Another cause',
    word: 'concentrating',
    asks: 'DC',
    dc: (_, __, dc) => [term('Set by the GM', dc)],
  },
} satisfies Record<string, Distraction>;

export type Cause = keyof typeof distractions;
export const DISTRACTIONS: Record<Cause, Distraction> = distractions;
export const CAUSES = Object.keys(distractions) as [Cause, ...Cause[]];
