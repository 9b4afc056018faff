import { EDITION_NAMES } from '../campaign/edition';
import { foldEntry } from '../campaign/reducer';
import { timeOf, type Campaign } from '../campaign/state';
import { stateAfter, versionsIn, type History } from '../log/history';
import type { Version } from '../log/line';
import { startOfSession, stretchOf, type Scope, type Stretch } from '../log/scope';
import { PAGE } from '../log/timeline';
import { hiddenIn, Veil } from '../players/veil';
import type { Ref } from '../rules/action-kind';
import { carryOverOf, type CarryOver } from './carry-over';
import { passageOf, PlayersTeller, type Passage } from './passage';

/** As much of one session as is told. */
export interface Chapter {
  number: number;
  title: string;
  passages: Passage[];
  /** Game time at its close. */
  ends: number;
  /** The account has no other. */
  alone: boolean;
}

/** What is asked for. `sheet` is the carry-over sheet alone, as things stood at the end of the scope. */
export interface Brief {
  scope: Scope;
  players?: boolean;
  sheet?: boolean;
}

/** What an export says around its chapters. The players' account holds nothing that they may not read. */
export interface Account extends Brief {
  campaign: string;
  rules: string;
  /** Its chapter, if it has just one. */
  only?: Chapter;
  /** Game time at the first thing that it tells. */
  begins: number;
  closing: CarryOver;
}

/** Yields the share that has been read, and each chapter once it is whole, so that a long campaign is never held at once. */
type Reading<Result> = AsyncGenerator<number | Chapter, Result>;

/** Files passages under the sessions that they were played in. */
class Chapters {
  open?: Chapter;
  begins?: number;
  readonly closed: Chapter[] = [];
  #told = 0;

  /** A session's heading says what begins and titles it. */
  file(state: Campaign, passage: Passage | undefined): void {
    const { number, title } = state.session;
    if (this.open?.number !== number) {
      if (this.open) this.closed.push({ ...this.open, alone: false });
      this.open = { number, title, passages: [], ends: 0, alone: !this.open };
    }
    this.open.title = title;
    this.open.ends = timeOf(state);
    if (!passage || passage.topic === 'session') return;
    this.begins ??= passage.time;
    passage.number ??= ++this.#told;
    this.open.passages.push(passage);
  }
}

async function* forGm(history: History, { from, to }: Stretch, state: Campaign): Reading<Chapters> {
  const chapters = new Chapters();
  let position = from;
  for await (const versions of versionsIn(history, from, to)) {
    for (const version of versions) chapters.file(state, passageOf(state, version, position++));
    yield* chapters.closed.splice(0);
    yield (position - from) / (to - from);
  }
  return chapters;
}

async function hiddenAtClose(history: History, { session }: Campaign): Promise<Ref[]> {
  return hiddenIn(await stateAfter(history, (await startOfSession(history, session.number + 1)) - 1));
}

/** A session is read to its end before it is told, to learn who is hidden by then. */
async function* forPlayers(history: History, { from, to }: Stretch, state: Campaign): Reading<Chapters> {
  const chapters = new Chapters();
  const ahead = structuredClone(state);
  const untold: Version[] = [];
  let steps = 0;
  const progress = (): number => steps / (2 * (to - from));

  async function* tell(hidden: readonly Ref[]): Reading<void> {
    const teller = new PlayersTeller(state, hidden);
    for (const version of untold.splice(0)) {
      chapters.file(state, teller.passageOf(version));
      if (++steps % PAGE === 0) yield progress();
    }
    if (chapters.open && teller.veil.isNamedIn(chapters.open.title)) chapters.open.title = '';
    yield* chapters.closed.splice(0);
  }

  for await (const versions of versionsIn(history, from, to)) {
    for (const version of versions) {
      const { number } = ahead.session;
      foldEntry(ahead, version.entry);
      if (ahead.session.number !== number) yield* tell(hiddenIn(ahead));
      untold.push(version);
      steps += 1;
    }
    yield progress();
  }
  yield* tell(to === history.length ? hiddenIn(ahead) : await hiddenAtClose(history, ahead));
  return chapters;
}

/** A sheet looks ahead to the next session, so it also leaves out whoever has been hidden since. */
async function closingVeil(history: History, to: number, state: Campaign): Promise<Veil> {
  if (to === history.length) return new Veil(state);
  const today = await stateAfter(history, history.length - 1);
  return new Veil(state, [...(await hiddenAtClose(history, state)), ...hiddenIn(today)]);
}

/** Reads the scope once, in order. */
export async function* accountOf(history: History, brief: Brief): Reading<Account> {
  const stretch = yield* stretchOf(history, brief.scope);
  const state = await stateAfter(history, (brief.sheet ? stretch.to : stretch.from) - 1);
  const chapters = brief.sheet
    ? new Chapters()
    : yield* (brief.players ? forPlayers : forGm)(history, stretch, state);
  if (chapters.open) yield chapters.open;
  const veil = brief.players ? await closingVeil(history, stretch.to, state) : undefined;
  const closing = carryOverOf(state, veil);
  return {
    ...brief,
    campaign: state.name,
    rules: EDITION_NAMES[state.edition],
    only: chapters.open?.alone ? chapters.open : undefined,
    begins: chapters.begins ?? closing.time,
    closing,
  };
}
