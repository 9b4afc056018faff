import { dequal } from 'dequal';
import type { Campaign } from '../campaign/state';
import type { CorrectionOrder } from '../commands/command';
import { readCounter } from '../commands/cast';
import { Context } from '../commands/context';
import { GIVEN_WORDS } from '../commands/given';
import { attempt, CommandError, Words } from '../commands/words';
import { intentOf } from '../rules/action-kind';
import { castSpell } from '../rules/cast/action';
import { castRated } from '../rules/magic-rating/casting';
import { readParries } from '../rules/magic-rating/commands';
import { RULEBOOK } from '../rules/systems';
import { readGiven, readLine } from '../commands/parse';
import type { DiceSource } from '../dice/dice';
import type { Draft, Entry, Intent } from '../log/entry';
import type { Version } from '../log/line';
import type { LogReader } from '../log/reader';
import { lengthOf, noEntryAt, type Timeline } from '../log/timeline';
import { draftOf, giving, overrulingAll } from '../rules/draft';
import { asStored } from '../rules/stored';
import type { Change } from './plan';

export const draftFrom = ({ id, intent, answers, rulings }: Entry): Draft => ({
  id,
  intent,
  answers,
  rulings,
});

/** The same dice under a new declaration. What was kept as played belonged to the old one, so it goes. */
export function redeclared(draft: Draft, intent: Intent): Draft {
  const next = asStored(intent);
  if (dequal(next, draft.intent)) return draft;
  return { ...draft, intent: next, rulings: draft.rulings.filter((ruling) => !('kept' in ruling)) };
}

/** The draft that a command line makes of `start`, or the reason why it makes none. */
export function declaredBy(state: Campaign, start: Draft, line: string, dice: DiceSource): Draft | string {
  const { order, error, anyway } = readLine(state, line);
  if (order?.kind !== 'action') return error ?? 'Give an action, such as “Ilse casts shield”.';
  const draft = giving(state, redeclared(start, order.intent), order.given ?? {}, dice);
  return anyway && typeof draft !== 'string' ? overrulingAll(state, draft) : draft;
}

function opposed(intent: Intent, words: Words, context: Context): Intent {
  const [cast, rated] = [intentOf(castSpell, intent), intentOf(castRated, intent)];
  if (cast) return castSpell.intent({ ...cast, counter: readCounter(words, context, cast.spell) });
  if (!rated) throw new CommandError('Only a cast can be countered or parried.');
  const added = readParries(words, context);
  const others = (rated.parries ?? []).filter(
    ({ caster }) => !added.some((parry) => parry.caster.id === caster.id),
  );
  return castRated.intent({ ...rated, parries: [...others, ...added] });
}

/** The cast in `draft` with a counterspell such as "Odo with dispel magic check 15" or a parry such as "Zed 20", or the reason why not. */
export function countering(state: Campaign, draft: Draft, text: string, dice: DiceSource): Draft | string {
  const words = Words.of(text);
  const intent = attempt(() =>
    opposed(draft.intent, words.until(GIVEN_WORDS, 1), new Context(state, RULEBOOK)),
  );
  const given = readGiven(words.verbatim);
  if (typeof intent === 'string') return intent;
  if (typeof given === 'string') return given;
  // In "Zed parries 20 roll 15" the roll is Zed's, and he is the last to parry.
  const { parry, casting } = given;
  const earlier = intentOf(castRated, intent)
    ?.parries?.slice(1)
    .map(() => '-');
  const own = parry ?? casting;
  const dealt =
    earlier && own ? { ...given, parry: [...earlier, ...own], casting: (parry && casting) ?? [] } : given;
  return giving(state, redeclared(draft, intent), dealt, dice);
}

export const blankDraft = (id: string): Draft => draftOf(id, { type: 'note', text: '' });

/** An entry, and the state that it was played from. */
export interface Past extends Version {
  position: number;
  state: Campaign;
}

/** Or the reason why there is none. */
export async function pastAt(
  reader: LogReader,
  timeline: Timeline,
  position: number,
): Promise<Past | string> {
  const [version] = position < 0 ? [] : await reader.versions(timeline, position, position + 1);
  if (!version) return noEntryAt(position);
  return { ...version, position, state: await reader.stateAt(timeline, position) };
}

export const positionNamed = ({ entry }: CorrectionOrder, timeline: Timeline): number =>
  (entry === 'last' ? lengthOf(timeline) : entry) - 1;

/** The change that a typed correction asks for, or the reason why it asks for none. */
export function changeOrdered(
  past: Past,
  order: CorrectionOrder,
  newId: string,
  dice: DiceSource,
): Change | string {
  const { position, state, entry } = past;
  const made = (kind: 'amend' | 'insert', draft: Draft | string) =>
    typeof draft === 'string' ? draft : { kind, position, draft };
  switch (order.op) {
    case 'void':
      return entry.voided ? `Entry ${position + 1} is void already.` : { kind: 'void', position };
    case 'unvoid':
      return made('amend', entry.voided ? draftFrom(entry) : `Entry ${position + 1} is not void.`);
    case 'insert':
      return made('insert', declaredBy(state, blankDraft(newId), order.rest, dice));
    case 'redeclare':
      return made('amend', declaredBy(state, draftFrom(entry), order.rest, dice));
    case 'counter':
      return made('amend', countering(state, draftFrom(entry), order.rest, dice));
    case 'dice': {
      const given = readGiven(order.rest);
      return made('amend', typeof given === 'string' ? given : giving(state, draftFrom(entry), given, dice));
    }
  }
}
