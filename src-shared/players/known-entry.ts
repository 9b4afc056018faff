/**
 * An entry as the players know it.
 *
 * Invariants:
 * - What is hidden is taken out of the intent and the events before they are worded, so no list has a hole
 *   and no count includes it. Only the shape of the data is relied on, so this holds for any system.
 * - The words are then searched for hidden names, in case one came from the state or from free text.
 */
import { eventsOf } from '../campaign/event-kind';
import { effectOf, type Campaign } from '../campaign/state';
import type { Target } from '../campaign/target';
import { sum } from '../dice/dice';
import type { Entry, Event, Intent } from '../log/entry';
import { actorOf, isShared, tellEvent } from '../log/line';
import { isMarvel, isSecret, isSurgeRevealed } from '../log/surge';
import type { Topic } from '../rules/action-kind';
import { AmountDealt } from '../rules/cast/amounts';
import { CounterspellCast } from '../rules/cast/counter';
import { DispelChecked, SpellDispelled } from '../rules/cast/dispel';
import { endFight, stepIn } from '../rules/combat/actions';
import { actionKind, eventKind } from '../rules/systems';
import { BookChanged } from '../rules/table/books';
import { CasterAdded, CasterChanged } from '../rules/table/casters';
import { FightEnded, rest, TimePassed, wait } from '../rules/table/clock';
import { ConditionEnded } from '../rules/table/conditions';
import { SpellEnded } from '../rules/table/effects';
import { StatsNoted } from '../rules/table/noted';
import { cancelReminder, remind, ReminderEnded } from '../rules/table/timers';
import { SurgeWaived } from '../rules/wild-magic/surge';
import { textOf, type Phrase } from '../words/phrase';
import { knownFight } from './known-state';
import type { Veil } from './veil';

type Fields = Record<string, unknown>;

/** Fields that hold a name with no id beside it. */
const NAMING = ['target', 'to'];
/** Fields that hold a spell or a table, which are large and name no creature. */
const IMPERSONAL = ['spell', 'table', 'list', 'defines', 'metamagic'];

/** Whether a field is about a hidden creature, or a spell, condition or reminder that the players do not know. */
function betrays(field: string, value: unknown, state: Campaign, veil: Veil): boolean {
  if (typeof value === 'string') {
    const own = ({ id }: { id: string }): boolean => id === value;
    if (field === 'effect') return state.effects.some((each) => own(each) && veil.hidesEffect(each));
    if (field === 'condition') return state.conditions.some((each) => own(each) && veil.hidesCondition(each));
    if (field === 'reminder') return state.reminders.some((each) => own(each) && veil.hidesReminder(each));
    if (field === 'key') return value.split('/').some((part) => veil.hidden.has(part));
    return veil.hidden.has(value) || (NAMING.includes(field) && veil.hides({ name: value }));
  }
  if (typeof value !== 'object' || value === null || IMPERSONAL.includes(field)) return false;
  if (field.startsWith('target') && 'name' in value) return veil.hides(value as Target);
  return Object.entries(value).some(([inner, each]) => betrays(inner, each, state, veil));
}

/** The data without the fields and items that betray anything. `emptied` stands for a list with nothing left in it. */
function without<Data extends Fields>(data: Data, state: Campaign, veil: Veil, emptied?: []): Data {
  let kept: Fields = data;
  for (const field in data) {
    const value = data[field];
    if (!Array.isArray(value)) {
      if (betrays(field, value, state, veil)) kept = { ...kept, [field]: undefined };
    } else if (value.some((item) => betrays(field, item, state, veil))) {
      // An item with targets of its own, such as one spell of several, only loses the hidden ones.
      const items = value
        .map((item) => (Array.isArray(item?.targets) ? without(item, state, veil, []) : item))
        .filter((item) => !betrays(field, item, state, veil));
      kept = { ...kept, [field]: items.length > 0 ? items : emptied };
    }
  }
  return kept as Data;
}

function knownEvent(event: Event, state: Campaign, veil: Veil): Event | undefined {
  if (isSecret(event)) return undefined;
  const known = without(event, state, veil);
  if (known === event) return event;
  // It was about the hidden if it named one outright, or if a list that it needs had nobody else in it.
  const named = Object.keys(event).some(
    (field) => known[field] !== event[field] && !Array.isArray(event[field]),
  );
  return named || !eventKind(event.type).schema.safeParse(known).success ? undefined : known;
}

/** The GM's preparations, of which the players hear only what concerns their own casters. */
const BACKSTAGE: readonly Topic[] = ['caster', 'spells', 'adjustment'];

function isForPlayers(entry: Entry, intent: Intent, veil: Veil): boolean {
  const { topic } = actionKind(intent.type);
  if (topic === 'note') return isShared(entry) && !veil.isNamedIn(String(intent['text']));
  if (topic === 'rule' || intent.type === remind.type || intent.type === cancelReminder.type) return false;
  if (entry.events.length > 0 && entry.events.every(isSecret)) return false;
  // A table that is rolled on for nobody is the GM's own business.
  if ('table' in intent && !entry.intent['target'] && !entry.intent['caster']) return false;
  if (eventsOf(CasterAdded, entry.events).length > 0) return false;
  if (!BACKSTAGE.includes(topic)) return true;
  if (topic === 'caster' && !eventsOf(BookChanged, entry.events).some(({ change }) => change.level))
    return false;
  return veil.party.has(actorOf(entry) ?? '');
}

const secondsIn = ({ events }: Entry): number =>
  sum(eventsOf(TimePassed, events).map(({ seconds }) => seconds));

/** Nothing when the players know of no such action. */
export function knownHeadline(entry: Entry, state: Campaign, veil: Veil): Phrase | undefined {
  const action = actionKind(entry.intent.type);
  let intent = without(entry.intent, state, veil, []);
  // An action that makes no sense without what was taken out was a hidden creature's own.
  if (intent !== entry.intent && !action.schema.safeParse(intent).success) return undefined;
  if (!isForPlayers(entry, intent, veil)) return undefined;
  if (intent['note']) intent = { ...intent, note: '' };
  // "20 min of 2 h" would tell that something fell due.
  if (intent.type === wait.type || intent.type === rest.type)
    intent = { ...intent, seconds: secondsIn(entry) };
  const events = entry.events.flatMap((event) => knownEvent(event, state, veil) ?? []);
  // "Out of turn", or before whom someone steps in, would tell of a hidden turn.
  const seen = state.fight?.order.some((each) => veil.hides(each))
    ? { ...state, ...knownFight(state, veil) }
    : state;
  if (intent.type === endFight.type && !seen.fight) return undefined;
  const headline = action.headline(
    intent,
    intent.type === stepIn.type ? { ...state, fight: undefined } : seen,
    { ...entry, intent, events },
  );
  return veil.isNamedInRules(textOf(headline)) ? undefined : veil.rephrased(headline);
}

/** To the players, the time that a hidden action took was a wait. */
export function waitInstead(entry: Entry, state: Campaign): Phrase | undefined {
  const seconds = secondsIn(entry);
  const inTurns = actionKind(entry.intent.type).topic === 'turn';
  return seconds > 0 && !inTurns ? wait.headline({ seconds }, state, entry) : undefined;
}

/** What the players notice, whoever brought it about. */
const NOTICED = [SpellEnded, SpellDispelled, ConditionEnded, ReminderEnded, FightEnded].map(
  ({ type }) => type,
);
/** What the GM notes or decides. */
const NEVER_TOLD = [StatsNoted, CasterChanged, SurgeWaived].map(({ type }) => type);

function isHeard(event: Event, entry: Entry, open: boolean, state: Campaign, veil: Veil): boolean {
  const caster = state.creatures[String(event['caster'])];
  if (NEVER_TOLD.includes(event.type) || (caster?.shelved && caster.id !== actorOf(entry))) return false;
  if (event.type === FightEnded.type) return isFightKnown(state, veil);
  if (isMarvel(event.type)) return open || caster !== undefined;
  if (!open) return NOTICED.includes(event.type);
  if (event.type === DispelChecked.type)
    return !state.effects.some((effect) => effect.name === event['what'] && veil.hidesEffect(effect));
  // Another's points, slots and levels are hers to know.
  const counted = 'book' in event && event.type !== CounterspellCast.type;
  return !counted || veil.party.has(caster?.id ?? '');
}

export const isFightKnown = ({ fight }: Campaign, veil: Veil): boolean =>
  fight?.order.some((combatant) => !veil.hides(combatant)) ?? false;

/** The result that a hidden surge left, without the working or the missing cost that would tell of it. */
export function unsurged(event: Event, { events }: Entry): Event {
  if (event['seeming']) return { ...event, amount: event['seeming'], seeming: undefined };
  const [dealt] = eventsOf(AmountDealt, [event]);
  if (!dealt || !(dealt.halved || dealt.shaped) || !events.some(isSecret)) return event;
  const total = dealt.halved ? Math.floor(dealt.total / 2) : dealt.total;
  return { ...event, total, roll: undefined, halved: undefined, shaped: undefined };
}

/** What one of the party paid for a counterspell. */
const isCounterCost = (event: Event, { events }: Entry, veil: Veil): boolean =>
  eventsOf(CounterspellCast, events).some(
    ({ caster }) => event['aside'] === caster && veil.party.has(caster),
  );

function wording(event: Event, entry: Entry, open: boolean, state: Campaign, veil: Veil): Phrase | undefined {
  const known = knownEvent(event, state, veil);
  if (!known)
    return isSurgeRevealed(event) && !isSecret(event)
      ? tellEvent({ ...event, caster: undefined }, state)
      : undefined;
  if (!open && known.type === CounterspellCast.type)
    return [
      { name: state.creatures[String(known['caster'])]?.name ?? 'Someone' },
      ` casts ${known['spell']} as a counterspell`,
    ];
  if (!open && isCounterCost(known, entry, veil)) return tellEvent({ ...known, aside: undefined }, state);
  if (!isHeard(known, entry, open, state, veil)) return undefined;
  // The confirmation of a critical hit names no target of its own.
  const confirmed = entry.events.find(({ key }) => `confirm/${key}` === known['key']);
  if (confirmed && !knownEvent(confirmed, state, veil)) return undefined;
  const ended = known.type === SpellEnded.type && effectOf(state, String(known['effect']));
  const unowned = ended && !veil.party.has(ended.caster);
  // Another's spell is told as if it held no points.
  return tellEvent(known, unowned ? { ...state, effects: [{ ...ended, points: 0 }] } : state);
}

/** An event in the players' words, if they know of it. `open` when they know of the action that it came from. */
export function knownTelling(
  event: Event,
  entry: Entry,
  open: boolean,
  state: Campaign,
  veil: Veil,
): Phrase | undefined {
  const told = wording(event, entry, open, state, veil);
  return told && !veil.isNamedInRules(textOf(told)) ? veil.rephrased(told) : undefined;
}
