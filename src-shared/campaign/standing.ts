import { RULEBOOK } from '../rules/systems';
import { badgesOf } from './sheet';
import { sourcesOf, subjectsOf, type Campaign } from './state';

/** How one book stands before and after something, such as "7 / 4 / 0" and "4 / 4 / 3". */
export interface Shift {
  who: string;
  before: string;
  after: string;
}

interface Standing {
  who: string;
  piles: string[];
  /** Shown only on a book where they change. */
  casterLevel: string;
  badges: string;
}

/** Each book's standing by its id, for the casters given. */
function standingsOf(
  state: Campaign,
  casters: readonly string[] = Object.keys(state.creatures),
): Map<string, Standing> {
  const subjects = casters.flatMap((id) =>
    state.creatures[id]
      ? [...subjectsOf(state, state.creatures[id]), ...sourcesOf(state, state.creatures[id])]
      : [],
  );
  return new Map(
    subjects.map((subject) => {
      const { caster, book } = subject;
      const engine = RULEBOOK.engineOf(subject);
      const standing = {
        who: caster.books.length > 1 || book.source ? `${caster.name} (${book.class})` : caster.name,
        piles: engine.standing(subject),
        casterLevel: `CL ${engine.casterLevel(subject).value}`,
        badges: (book.source ? [] : badgesOf(state, caster)).map(({ text }) => text).join(', '),
      };
      return [book.id, standing];
    }),
  );
}

/** The books that stand differently in the two states. */
export function shiftsBetween(earlier: Campaign, later: Campaign, casters?: readonly string[]): Shift[] {
  const [before, after] = [standingsOf(earlier, casters), standingsOf(later, casters)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((book) => {
    const [was, is] = [before.get(book), after.get(book)];
    const text = (standing?: Standing): string => {
      if (!standing) return 'not there';
      const changed = (['casterLevel', 'badges'] as const).filter((field) => was?.[field] !== is?.[field]);
      const other = (standing === was ? is : was)?.piles ?? [];
      const piles = standing.piles.filter((pile) => standing.piles.length === 1 || !other.includes(pile));
      return [...piles, ...changed.map((field) => standing[field])].filter(Boolean).join(', ');
    };
    const shift = {
      who: is?.who ?? was?.who ?? '',
      before: text(was) || 'unaffected',
      after: text(is) || 'unaffected',
    };
    return shift.before === shift.after ? [] : [shift];
  });
}

/** Some of them read as available, used and spent points. */
export const arePoints = (shifts: readonly Shift[]): boolean =>
  shifts.some(({ after }) => after.includes(' / '));
