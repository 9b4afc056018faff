import type { Topic } from '../rules/action-kind';
import { folded } from '../words/english';
import type { History } from './history';
import { lineText, type Line } from './line';
import { unpack } from './reader';
import { PAGE } from './timeline';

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

export function matcher(filter: Filter): (digest: Digest) => boolean {
  const { caster, topic, session } = filter;
  const words = folded(filter.text ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const spell = folded(filter.spell ?? '').trim();
  return (digest) =>
    (!topic || (topic === 'corrected' ? digest.corrected : digest.topic === topic)) &&
    (!session || digest.session === session) &&
    (!caster || digest.casters.includes(caster)) &&
    words.every((word) => digest.text.includes(word)) &&
    (!spell || folded(digest.spell ?? '').includes(spell));
}

const keyOf = ({ timeline }: History, page: number): string => `index/${timeline.view}/${page}`;

async function buildPage(history: History, page: number): Promise<Digest[]> {
  const digests = (await history.lines(page * PAGE, Math.min(history.length, (page + 1) * PAGE))).map(
    digestOf,
  );
  const stamp = history.timeline.pages[page]?.stamp;
  if (stamp) history.reader.store.cache(keyOf(history, page), { stamp, json: JSON.stringify(digests) });
  return digests;
}

const PAGES_AT_ONCE = 16;

/** Yields the matches a page at a time, the latest page first, with the share of the log that has been read. */
export async function* search(
  history: History,
  matches: (digest: Digest) => boolean,
): AsyncGenerator<{ found: Digest[]; progress: number }> {
  const { timeline, reader } = history;
  const pages = Array.from({ length: timeline.pages.length + 1 }, (_, page) => page).reverse();
  for (let done = 0; done < pages.length;) {
    const batch = pages.slice(done, done + PAGES_AT_ONCE);
    const cached = await reader.store.cached(batch.map((page) => keyOf(history, page)));
    for (const [index, page] of batch.entries()) {
      const digests =
        unpack<Digest[]>(cached[index], timeline.pages[page]?.stamp) ?? (await buildPage(history, page));
      yield { found: digests.filter(matches), progress: ++done / pages.length };
    }
  }
}

/** Every match, in order of play. */
export async function findAll(history: History, matches: (digest: Digest) => boolean): Promise<Digest[]> {
  const pages: Digest[][] = [];
  for await (const { found } of search(history, matches)) pages.push(found);
  return pages.reverse().flat();
}

/** Builds the index backwards until it meets a page that is up to date, resting after each. */
export async function refreshIndex(history: History, pause: () => Promise<boolean>): Promise<void> {
  const { timeline, reader } = history;
  for (let page = timeline.pages.length - 1; page >= 0 && (await pause()); page--) {
    const [cached] = await reader.store.cached([keyOf(history, page)]);
    if (unpack(cached, timeline.pages[page]?.stamp)) return;
    await buildPage(history, page);
  }
}
