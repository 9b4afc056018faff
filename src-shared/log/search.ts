import QuickLRU from 'quick-lru';
import type { Topic } from '../rules/action-kind';
import { folded } from '../words/english';
import { packPage, type History } from './history';
import { lineText, type Line } from './line';
import { unpack } from './reader';
import { PAGE, type Timeline } from './timeline';

/** What the index keeps of an entry. */
export interface Digest extends Pick<
  Line,
  'position' | 'id' | 'topic' | 'session' | 'round' | 'casters' | 'spell' | 'voided'
> {
  corrected: boolean;
  text: string;
}

export interface Filter {
  text?: string;
  caster?: string;
  spell?: string;
  topic?: Topic | 'corrected';
  session?: number;
}

function digestOf(line: Line): Digest {
  const { position, id, topic, session, round, casters, spell, voided, correction } = line;
  const text = folded(
    [lineText(line), ...line.overruled, correction?.reason ?? '', correction?.was ?? ''].join(' '),
  );
  return {
    position,
    id,
    topic,
    session,
    round,
    casters,
    spell,
    voided,
    corrected: correction !== undefined,
    text,
  };
}

const wordsOf = (text = ''): string[] => folded(text).split(/\s+/).filter(Boolean);

export interface Matcher {
  /** Whether a page with this vocabulary can hold a match at all. */
  page(vocabulary: string): boolean;
  entry(digest: Digest): boolean;
}

/** Every word and tag on a page, once. It is a small part of the page's size, so rare words are found by these alone. */
function vocabularyOf(digests: readonly Digest[]): string {
  const words = digests.flatMap(({ text, spell, casters, session, topic, corrected }) => [
    ...text.split(/\s+/),
    ...wordsOf(spell),
    ...[...casters, session, topic, ...(corrected ? ['corrected'] : [])].map((tag) => `<${tag}>`),
  ]);
  return [...new Set(words)].join(' ');
}

export function matcher(filter: Filter): Matcher {
  const { caster, topic, session } = filter;
  const words = wordsOf(filter.text);
  const spell = folded(filter.spell ?? '').trim();
  const needed = [
    ...words,
    ...wordsOf(spell),
    ...[caster, topic, session].flatMap((tag) => (tag ? `<${tag}>` : [])),
  ];
  return {
    page: (vocabulary) => needed.every((word) => vocabulary.includes(word)),
    entry: (digest) =>
      (!topic || (topic === 'corrected' ? digest.corrected : digest.topic === topic)) &&
      (!session || digest.session === session) &&
      (!caster || digest.casters.includes(caster)) &&
      words.every((word) => digest.text.includes(word)) &&
      (!spell || folded(digest.spell ?? '').includes(spell)),
  };
}

const keyOf = ({ timeline }: History, part: 'index' | 'words', page: number): string =>
  `${part}/${timeline.view}/${page}`;

async function digestPage(history: History, page: number): Promise<Digest[]> {
  const digests = (await history.lines(page * PAGE, Math.min(history.length, (page + 1) * PAGE))).map(
    digestOf,
  );
  const stamp = history.timeline.pages[page]?.stamp;
  if (stamp) {
    history.reader.store.cache(keyOf(history, 'index', page), { stamp, json: JSON.stringify(digests) });
    history.reader.store.cache(keyOf(history, 'words', page), {
      stamp,
      json: JSON.stringify(vocabularyOf(digests)),
    });
  }
  // The page's records have just been read, so this is the cheapest time to pack them.
  await packPage(history, page);
  return digests;
}

const building = new WeakMap<Timeline, QuickLRU<number, Promise<Digest[]>>>();

/** A search, the scrubber's marks and the background indexer can all want a page at once. */
function buildPage(history: History, page: number): Promise<Digest[]> {
  const recent = building.get(history.timeline) ?? new QuickLRU({ maxSize: PAGES_AT_ONCE });
  const built = recent.get(page) ?? digestPage(history, page);
  building.set(history.timeline, recent.set(page, built));
  return built;
}

const PAGES_AT_ONCE = 32;

async function cachedPages<Value>(
  history: History,
  part: 'index' | 'words',
  pages: readonly number[],
): Promise<(Value | undefined)[]> {
  const cached = await history.reader.store.cached(pages.map((page) => keyOf(history, part, page)));
  return pages.map((page, index) => unpack<Value>(cached[index], history.timeline.pages[page]?.stamp));
}

/** Yields the matches a page at a time, the latest page first, with the share of the log that has been read. */
export async function* search(
  history: History,
  matches: Matcher,
): AsyncGenerator<{ found: Digest[]; progress: number }> {
  const pages = Array.from({ length: history.timeline.pages.length + 1 }, (_, page) => page).reverse();
  // The batches start small, so that the first results are not held up by the rest.
  for (
    let [done, size] = [0, 2];
    done < pages.length;
    done += size, size = Math.min(2 * size, PAGES_AT_ONCE)
  ) {
    const batch = pages.slice(done, done + size);
    const vocabularies = await cachedPages<string>(history, 'words', batch);
    const likely = batch.filter(
      (_, index) => vocabularies[index] === undefined || matches.page(vocabularies[index]),
    );
    const cached = likely.length > 0 ? await cachedPages<Digest[]>(history, 'index', likely) : [];
    for (const [index, page] of likely.entries()) {
      const digests = cached[index] ?? (await buildPage(history, page));
      yield { found: digests.filter(matches.entry), progress: (pages.length - page - 1) / pages.length };
    }
  }
  yield { found: [], progress: 1 };
}

/** Every match, in order of play. */
export async function findAll(history: History, matches: Matcher): Promise<Digest[]> {
  const pages: Digest[][] = [];
  for await (const { found } of search(history, matches)) pages.push(found);
  return pages.reverse().flat();
}

/** Builds the index backwards until it meets a page that is up to date, resting after each. */
export async function refreshIndex(history: History, pause: () => Promise<boolean>): Promise<void> {
  for (let page = history.timeline.pages.length - 1; page >= 0 && (await pause()); page--) {
    const [vocabulary] = await cachedPages(history, 'words', [page]);
    if (vocabulary !== undefined) return;
    await buildPage(history, page);
  }
}
