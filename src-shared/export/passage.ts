import { evolve } from '../campaign/reducer';
import { roundOf, timeOf, type Campaign } from '../campaign/state';
import type { Entry, Event } from '../log/entry';
import { actorOf, isKept, tellEvent, type Version } from '../log/line';
import { isFightKnown, knownHeadline, knownTelling, unsurged, waitInstead } from '../players/known-entry';
import { Veil } from '../players/veil';
import type { Ref, Topic } from '../rules/action-kind';
import { FightBegan } from '../rules/combat/events';
import { actionKind } from '../rules/systems';
import { CasterAdded, CasterChanged } from '../rules/table/casters';
import { afterText } from '../rules/table/effects';
import { CasterCopied, CastersArranged } from '../rules/table/roster';
import { namesPhrase, type Phrase } from '../words/phrase';

/** One event. Many change the state and have nothing to say. */
export interface Telling {
  type: string;
  phrase?: Phrase;
  /** The name of the creature that it is about. */
  who?: string;
  /** Its points, levels, slots, damage or healing. */
  amount?: number;
  /** The words of the phrase that say how far into the entry something ran out. */
  timing?: string;
  /** A row of a table that was rolled, and did not apply. */
  moot?: true;
}

/** One entry as its readers may know it. */
export interface Passage {
  /** Its number in the log. The players' passages are counted afresh, since that would show the gaps. */
  number?: number;
  topic: Topic;
  time: number;
  /** The round that it leaves off in. */
  round?: number;
  beginsFight: boolean;
  /** Empty when only what came of it is told. */
  headline: Phrase;
  /** It is worth telling only for what came of it. */
  routine: boolean;
  tellings: Telling[];
  actor?: string;
  spell?: string;
  voided: boolean;
  /** On corrections and rulings. */
  remarks: string[];
  /** The real time at which it was stored. */
  at?: string;
}

export const closed = (sentence: string): string =>
  /[.!?…]["”’]?$/.test(sentence) ? sentence : `${sentence}.`;

function remarksOn({ entry, correction }: Version): string[] {
  const { overruled = [], voided } = entry;
  const told = overruled.map((reason) => `Overruled: ${reason}`);
  const verb = voided ? 'Voided' : correction?.how === 'inserted' ? 'Added later' : 'Corrected';
  if (correction?.how === 'followed' && !voided) {
    if (isKept(entry)) told.push('Kept as played after a correction.');
  } else if (correction || voided) {
    told.push(closed(correction?.reason ? `${verb}: ${correction.reason}` : verb));
    if (correction?.was) told.push(closed(`It read: ${correction.was}`));
  }
  return told;
}

const numberIn = (field: unknown): number | undefined => (typeof field === 'number' ? field : undefined);

/** That the GM is to tell what comes of a row is a cue for the table, and stale by the time of the log. */
const uncued = (event: Event): Event => (event['narrated'] ? { ...event, narrated: undefined } : event);

function tellingOf(event: Event, phrase: Phrase | undefined, state: Campaign): Telling {
  const { type, caster, target, after, amount = event['total'] } = event;
  const named = typeof target === 'string' ? target : (target as { name: string } | undefined)?.name;
  const who = state.creatures[caster as string]?.name ?? named;
  return {
    type,
    phrase,
    who,
    amount: numberIn(amount),
    timing: afterText(numberIn(after) ?? 0, state),
    moot: event['unfit'] ? true : undefined,
  };
}

const beginsFight = ({ events, voided }: Entry): boolean =>
  !voided && events.some(({ type }) => type === FightBegan.type);

/** Words an entry for the GM, while folding it into `state`. */
export function passageOf(state: Campaign, version: Version, position: number): Passage {
  const { entry, at } = version;
  const { voided = false } = entry;
  const action = actionKind(entry.intent.type);
  const [time, headline] = [timeOf(state), action.headline(entry.intent, state, entry)];
  const tellings = (voided ? [] : entry.events).map((event) => {
    const telling = tellingOf(event, tellEvent(uncued(event), state), state);
    evolve(state, event);
    return telling;
  });
  return {
    number: position + 1,
    topic: action.topic,
    time,
    round: roundOf(state),
    beginsFight: beginsFight(entry),
    headline,
    routine: action.routine ?? false,
    tellings,
    actor: state.creatures[actorOf(entry) ?? '']?.name,
    spell: action.spell?.(entry.intent),
    voided,
    remarks: remarksOn(version),
    at,
  };
}

const ROSTER = [CasterAdded, CasterChanged, CasterCopied, CastersArranged].map(({ type }) => type);

/** Words the entries of one session for the players, while folding them into `state`. */
export class PlayersTeller {
  veil: Veil;

  /** Whoever is hidden when the session closes counts as hidden all through it, so that hiding late gives nothing away. */
  constructor(
    private readonly state: Campaign,
    private readonly hiddenAtClose: readonly Ref[],
  ) {
    this.veil = new Veil(state, hiddenAtClose);
  }

  /** Nothing when they know of nothing in it. */
  passageOf({ entry, correction }: Version): Passage | undefined {
    if (entry.voided) return undefined;
    const { state, veil } = this;
    const action = actionKind(entry.intent.type);
    const time = timeOf(state);
    const own = action.routine ? undefined : knownHeadline(entry, state, veil);
    const waited = own ? undefined : waitInstead(entry, state);
    const actor = own && state.creatures[actorOf(entry) ?? '']?.name;
    const tellings: Telling[] = [];
    for (const event of entry.events) {
      const seen = unsurged(uncued(event), entry);
      const phrase = knownTelling(seen, entry, own !== undefined, state, veil);
      if (phrase) {
        const { who, ...telling } = tellingOf(seen, phrase, state);
        tellings.push({ ...telling, who: who && !veil.isNamedIn(who) ? veil.reworded(who) : undefined });
      }
      evolve(state, event);
    }
    const revealed = entry.events.some(({ type }) => ROSTER.includes(type)) ? this.#reveal() : undefined;
    const headline = own ?? waited ?? revealed ?? [];
    if (headline.length + tellings.length === 0) return undefined;
    const spell = own && action.spell?.(entry.intent);
    return {
      topic: own ? action.topic : waited ? 'time' : revealed ? 'caster' : 'ending',
      // A round can begin with a hidden turn, so what ends in it is timed by where the turn leaves off.
      time: action.routine ? timeOf(state) : time,
      round: isFightKnown(state, this.veil) ? roundOf(state) : undefined,
      beginsFight: own !== undefined && beginsFight(entry),
      headline,
      routine: false,
      tellings,
      actor: actor && veil.reworded(actor),
      spell,
      voided: false,
      remarks: own && correction?.how === 'direct' ? ['Corrected.'] : [],
    };
  }

  /** Takes in a change to the roster, and tells whom it made known. */
  #reveal(): Phrase | undefined {
    const { state, veil: before } = this;
    const veil = (this.veil = new Veil(state, this.hiddenAtClose));
    const names = [...before.hidden]
      .filter((id) => !veil.hidden.has(id))
      .map((id) => veil.reworded(state.creatures[id]?.name ?? ''));
    return names.length > 0 ? [...namesPhrase(names), names.length > 1 ? ' appear' : ' appears'] : undefined;
  }
}
