import { EDITION_NAMES } from '../campaign/edition';
import { foldEntry } from '../campaign/reducer';
import { timeOf, type Campaign } from '../campaign/state';
import { stateAfter, versionsIn, type History } from '../log/history';
import type { Version } from '../log/line';
import { startOfSession, stretchOf, type Scope, type Stretch } from '../log/scope';
import { PAGE } from '../log/timeline';
import type { Work } from '../log/work';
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
}

/** What is asked for. `sheet` is the carry-over sheet alone, as things stood at the end of the scope. */
export interface Brief {
  scope: Scope;
  players?: boolean;
  sheet?: boolean;
}

/** All that an export says, in any format. The players' account holds nothing that they may not read. */
export interface Account extends Brief {
  campaign: string;
  rules: string;
  chapters: Chapter[];
  closing: CarryOver;
}

/** Adds a passage to the chapter of the session that `state` is in. The heading says what begins and titles it. */
function file(chapters: Chapter[], state: Campaign, passage: Passage | undefined): void {
  const { number, title } = state.session;
  let chapter = chapters.at(-1);
  if (chapter?.number !== number) chapters.push((chapter = { number, title, passages: [], ends: 0 }));
  chapter.title = title;
  chapter.ends = timeOf(state);
  if (passage && passage.topic !== 'session') chapter.passages.push(passage);
}

async function* forGm(history: History, { from, to }: Stretch, state: Campaign): Work<Chapter[]> {
  const chapters: Chapter[] = [];
  let position = from;
  for await (const versions of versionsIn(history, from, to)) {
    for (const version of versions) file(chapters, state, passageOf(state, version, position++));
    yield (position - from) / (to - from);
  }
  return chapters;
}

async function hiddenAtClose(history: History, { session }: Campaign): Promise<Ref[]> {
  return hiddenIn(await stateAfter(history, (await startOfSession(history, session.number + 1)) - 1));
}

/** A session is read to its end before it is told, to learn who is hidden by then. */
async function* forPlayers(history: History, { from, to }: Stretch, state: Campaign): Work<Chapter[]> {
  const chapters: Chapter[] = [];
  const ahead = structuredClone(state);
  const untold: Version[] = [];
  let steps = 0;
  const progress = (): number => steps / (2 * (to - from));

  async function* tell(hidden: readonly Ref[]): Work<void> {
    const teller = new PlayersTeller(state, hidden);
    for (const version of untold.splice(0)) {
      file(chapters, state, teller.passageOf(version));
      if (++steps % PAGE === 0) yield progress();
    }
    const chapter = chapters.at(-1);
    if (chapter && teller.veil.isNamedIn(chapter.title)) chapter.title = '';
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

/** Reads the scope once, in order. `history` is the one as corrected. */
export async function* accountOf(history: History, brief: Brief): Work<Account> {
  const stretch = yield* stretchOf(history, brief.scope);
  const state = await stateAfter(history, (brief.sheet ? stretch.to : stretch.from) - 1);
  const chapters = brief.sheet ? [] : yield* (brief.players ? forPlayers : forGm)(history, stretch, state);
  const veil = brief.players ? await closingVeil(history, stretch.to, state) : undefined;
  return {
    ...brief,
    campaign: state.name,
    rules: EDITION_NAMES[state.edition],
    chapters,
    closing: carryOverOf(state, veil),
  };
}
