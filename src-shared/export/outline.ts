import { dayOf, formatHour, formatTime } from '../campaign/time';
import type { Scope } from '../log/scope';
import { isSurgeRolled } from '../log/surge';
import { CalendarShifted, TimePassed } from '../rules/table/clock';
import { sessionName } from '../rules/table/campaign';
import { allOf, plural } from '../words/english';
import type { Account, Chapter } from './account';
import type { Block, Heading, Text } from './blocks';
import type { Passage } from './passage';
import { itemOf, noteOf } from './sentences';

const heading = (level: Heading['level'], text: string): Heading => ({ kind: 'heading', level, text });
const aside = (text: string): Text => ({ kind: 'paragraph', runs: [{ text, style: 'aside' }] });

const CLOCK = [TimePassed.type, CalendarShifted.type];

/** A turn or a wait in which nothing happened is told by the next heading or hour. */
function isWorthTelling({ routine, topic, tellings, remarks }: Passage): boolean {
  const waited = topic === 'time' && tellings.every(({ type }) => CLOCK.includes(type));
  return !(routine || waited) || remarks.length > 0 || tellings.some(({ phrase }) => phrase);
}

function summaryOf(told: readonly Passage[], ends: number): string {
  const begins = told[0]?.time ?? ends;
  const until = dayOf(begins) === dayOf(ends) ? formatHour(ends) : formatTime(ends).toLowerCase();
  const when = formatTime(begins) + (formatTime(ends) === formatTime(begins) ? '' : ` to ${until}`);
  const played = told.filter(({ voided }) => !voided);
  const counts = [
    [played.filter(({ topic }) => topic === 'cast').length, 'spell'],
    [played.filter(({ beginsFight }) => beginsFight).length, 'fight'],
    [played.filter(({ tellings }) => tellings.some(isSurgeRolled)).length, 'surge'],
  ] as const;
  const what = allOf(counts.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun)));
  return what ? `${when} · ${what}` : when;
}

/** Every round is accounted for, so that one with nothing to tell looks like any other. */
function roundsFrom(last: number, round: number): Block[] {
  const [first, final] = [last + 1, round - 1];
  const quiet = first === final ? `Round ${first} passes.` : `Rounds ${first} to ${final} pass.`;
  return [...(first <= final ? [aside(quiet)] : []), heading(4, `Round ${round}`)];
}

/** Keeps the reader's place among days, fights and rounds, and says where a passage moves it. */
class Place {
  #day?: number;
  #hour?: string;
  /** The last round that has a heading, while a fight is being told. */
  #round?: number;
  #afterFight = false;

  /** A fight's own end belongs under its heading. Anything else that ends it comes after. */
  endsFight({ topic, round }: Passage): boolean {
    return this.#round !== undefined && round === undefined && (topic === 'fight' || topic === 'turn');
  }

  leaveFight(): void {
    this.#afterFight = true;
    this.#round = this.#hour = undefined;
  }

  *headingsFor(passage: Passage): Generator<Block> {
    const { time, round, beginsFight } = passage;
    if (this.#round !== undefined && round === undefined && !this.endsFight(passage)) this.leaveFight();
    const opens = round !== undefined && (this.#round === undefined || beginsFight);
    if ((this.#round === undefined || opens) && dayOf(time) !== this.#day) {
      [this.#day, this.#hour] = [dayOf(time), undefined];
      yield heading(2, `Day ${this.#day}`);
    } else if (this.#afterFight && !opens) yield heading(3, 'After the fight');
    this.#afterFight = false;
    if (opens) {
      yield heading(3, beginsFight ? `The fight at ${formatHour(time)}` : 'The fight goes on');
      this.#round = beginsFight ? 0 : round - 1;
    }
    if (beginsFight || round === undefined || round <= (this.#round ?? 0)) return;
    yield* roundsFrom(this.#round ?? 0, round);
    this.#round = round;
  }

  /** Nothing in a fight, or if it is the hour that was last given. */
  hourOf({ time }: Passage): string | undefined {
    const hour = formatHour(time);
    return this.#round === undefined && hour !== this.#hour ? (this.#hour = hour) : undefined;
  }
}

const PARTS = { campaign: '', session: '', fight: ' (a fight)', range: ' (in part)' };

const chapterTitle = (chapter: Chapter, { kind }: Scope): string =>
  sessionName(chapter) + (chapter.alone ? PARTS[kind] : '');

/** A session under its headings: days, fights and rounds. */
export function* outlineOf(chapter: Chapter, scope: Scope, dice: boolean): Generator<Block> {
  const told = chapter.passages.filter(isWorthTelling);
  yield heading(1, chapterTitle(chapter, scope));
  yield aside(summaryOf(told, chapter.ends));
  const place = new Place();
  for (const passage of told) {
    yield* place.headingsFor(passage);
    const endsFight = place.endsFight(passage);
    if (passage.topic === 'note') yield* noteOf(passage);
    else if (passage.beginsFight || endsFight) yield { ...itemOf(passage, dice), kind: 'paragraph' };
    else yield { ...itemOf(passage, dice), hour: place.hourOf(passage) };
    if (endsFight) place.leaveFight();
  }
}

export function titleOf({ scope, sheet, only, closing, campaign }: Account): string {
  if (sheet) return `Carried over from ${sessionName(closing.session).replace('S', 's')}`;
  return only ? chapterTitle(only, scope) : campaign;
}

/** How things stand at the end. */
export function closingOf(account: Account): Block[] {
  const { closing, sheet } = account;
  return [
    sheet ? heading(1, titleOf(account)) : heading(2, 'At the end'),
    aside(formatTime(closing.time)),
    { kind: 'sheet', sheet: closing, level: sheet ? 2 : 3 },
  ];
}
