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

/** Such as "orc fails 70%". Targets who share a chance are told together. */
export function tellOdds(odds: readonly Odds[]): { text: string; chance: number }[] {
  const kindOf = ({ key, label, chance }: Odds) =>
    `${key.split('/')[0]} ${label.split(' ').at(-1)} ${chance}`;
  return [...new Set(odds.map(kindOf))].flatMap((kind) => {
    const [first, ...others] = odds.filter((each) => kindOf(each) === kind);
    if (!first) return [];
    const text = `${first.label} ${percent(first.chance)}${others.length > 0 ? ` (and ${others.length} more)` : ''}`;
    return [{ text, chance: first.chance }];
  });
}
