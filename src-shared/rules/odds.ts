import { allOf } from '../words/english';

export interface CheckTerms {
  bonus: number;
  dc: number;
  /** A natural 20 always succeeds and a natural 1 always fails, as on saves and attacks. */
  naturals?: boolean;
}

export const succeeds = (face: number, { bonus, dc, naturals }: CheckTerms): boolean =>
  naturals && (face === 1 || face === 20) ? face === 20 : face + bonus >= dc;

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** Counted face by face, with the same test that gives the verdict. */
export const chanceOf = (terms: CheckTerms, ofFailure = false): number =>
  FACES.filter((face) => succeeds(face, terms) !== ofFailure).length / FACES.length;

/** The chance of something that has not been rolled for yet, if the action gets that far. */
export interface Odds {
  key: string;
  label: string;
  chance: number;
}

export const percent = (chance: number): string => `${Number((100 * chance).toFixed(2))}%`;

const FOR_SEVERAL: Record<string, string> = {
  fails: 'each fail',
  resists: 'each resist',
  'is hit': 'are each hit',
};

/** Such as "orc fails 70%". Targets who share a chance are told together. */
export function tellOdds(odds: readonly Odds[]): { text: string; chance: number }[] {
  const groups = new Map<string, { names: Set<string>; verb: string; chance: number }>();
  for (const { label, chance } of odds) {
    const [, name = '', verb = label] = /^(.*) (fails|resists|is hit)$/.exec(label) ?? [];
    const group = groups.get(`${verb} ${chance}`) ?? { names: new Set<string>(), verb, chance };
    groups.set(`${verb} ${chance}`, { ...group, names: group.names.add(name) });
  }
  return [...groups.values()].map(({ names, verb, chance }) => {
    const who = names.size > 3 ? `${names.size} targets` : allOf([...names]);
    return { text: `${who} ${names.size > 1 ? FOR_SEVERAL[verb] : verb} ${percent(chance)}`.trim(), chance };
  });
}
