import { dayOf, formatHour, formatTime } from '../campaign/time';
import type { Course } from './course';
import type { Lane, Mark, Pictures } from './pictures';

/** The pictures of one caster, or of everyone. */
export function narrowed(pictures: Pictures, caster: string | undefined): Pictures {
  if (!caster) return pictures;
  const hers = (item: { caster: string }): boolean => item.caster === caster;
  const { casters, courses, lanes, counts } = pictures;
  return {
    ...pictures,
    casters: casters.filter(({ id }) => id === caster),
    courses: courses.filter(hers),
    lanes: lanes.filter(hers),
    counts: counts.filter(hers),
  };
}

export const marksOn = ({ marks }: Pictures, { caster }: Course): Mark[] =>
  marks.filter((mark) => (mark.caster ?? caster) === caster);

/** The most cast first. */
export function castsBySpell({ counts }: Pictures): { spell: string; cast: number; lost: number }[] {
  const totals = new Map<string, { spell: string; cast: number; lost: number }>();
  for (const { spell, cast, lost } of counts) {
    const total = totals.get(spell);
    totals.set(spell, { spell, cast: cast + (total?.cast ?? 0), lost: lost + (total?.lost ?? 0) });
  }
  return [...totals.values()].sort(
    (a, b) => b.cast + b.lost - a.cast - a.lost || a.spell.localeCompare(b.spell, 'en'),
  );
}

const lengthOf = ({ spans }: Lane): number => spans.reduce((total, { from, to }) => total + to - from, 0);

/** The `count` that ran longest, in the order in which they began. */
export function longestLanes({ lanes }: Pictures, count: number): Lane[] {
  const longest = new Set(lanes.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, count));
  return lanes.filter((lane) => longest.has(lane));
}

type Day = Pictures['calendar'][number];

/** At most `count` labels for the order of play: the sessions if there are many, and otherwise rounds and hours. */
export function ticksOf(
  { calendar, from, to }: Pictures,
  count: number,
): { position: number; label: string }[] {
  const bySession = (calendar.at(-1)?.session ?? 0) - (calendar[0]?.session ?? 0) >= 3;
  const labelOf = ({ session, time, round }: Day, day?: number): string => {
    if (bySession) return `Session ${session}`;
    if (day !== dayOf(time)) return formatTime(time);
    return formatHour(time) + (round ? `, round ${round}` : '');
  };
  const ticks: { position: number; label: string }[] = [];
  let last: Day | undefined;
  for (const [index, now] of calendar.entries()) {
    const [before, day] = [calendar[index - 1], dayOf(now.time)];
    const room = Math.min(now.position - (last?.position ?? -Infinity), to - now.position);
    if (room < (to - from) / count || (before && labelOf(before, day) === labelOf(now, day))) continue;
    ticks.push({ position: now.position, label: labelOf(now, last && dayOf(last.time)) });
    last = now;
  }
  return ticks;
}

/** The one of `positions` that is nearest to `wanted`. */
export const nearest = (positions: readonly number[], wanted: number): number | undefined =>
  positions.reduce<number | undefined>(
    (best, each) => (best === undefined || Math.abs(each - wanted) < Math.abs(best - wanted) ? each : best),
    undefined,
  );

export const inOrder = (positions: readonly number[]): number[] =>
  [...new Set(positions)].sort((a, b) => a - b);
