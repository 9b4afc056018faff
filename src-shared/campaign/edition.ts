export const D20_EDITIONS = ['pathfinder', '3.5'] as const;
export type D20Edition = (typeof D20_EDITIONS)[number];

export const EDITIONS = [...D20_EDITIONS, 'becmi'] as const;
export type Edition = (typeof EDITIONS)[number];

export const EDITION_NAMES: Record<Edition, string> = {
  pathfinder: 'Pathfinder 1e',
  '3.5': 'D&D 3.5',
  becmi: 'BECMI D&D',
};

/** A caster on slots or points in a BECMI campaign goes by 3.5. */
export const d20Of = (edition: Edition): D20Edition => (edition === 'becmi' ? '3.5' : edition);
