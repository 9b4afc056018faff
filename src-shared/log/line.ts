import { evolve } from '../campaign/reducer';
import { nameOf, roundOf, timeOf, type Campaign } from '../campaign/state';
import { formatTime } from '../campaign/time';
import type { Topic } from '../rules/action-kind';
import { actionKind, eventKind } from '../rules/systems';
import { asSentence, textOf, type Phrase } from '../words/phrase';
import type { Entry, Event } from './entry';
import { openSurgeOf, type Surge } from './surge';

/** One version of an entry, with the correction that made it if there was one. */
export interface Version {
  entry: Entry;
  /** The real time at which this version was stored. */
  at: string;
  correction?: {
    /** `direct` is the entry that the GM changed; the others `followed` from it. */
    how: 'direct' | 'inserted' | 'followed';
    reason?: string;
    was?: string;
  };
}

/** An entry in words, as the screen and every export show it. */
export interface Line {
  position: number;
  id: string;
  topic: Topic;
  headline: Phrase;
  details: Phrase[];
  /** Game time when the entry began. */
  time: number;
  session: number;
  /** The round of the fight that it leaves off in. */
  round?: number;
  /** The real time at which this version was stored. */
  at: string;
  casters: string[];
  /** The creature whose action it is. */
  actor?: string;
  /** Those that the players saw. */
  surges?: Surge[];
  tags?: string[];
  /** A note that the players may read. */
  shared: boolean;
  spell?: string;
  overruled: string[];
  /** It is worth telling only for what came of it. */
  routine: boolean;
  voided: boolean;
  /** Some of it was kept as played against a correction. */
  kept: boolean;
  correction?: Version['correction'];
}

type Named = { id?: string; caster?: { id: string } } | undefined;

export function castersIn({ events, intent }: Entry): string[] {
  const ids = new Set<unknown>();
  for (const event of events) {
    ids.add(event['caster']);
    if (Array.isArray(event['casters'])) for (const id of event['casters']) ids.add(id);
    ids.add((event['target'] as Named)?.id);
  }
  for (const field of ['caster', 'targets', 'casters']) {
    const named = intent[field] as Named | Named[];
    for (const ref of Array.isArray(named) ? named : [named]) ids.add(ref?.id ?? ref?.caster?.id);
  }
  return [...ids].filter((id) => typeof id === 'string');
}

export const actorOf = ({ intent }: Entry): string | undefined => (intent['caster'] as Named)?.id;

export const isShared = ({ intent }: Entry): boolean => intent['shared'] === true;

/** An event in words, given the state just before it. */
export function tellEvent(event: Event, state: Campaign): Phrase | undefined {
  const told = eventKind(event.type).tell?.(event, state);
  return told && typeof event['aside'] === 'string'
    ? [`for ${nameOf(state, event['aside'])}, `, ...told]
    : told;
}

export function isKept({ rulings, overruled, events }: Entry): boolean {
  const bites = overruled !== undefined || events.some((event) => event['ruled']);
  return rulings.some((ruling) => ruling.kind === 'stand' || (bites && 'kept' in ruling && ruling.kept));
}

/** Words an entry while folding it into `state`, since each event is told from the state just before it. */
export function narrate(state: Campaign, { entry, at, correction }: Version, position: number): Line {
  const action = actionKind(entry.intent.type);
  const headline = action.headline(entry.intent, state, entry);
  const time = timeOf(state);
  const details: Phrase[] = [];
  const tags: string[] = [];
  let surges: Surge[] | undefined;
  for (const event of entry.events) {
    const told = tellEvent(event, state);
    if (told) details.push(told);
    const tag = eventKind(event.type).tag?.(event);
    if (tag) tags.push(tag);
    const surge = !entry.voided && openSurgeOf(event, state, told);
    if (surge) (surges ??= []).push(surge);
    if (!entry.voided) evolve(state, event);
  }
  return {
    position,
    id: entry.id,
    topic: action.topic,
    headline,
    // What a voided entry did cannot be told from a state in which it never happened.
    details: entry.voided && correction?.was ? [[correction.was]] : details,
    time,
    session: state.session.number,
    round: roundOf(state),
    at,
    casters: castersIn(entry),
    actor: actorOf(entry),
    surges,
    tags: tags.length > 0 ? [...new Set(tags)] : undefined,
    shared: isShared(entry),
    spell: action.spell?.(entry.intent),
    overruled: entry.overruled ?? [],
    routine: action.routine ?? false,
    voided: entry.voided ?? false,
    kept: isKept(entry),
    correction,
  };
}

/** The round in a fight, and otherwise the time. */
export const whenOf = ({ round, time }: Line): string => (round ? `Round ${round}` : formatTime(time));

/** A turn in which nothing ended, which an account of the evening can leave out. */
export const isQuiet = (line: Line): boolean => line.routine && line.details.length === 0 && !line.correction;

export const detailsText = ({ details }: Line): string =>
  details.map((detail) => textOf(asSentence(detail))).join('. ');

export const lineText = (line: Line): string =>
  [textOf(line.headline), detailsText(line)].filter(Boolean).join('. ');

/** The parts of `before` that `after` no longer says. */
export function lostFrom(before: Line, after: Line): string {
  const parts = ({ headline, details }: Line): string[] => [headline, ...details].map(textOf);
  const kept = new Set(parts(after));
  return parts(before)
    .filter((part) => !kept.has(part))
    .join(' · ');
}
