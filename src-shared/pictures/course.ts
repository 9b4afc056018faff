import type { Subject } from '../campaign/state';
import { sum } from '../dice/dice';
import { RULEBOOK } from '../rules/systems';

/** How a book stood after the entry at `position`. */
export interface Reading {
  position: number;
  /** Available points, slots left, or a Magic Rating. Left out for a book with none of them. */
  points?: number;
  casterLevel: number;
}

/** One book over time. */
export interface Course {
  caster: string;
  name: string;
  title: string;
  /** One for each change. In a long stretch, only the lowest and the last of each grain. */
  readings: Reading[];
}

export function readingOf(subject: Subject, position: number): Reading {
  const engine = RULEBOOK.engineOf(subject);
  const piles = engine.piles(subject);
  const available =
    piles[0]?.token === 'percent' ? piles.slice(0, 1) : piles.filter(({ token }) => token === 'available');
  return {
    position,
    points: available.length > 0 ? sum(available.map(({ figure }) => Math.max(0, figure.value))) : undefined,
    casterLevel: engine.casterLevel(subject).value,
  };
}

const depthOf = ({ points = 0, casterLevel }: Reading): number => points + casterLevel;

/** Adds a reading if it is a change. `isClose` says whether a position is in the same grain as it. */
export function extend({ readings }: Course, reading: Reading, isClose: (position: number) => boolean): void {
  const [before, last] = [readings.at(-2), readings.at(-1)];
  if (last && last.points === reading.points && last.casterLevel === reading.casterLevel) return;
  if (before && last && isClose(before.position))
    readings.splice(depthOf(last) < depthOf(before) ? -2 : -1, 1);
  readings.push(reading);
}

/** The reading in force at `position`. */
export const readingAt = ({ readings }: Course, position: number): Reading | undefined =>
  readings.findLast((reading) => reading.position <= position);
