import type { Campaign } from '@shared/campaign/state';
import { placesBetween, type History } from '@shared/log/history';
import type { Line } from '@shared/log/line';
import { marksIn, type Mark } from '@shared/log/page-index';
import { matcher, search, type Filter } from '@shared/log/search';
import { noEntryAt } from '@shared/log/timeline';
import QuickLRU from 'quick-lru';
import { asyncScheduler, from, mergeMap, scan, throttleTime, type Observable } from 'rxjs';
import { progressOf } from './work';

/** The table at one entry. */
export interface Moment {
  state: Campaign;
  line: Line;
}

/** The entries that match so far, the latest first. */
export interface Findings {
  positions: number[];
  progress: number;
}

export type Landmark = Pick<Mark, 'position' | 'session'> & { kind: 'session' | 'rest' | 'fight' };

/** Lines are worded in runs, since the state before the first of them has to be found anyway. */
const RUN = 25;

/** One history, read as the History screen needs it. */
export class Replay {
  readonly #runs = new QuickLRU<number, Promise<Line[]>>({ maxSize: 60 });

  constructor(readonly history: History) {}

  async lineAt(position: number): Promise<Line> {
    const start = position - (position % RUN);
    const run =
      this.#runs.get(start) ?? this.history.lines(start, Math.min(this.history.length, start + RUN));
    this.#runs.set(start, run);
    const line = (await run)[position - start];
    if (!line) throw new Error(noEntryAt(position));
    return line;
  }

  async momentAt(position: number): Promise<Moment> {
    const { timeline, count } = this.history.upTo(position);
    const { lines, state } = await this.history.reader.lines(timeline, count - 1, count);
    if (!lines[0]) throw new Error(noEntryAt(position));
    return { line: { ...lines[0], position }, state };
  }

  find$(filter: Filter): Observable<Findings> {
    return from(search(this.history, matcher(filter))).pipe(
      scan(
        ({ positions }: Findings, { found, progress }) => ({
          positions:
            found.length > 0 ? positions.concat(found.map(({ position }) => position).reverse()) : positions,
          progress,
        }),
        { positions: [], progress: 0 },
      ),
      throttleTime(40, asyncScheduler, { leading: true, trailing: true }),
    );
  }
}

function landmarksOf(marks: readonly Mark[]): Landmark[] {
  let session = 0;
  return marks.flatMap((mark): Landmark[] => {
    const begins = mark.session > session;
    session = mark.session;
    const kind = begins ? 'session' : mark.topic === 'rest' ? 'rest' : mark.round && 'fight';
    return kind && (begins || mark.topic !== 'session') ? [{ position: mark.position, session, kind }] : [];
  });
}

/** Where each session and each fight begins, and each rest. Unsubscribing stops the indexing that this may need. */
export const landmarks$ = (history: History): Observable<Landmark[]> =>
  progressOf(marksIn(history)).pipe(mergeMap(({ result }) => (result ? [landmarksOf(result)] : [])));

export function landmarksMoved(
  landmarks: readonly Landmark[],
  from: History,
  to: History,
): readonly Landmark[] {
  const placeOf = placesBetween(from, to);
  return from === to ? landmarks : landmarks.map((mark) => ({ ...mark, position: placeOf(mark.position) }));
}
