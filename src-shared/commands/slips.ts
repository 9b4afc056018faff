import { activeCreatures, type Campaign } from '../campaign/state';
import { copyOfTarget, distinctTargets, type Target } from '../campaign/target';
import { folded, oneOf } from '../words/english';
import type { Context } from './context';
import { exactly, mistyped, type Choice } from './match';
import { CommandError, type Words } from './words';

/** What tells namesakes apart, as in "Orc 2", "Guard B" and "Golem II". */
const markOf = (name: string): string => /\d+|(?<=\s)(\p{L}|[ivx]+)$/u.exec(folded(name))?.[0] ?? '';

/** Everyone at the table, and the mere names that are in play. "Ilse Varn" also goes by "Ilse" and "Varn". */
function knownNames(state: Campaign): Choice<Target>[] {
  const mere = [
    ...(state.fight?.order ?? []),
    ...state.conditions.map(({ target }) => target),
    ...state.effects.flatMap(({ targets }) => targets),
    ...state.zones.flatMap(({ inside }) => inside),
  ].filter(({ id }) => !id);
  return [...activeCreatures(state), ...mere].map(copyOfTarget).flatMap((value) => {
    const proper = value.id && /^\p{Lu}\S+( \p{Lu}\S+)+$/u.test(value.name) && !markOf(value.name);
    return [value.name, ...(proper ? value.name.split(' ') : [])].map((name) => ({ name, value }));
  });
}

/** The one known creature that a name is a slip for, so that a typo invents nobody. */
export function creatureMeant({ text, isQuoted }: Words, context: Context): Target | undefined {
  const known = knownNames(context.state);
  if (isQuoted || exactly(text, known) || exactly(text, context.casters)) return undefined;
  const typed = folded(text);
  // "Cultists" are not the Cultist, nor is an orc the Orcs.
  if (known.some(({ name }) => typed === `${folded(name)}s` || folded(name) === `${typed}s`))
    return undefined;
  const alike = known.filter(({ name }) => markOf(name) === markOf(text));
  const near = mistyped(text, alike, { whole: true });
  const meant = distinctTargets(near.map(({ value }) => value));
  const [only, another] = meant;
  if (!only) return undefined;
  if (another || !context.forgiving)
    throw new CommandError(
      `Nobody is called “${text}”. Did you mean ${oneOf(meant.slice(0, 4).map(({ name }) => name))}? Put a new name in quotes.`,
    );
  context.slips.push(`“${text}” is read as ${only.name}`);
  return only;
}
