export const EDITIONS = ['pathfinder', '3.5'] as const;
export type Edition = (typeof EDITIONS)[number];

export const EDITION_NAMES: Record<Edition, string> = { pathfinder: 'Pathfinder 1e', '3.5': 'D&D 3.5' };
