import { isMarvel } from '../log/surge';
import { SpellCast } from '../rules/cast/numbers';
import { InitiativeSet } from '../rules/combat/events';
import { PreparedSpellUsed, SpellsListed } from '../rules/lists/actions';
import { PointsSpent, PointsUsed } from '../rules/magic-points/events';
import { RatedCastRolled } from '../rules/magic-rating/events';
import { RowDiceRolled } from '../rules/roll-tables/events';
import { SlotsUsed } from '../rules/slots/events';
import { ChargesUsed, SourceGained } from '../rules/sources/actions';
import { BookChanged, BookOpened } from '../rules/table/books';
import { CasterChanged } from '../rules/table/casters';
import { DurationRolled, EffectStarted } from '../rules/table/effects';
import { StatsNoted } from '../rules/table/noted';
import { asSentence, textOf, withoutDice, type Phrase } from '../words/phrase';
import type { Run, Text } from './blocks';
import { closed, type Passage } from './passage';

/** The events that are bookkeeping, and go in brackets at the end. Any other is part of the story. */
const BOOKKEEPING = new Set(
  [
    RatedCastRolled,
    ...[
      SpellCast,
      PointsSpent,
      PointsUsed,
      SlotsUsed,
      PreparedSpellUsed,
      ChargesUsed,
      EffectStarted,
      RowDiceRolled,
    ],
    ...[DurationRolled, BookOpened, BookChanged, CasterChanged, StatsNoted, SourceGained, SpellsListed],
  ].map(({ type }) => type),
);

/** "Orc 1 saves, orc 2 fails and Odo saves", or with semicolons when the parts have stops of their own. */
function listed(phrases: readonly Phrase[]): Phrase {
  if (phrases.length === 1) return phrases[0] ?? [];
  const texts = phrases.map(textOf);
  if (texts.every((text) => text === texts[0]))
    return [...(phrases[0] ?? []), texts.length === 2 ? ' twice' : ` ${texts.length} times`];
  const simple = texts.every((text) => !/[,;:]| and /.test(text));
  const between = (index: number): string => (!simple ? '; ' : index === phrases.length - 1 ? ' and ' : ', ');
  return phrases.flatMap((phrase, index) => (index > 0 ? [between(index), ...phrase] : phrase));
}

/** What a phrase says of `who`, if it is a plain clause that begins with her name. */
function predicateOf([only, more]: Phrase, who?: string): string | undefined {
  const plain = who && typeof only === 'string' && !more && only.startsWith(`${who} `);
  return plain && !/[,;:]/.test(only) ? only.slice(who.length + 1) : undefined;
}

/** To the second when a spell ran out is working, as dice are. */
function untimed(phrase: Phrase, timing?: string): Phrase {
  const [first] = phrase;
  return timing && typeof first === 'string' ? phrase.with(0, first.replace(timing, '')) : phrase;
}

interface Clause {
  type: string;
  phrases: Phrase[];
  subject?: string;
}

/** Neighbours about one creature share their subject: "Ilse takes 1 negative level and is fatigued". */
function clausesOf({ tellings }: Passage, dice: boolean): Clause[] {
  const clauses: Clause[] = [];
  for (const { type, phrase, who, moot, timing } of tellings) {
    if (!phrase || BOOKKEEPING.has(type) || (moot && !dice && tellings.length > 1)) continue;
    const last = clauses.at(-1);
    const told = dice ? phrase : withoutDice(untimed(phrase, timing));
    const predicate = isMarvel(type) ? undefined : predicateOf(told, who);
    if (predicate && last && last.subject === who) last.phrases.push([predicate]);
    else clauses.push({ type, phrases: [told], subject: predicate && who });
  }
  return clauses;
}

function storyOf(passage: Passage, dice: boolean): Phrase[] {
  const { headline, routine, topic, round, voided } = passage;
  // Lone clauses of one kind make one sentence.
  const sentences: Clause[] = [];
  for (const { type, phrases } of clausesOf(passage, dice)) {
    const last = sentences.at(-1);
    const kind = phrases.length === 1 && !isMarvel(type) ? type : '';
    if (kind && last?.type === kind) last.phrases.push(...phrases);
    else sentences.push({ type: kind, phrases });
  }
  const story = sentences.map(({ type, phrases }) =>
    type === InitiativeSet.type && topic === 'fight' ? ['initiative: ', ...listed(phrases)] : listed(phrases),
  );
  // Whose turn it is needs no telling, and how long a fight lasted says that it is over.
  const implied = !voided && story.length > 0 && (routine || (topic === 'fight' && round === undefined));
  return implied || headline.length === 0 ? story : [headline, ...story];
}

function asideOf({ tellings }: Passage, dice: boolean): string {
  const figures = tellings
    .filter(({ type, phrase }) => phrase && BOOKKEEPING.has(type) && (dice || type !== DurationRolled.type))
    .map(({ phrase = [] }) => textOf(dice ? phrase : withoutDice(phrase)))
    .filter(Boolean);
  return figures.join(figures.some((figure) => figure.includes(',')) ? '; ' : ', ');
}

const remarksOf = ({ remarks }: Passage): Run[] =>
  remarks.length > 0 ? [{ text: ' ' }, { text: remarks.join(' '), style: 'remark' }] : [];

/** A passage in plain sentences, then its bookkeeping, then any remarks. */
export function itemOf(passage: Passage, dice: boolean): Text {
  let runs: Run[] = [];
  const add = (text: string, style?: Run['style']): void => {
    const last = runs.at(-1);
    if (last && !last.style && !style) last.text += text;
    else if (text) runs.push({ text, style });
  };
  for (const sentence of storyOf(passage, dice)) {
    if (runs.length > 0) add(' ');
    for (const part of asSentence(sentence)) {
      if (typeof part === 'string') add(part);
      else if ('name' in part) add(part.name, 'name');
      else add(String(part.shows), 'die');
    }
    const end = runs.at(-1)?.text ?? '';
    add(closed(end).slice(end.length));
  }
  const aside = asideOf(passage, dice);
  if (aside) runs.push({ text: ' ' }, { text: `(${aside})`, style: 'aside' });
  if (passage.voided) runs = [{ text: runs.map(({ text }) => text).join(''), style: 'struck' }];
  return {
    kind: 'item',
    runs: runs.concat(remarksOf(passage)),
    marvel: passage.tellings.some(({ type }) => isMarvel(type)),
  };
}

/** The GM's own words, a paragraph at a time. */
export function noteOf(passage: Passage): Text[] {
  const paragraphs = textOf(passage.headline)
    .split(/[\r\n]+/)
    .map((text) => text.trim())
    .filter(Boolean);
  return paragraphs.map((text, index) => ({
    kind: 'note',
    runs: [
      { text, style: passage.voided ? 'struck' : undefined },
      ...(index === paragraphs.length - 1 ? remarksOf(passage) : []),
    ],
  }));
}
