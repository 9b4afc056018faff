import type { Topic } from '../rules/action-kind';
import { folded } from '../words/english';
import type { History } from './history';
import {
  buildPage,
  knownDigests,
  knownOutlines,
  PAGES_AT_ONCE,
  pagesOf,
  wordsOf,
  type Digest,
} from './page-index';

export interface Filter {
  text?: string;
  caster?: string;
  spell?: string;
  topic?: Topic | 'corrected';
  session?: number;
}

export interface Matcher {
  /** Whether a page with this vocabulary can hold a match at all. */
  page(vocabulary: string): boolean;
  entry(digest: Digest): boolean;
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

/** Yields the matches a page at a time, the latest page first, with the share of the log that has been read. */
export async function* search(
  history: History,
  matches: Matcher,
): AsyncGenerator<{ found: Digest[]; progress: number }> {
  const pages = pagesOf(history).reverse();
  // The batches start small, so that the first results are not held up by the rest.
  for (
    let [done, size] = [0, 2];
    done < pages.length;
    done += size, size = Math.min(2 * size, PAGES_AT_ONCE)
  ) {
    const batch = pages.slice(done, done + size);
    const outlines = await knownOutlines(history, batch);
    const likely = batch.filter((_, index) => !outlines[index] || matches.page(outlines[index].vocabulary));
    const cached = await knownDigests(history, likely);
    for (const [index, page] of likely.entries()) {
      const digests = cached[index] ?? (await buildPage(history, page));
      yield { found: digests.filter(matches.entry), progress: (pages.length - page - 1) / pages.length };
    }
  }
  yield { found: [], progress: 1 };
}
