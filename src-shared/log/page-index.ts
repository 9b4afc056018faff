import QuickLRU from 'quick-lru';
import type { Topic } from '../rules/action-kind';
import { folded } from '../words/english';
import { packPage, type History } from './history';
import { lineText, type Line } from './line';
import { unpack, type LogReader } from './reader';
import { PAGE, type Timeline } from './timeline';
import type { Work } from './work';

/** What the index keeps of an entry. */
export interface Digest extends Pick<
  Line,
  'position' | 'id' | 'topic' | 'session' | 'round' | 'casters' | 'spell' | 'voided'
> {
  corrected: boolean;
  text: string;
}

export type Mark = Pick<Digest, 'position' | 'topic' | 'session' | 'round'>;

/** A small part of a page's size, so a whole campaign's outlines stay in memory. */
export interface Outline {
  /** Every word and tag on the page, once. */
  vocabulary: string;
  /** Its entries about sessions, rests and fights. */
  marks: Mark[];
}

const MARKED: readonly Topic[] = ['session', 'rest', 'fight'];

export const PAGES_AT_ONCE = 32;

export const wordsOf = (text = ''): string[] => folded(text).split(/\s+/).filter(Boolean);

/** The last is the page that is not yet full. */
export const pagesOf = ({ timeline }: History): number[] =>
  Array.from({ length: timeline.pages.length + 1 }, (_, page) => page);

function digestOf(line: Line): Digest {
  const { position, id, topic, session, round, casters, spell, voided, correction } = line;
  const text = folded(
    [lineText(line), ...line.overruled, correction?.reason ?? '', correction?.was ?? ''].join(' '),
  );
  const corrected = correction !== undefined;
  return { position, id, topic, session, round, casters, spell, voided, corrected, text };
}

function outlineOf(digests: readonly Digest[]): Outline {
  const words = digests.flatMap(({ text, spell, casters, session, topic, corrected }) => [
    ...text.split(/\s+/),
    ...wordsOf(spell),
    ...[...casters, session, topic, ...(corrected ? ['corrected'] : [])].map((tag) => `<${tag}>`),
  ]);
  return {
    vocabulary: [...new Set(words)].join(' '),
    marks: digests
      .filter(({ topic, voided }) => !voided && MARKED.includes(topic))
      .map(({ position, topic, session, round }) => ({ position, topic, session, round })),
  };
}

type Part = 'index' | 'outline';

const keyOf = ({ timeline }: History, part: Part, page: number): string => `${part}/${timeline.view}/${page}`;
const stampOf = ({ timeline }: History, page: number): number | undefined => timeline.pages[page]?.stamp;

async function stored<Value>(
  history: History,
  part: Part,
  pages: readonly number[],
): Promise<(Value | undefined)[]> {
  if (pages.length === 0) return [];
  const cached = await history.reader.store.cached(pages.map((page) => keyOf(history, part, page)));
  return pages.map((page, index) => unpack<Value>(cached[index], stampOf(history, page)));
}

const inMemory = new WeakMap<LogReader, Map<string, { stamp?: number; outline: Outline }>>();

function remember(history: History, page: number, outline: Outline): void {
  const kept = inMemory.get(history.reader) ?? new Map();
  kept.set(keyOf(history, 'outline', page), { stamp: stampOf(history, page), outline });
  inMemory.set(history.reader, kept);
}

function recall(history: History, page: number): Outline | undefined {
  const kept = inMemory.get(history.reader)?.get(keyOf(history, 'outline', page));
  return kept?.stamp === stampOf(history, page) ? kept?.outline : undefined;
}

/** Undefined for a page that has yet to be built. */
export async function knownOutlines(
  history: History,
  pages: readonly number[],
): Promise<(Outline | undefined)[]> {
  const unread = pages.filter((page) => stampOf(history, page) && !recall(history, page));
  const outlines = await stored<Outline>(history, 'outline', unread);
  for (const [index, page] of unread.entries()) if (outlines[index]) remember(history, page, outlines[index]);
  return pages.map((page) => recall(history, page));
}

export const knownDigests = (history: History, pages: readonly number[]): Promise<(Digest[] | undefined)[]> =>
  stored<Digest[]>(history, 'index', pages);

async function digestPage(history: History, page: number): Promise<Digest[]> {
  const lines = await history.lines(page * PAGE, Math.min(history.length, (page + 1) * PAGE));
  const digests = lines.map(digestOf);
  const stamp = stampOf(history, page);
  if (stamp) {
    const outline = outlineOf(digests);
    history.reader.store.cache(keyOf(history, 'index', page), { stamp, json: JSON.stringify(digests) });
    history.reader.store.cache(keyOf(history, 'outline', page), { stamp, json: JSON.stringify(outline) });
    remember(history, page, outline);
  }
  // The page's records have just been read, so this is the cheapest time to pack them.
  await packPage(history, page);
  return digests;
}

const building = new WeakMap<Timeline, QuickLRU<number, Promise<Digest[]>>>();

/** A search, the scrubber's marks and the background indexer can all want a page at once. */
export function buildPage(history: History, page: number): Promise<Digest[]> {
  const recent = building.get(history.timeline) ?? new QuickLRU({ maxSize: PAGES_AT_ONCE });
  const built = recent.get(page) ?? digestPage(history, page);
  building.set(history.timeline, recent.set(page, built));
  return built;
}

/** Builds each full page that is missing, the latest first. It stops when `pause` gives false. */
export async function refreshIndex(history: History, pause: () => Promise<boolean>): Promise<void> {
  const pages = pagesOf(history).slice(0, -1).reverse();
  for (let done = 0; done < pages.length; done += PAGES_AT_ONCE) {
    const unseen = pages.slice(done, done + PAGES_AT_ONCE).filter((page) => !recall(history, page));
    if (unseen.length > 0 && !(await pause())) return;
    await knownOutlines(history, unseen);
    for (const page of unseen.filter((each) => !recall(history, each))) {
      if (!(await pause())) return;
      if (!recall(history, page)) await buildPage(history, page);
    }
  }
}

/** Every mark, in order of play. */
export async function* marksIn(history: History): Work<Mark[]> {
  const pages = pagesOf(history);
  const known = await knownOutlines(history, pages);
  const marks: Mark[][] = [];
  for (const page of pages) {
    marks.push((known[page] ?? recall(history, page) ?? outlineOf(await buildPage(history, page))).marks);
    yield page / pages.length;
  }
  return marks.flat();
}
