// The class tables of the two core rulebooks: a line for each class level, a figure for each spell level from 0.
// A dash is a spell level that the class does not have. 0 gives bonus spells only.

import type { ClassName } from '../../campaign/classes';
import { d20Of, type D20Edition, type Edition } from '../../campaign/edition';

export type Row = readonly (number | undefined)[];

const table = (text: string): Row[] =>
  text
    .trim()
    .split(/\s*[\n|]\s*/)
    .map((line) => line.split(' ').map((figure) => (figure === '-' ? undefined : Number(figure))));

const WIZARD = table(`
  3 1 | 4 2 | 4 2 1 | 4 3 2 | 4 3 2 1
  4 3 3 2 | 4 4 3 2 1 | 4 4 3 3 2 | 4 4 4 3 2 1 | 4 4 4 3 3 2
  4 4 4 4 3 2 1 | 4 4 4 4 3 3 2 | 4 4 4 4 4 3 2 1 | 4 4 4 4 4 3 3 2 | 4 4 4 4 4 4 3 2 1
  4 4 4 4 4 4 3 3 2 | 4 4 4 4 4 4 4 3 2 1 | 4 4 4 4 4 4 4 3 3 2 | 4 4 4 4 4 4 4 4 3 3 | 4 4 4 4 4 4 4 4 4 4`);

const CLERIC_35 = table(`
  3 1 | 4 2 | 4 2 1 | 5 3 2 | 5 3 2 1
  5 3 3 2 | 6 4 3 2 1 | 6 4 3 3 2 | 6 4 4 3 2 1 | 6 4 4 3 3 2
  6 5 4 4 3 2 1 | 6 5 4 4 3 3 2 | 6 5 5 4 4 3 2 1 | 6 5 5 4 4 3 3 2 | 6 5 5 5 4 4 3 2 1
  6 5 5 5 4 4 3 3 2 | 6 5 5 5 5 4 4 3 2 1 | 6 5 5 5 5 4 4 3 3 2 | 6 5 5 5 5 5 4 4 3 3 | 6 5 5 5 5 5 4 4 4 4`);

const SORCERER_35 = table(`
  5 3 | 6 4 | 6 5 | 6 6 3 | 6 6 4
  6 6 5 3 | 6 6 6 4 | 6 6 6 5 3 | 6 6 6 6 4 | 6 6 6 6 5 3
  6 6 6 6 6 4 | 6 6 6 6 6 5 3 | 6 6 6 6 6 6 4 | 6 6 6 6 6 6 5 3 | 6 6 6 6 6 6 6 4
  6 6 6 6 6 6 6 5 3 | 6 6 6 6 6 6 6 6 4 | 6 6 6 6 6 6 6 6 5 3 | 6 6 6 6 6 6 6 6 6 4 | 6 6 6 6 6 6 6 6 6 6`);

const BARD_35 = table(`
  2 | 3 0 | 3 1 | 3 2 0 | 3 3 1
  3 3 2 | 3 3 2 0 | 3 3 3 1 | 3 3 3 2 | 3 3 3 2 0
  3 3 3 3 1 | 3 3 3 3 2 | 3 3 3 3 2 0 | 4 3 3 3 3 1 | 4 4 3 3 3 2
  4 4 4 3 3 2 0 | 4 4 4 4 3 3 1 | 4 4 4 4 4 3 2 | 4 4 4 4 4 4 3 | 4 4 4 4 4 4 4`);

const BARD_PATHFINDER = table(`
  - 1 | - 2 | - 3 | - 3 1 | - 4 2
  - 4 3 | - 4 3 1 | - 4 4 2 | - 5 4 3 | - 5 4 3 1
  - 5 4 4 2 | - 5 5 4 3 | - 5 5 4 3 1 | - 5 5 4 4 2 | - 5 5 5 4 3
  - 5 5 5 4 3 1 | - 5 5 5 4 4 2 | - 5 5 5 5 4 3 | - 5 5 5 5 5 4 | - 5 5 5 5 5 5`);

const PALADIN_35 = table(`
  - | - | - | - 0 | - 0
  - 1 | - 1 | - 1 0 | - 1 0 | - 1 1
  - 1 1 0 | - 1 1 1 | - 1 1 1 | - 2 1 1 0 | - 2 1 1 1
  - 2 2 1 1 | - 2 2 2 1 | - 3 2 2 1 | - 3 3 3 2 | - 3 3 3 3`);

const PALADIN_PATHFINDER = table(`
  - | - | - | - 0 | - 1
  - 1 | - 1 0 | - 1 1 | - 2 1 | - 2 1 0
  - 2 1 1 | - 2 2 1 | - 3 2 1 0 | - 3 2 1 1 | - 3 2 2 1
  - 3 3 2 1 | - 4 3 2 1 | - 4 3 2 2 | - 4 3 3 2 | - 4 4 3 3`);

const SORCERER_KNOWN = table(`
  4 2 | 5 2 | 5 3 | 6 3 1 | 6 4 2
  7 4 2 1 | 7 5 3 2 | 8 5 3 2 1 | 8 5 4 3 2 | 9 5 4 3 2 1
  9 5 5 4 3 2 | 9 5 5 4 3 2 1 | 9 5 5 4 4 3 2 | 9 5 5 4 4 3 2 1 | 9 5 5 4 4 4 3 2
  9 5 5 4 4 4 3 2 1 | 9 5 5 4 4 4 3 3 2 | 9 5 5 4 4 4 3 3 2 1 | 9 5 5 4 4 4 3 3 3 2 | 9 5 5 4 4 4 3 3 3 3`);

const BARD_KNOWN_35 = table(`
  4 | 5 2 | 6 3 | 6 3 2 | 6 4 3
  6 4 3 | 6 4 4 2 | 6 4 4 3 | 6 4 4 3 | 6 4 4 4 2
  6 4 4 4 3 | 6 4 4 4 3 | 6 4 4 4 4 2 | 6 4 4 4 4 3 | 6 4 4 4 4 3
  6 5 4 4 4 4 2 | 6 5 5 4 4 4 3 | 6 5 5 5 4 4 3 | 6 5 5 5 5 4 4 | 6 5 5 5 5 5 4`);

const BARD_KNOWN_PATHFINDER = table(`
  4 2 | 5 3 | 6 4 | 6 4 2 | 6 4 3
  6 4 4 | 6 5 4 2 | 6 5 4 3 | 6 5 4 4 | 6 5 5 4 2
  6 6 5 4 3 | 6 6 5 4 4 | 6 6 5 5 4 2 | 6 6 6 5 4 3 | 6 6 6 5 4 4
  6 6 6 5 5 4 2 | 6 6 6 6 5 4 3 | 6 6 6 6 5 4 4 | 6 6 6 6 5 5 4 | 6 6 6 6 6 5 5`);

type Tables = Record<D20Edition, Partial<Record<ClassName, readonly Row[]>>>;

/** Without bonus spells, and without domain or specialist slots. */
const PER_DAY: Tables = {
  '3.5': {
    ...{ wizard: WIZARD, cleric: CLERIC_35, druid: CLERIC_35, sorcerer: SORCERER_35 },
    ...{ bard: BARD_35, paladin: PALADIN_35, ranger: PALADIN_35 },
  },
  pathfinder: {
    ...{
      wizard: WIZARD,
      cleric: WIZARD,
      druid: WIZARD,
      sorcerer: SORCERER_35.map((row) => row.with(0, undefined)),
    },
    ...{ bard: BARD_PATHFINDER, paladin: PALADIN_PATHFINDER, ranger: PALADIN_PATHFINDER },
  },
};

const KNOWN: Tables = {
  '3.5': { sorcerer: SORCERER_KNOWN, bard: BARD_KNOWN_35 },
  pathfinder: { sorcerer: SORCERER_KNOWN, bard: BARD_KNOWN_PATHFINDER },
};

const atLevel = <Value>(rows: readonly Value[] | undefined, level: number): Value | undefined =>
  rows?.[Math.min(level, 20) - 1];

export const spellsPerDay = (edition: Edition, name: ClassName, level: number): Row | undefined =>
  atLevel(PER_DAY[d20Of(edition)][name], level);

export const spellsKnown = (edition: Edition, name: ClassName, level: number): Row | undefined =>
  atLevel(KNOWN[d20Of(edition)][name], level);

/** Of all levels together. */
export function powersKnown(name: ClassName, level: number): number | undefined {
  const capped = Math.min(level, 20);
  if (name === 'psion') return capped <= 10 ? 2 * capped + 1 : 21 + Math.floor((3 * (capped - 10)) / 2);
  if (name === 'wilder') return 1 + Math.floor(capped / 2);
  return name === 'psychic warrior' ? capped : undefined;
}
