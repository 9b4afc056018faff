/** The common form in which a list and the catalogue are compared: equal facts give equal strings. */

const SECONDS: Record<string, number> = {
  second: 1,
  round: 6,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
};

export function seconds(unit: string): number {
  return SECONDS[unit] ?? NaN;
}

/** A quantity as its values at every caster level, so that it does not matter how it is worded. */
export function curve(at: (level: number) => number): string {
  return Array.from({ length: 20 }, (_, index) => at(index + 1)).join(' ');
}

export function unordered(items: readonly string[]): string {
  return [...new Set(items)].sort().join(', ');
}
