import QuickLRU from 'quick-lru';
import { foldEntry } from '../campaign/reducer';
import { emptyCampaign, type Campaign } from '../campaign/state';
import { Annex, type Annexed } from './annex';
import { narrate, type Line, type Version } from './line';
import type { LogRecord } from './records';
import type { LogStore } from './store';
import {
  applyRecord,
  EMPTY_TIMELINE,
  PAGE,
  pointersOf,
  pointerTo,
  seqOf,
  sourceOf,
  type Pointer,
  type Timeline,
} from './timeline';

const BATCH = 10 * PAGE;

/** Records this close together are cheaper to read in one range than apart. */
const NEAR = 20;

type Follow = (timeline: Timeline, record: LogRecord) => Timeline | undefined;

/** Reads entries, states and wording at any point of a timeline, through checkpoints. */
export class LogReader {
  readonly #records = new QuickLRU<number, LogRecord>({ maxSize: 5 * PAGE });

  /** One jump in History starts from the same checkpoint several times over. */
  readonly #fetched = new QuickLRU<string, Promise<unknown[]>>({ maxSize: 2 });

  readonly #annex: Annex;

  constructor(readonly store: LogStore) {
    this.#annex = new Annex(store);
  }

  remember(record: LogRecord): void {
    this.#records.set(record.seq, record);
  }

  /** The stored snapshot, brought up to date with the records after it for as long as `follow` takes them. */
  async timeline(follow: Follow = applyRecord): Promise<Timeline> {
    const [snapshot] = await this.store.cached(['timeline']);
    const start = (snapshot as Timeline | undefined) ?? EMPTY_TIMELINE;
    let timeline = start;
    for (let last = start.seq; timeline.seq === last; last += BATCH) {
      for (const record of await this.store.read(last + 1, last + BATCH)) {
        const next = follow(timeline, record);
        if (!next) break;
        timeline = next;
        this.remember(record);
      }
    }
    if (timeline.seq - start.seq >= PAGE) this.snapshot(timeline);
    return timeline;
  }

  snapshot(timeline: Timeline): void {
    this.store.cache('timeline', timeline);
  }

  async records(seqs: readonly number[]): Promise<LogRecord[]> {
    const found = new Map(seqs.map((seq) => [seq, this.#records.get(seq)]));
    const ranges: [number, number][] = [];
    for (const seq of [...found.keys()].filter((each) => !found.get(each)).sort((a, b) => a - b)) {
      const last = ranges.at(-1);
      if (last && seq - last[1] <= NEAR) last[1] = seq;
      else ranges.push([seq, seq]);
    }
    for (const records of await Promise.all(ranges.map((range) => this.store.read(...range)))) {
      for (const record of records) {
        found.set(record.seq, record);
        this.remember(record);
      }
    }
    return seqs.map((seq) => {
      const record = found.get(seq);
      if (!record) throw new Error(`Record ${seq} is missing from the log.`);
      return record;
    });
  }

  async versionsAt(pointers: readonly Pointer[]): Promise<Version[]> {
    const records = await this.records(pointers.map(seqOf));
    return records.map((record, place) => versionIn(record, sourceOf(pointers[place] ?? 0)[1]));
  }

  versions(timeline: Timeline, from: number, to: number): Promise<Version[]> {
    return this.versionsAt(pointersOf(timeline, from, to));
  }

  /** The versions that the one at `pointer` replaced, the latest first. */
  async earlierVersions(pointer: Pointer): Promise<Version[]> {
    const [record] = await this.records([seqOf(pointer)]);
    const revision = record?.kind === 'correction' ? record.revisions[sourceOf(pointer)[1]] : undefined;
    if (revision?.op !== 'replace') return [];
    const earlier = pointerTo(revision.at);
    return [...(await this.versionsAt([earlier])), ...(await this.earlierVersions(earlier))];
  }

  /** The state after the first `count` entries. It is the caller's own, to change in place. */
  async stateAt(timeline: Timeline, count: number): Promise<Campaign> {
    let page = Math.floor(count / PAGE);
    let state: Campaign | undefined;
    while (page > 0 && !(state = await this.#checkpoint(timeline, page))) page--;
    state ??= emptyCampaign();
    for (let from = page * PAGE; from < count; from += BATCH) {
      const versions = await this.versions(timeline, from, Math.min(count, from + BATCH));
      for (const [offset, { entry }] of versions.entries()) {
        foldEntry(state, entry);
        // A long replay leaves few checkpoints on its way. Those between are made when they are first wanted.
        const folded = from + offset + 1;
        if (folded % BATCH === 0 || count - folded < BATCH) this.checkpoint(timeline, folded, state);
      }
    }
    return state;
  }

  /** The wording of entries `from` up to `to`, and the state after them. */
  async lines(timeline: Timeline, from: number, to: number): Promise<{ lines: Line[]; state: Campaign }> {
    const [state, versions] = await Promise.all([
      this.stateAt(timeline, from),
      this.versions(timeline, from, to),
    ]);
    return { lines: versions.map((version, offset) => narrate(state, version, from + offset)), state };
  }

  /** Stores `state` as the state after `count` entries, if a page ends there. */
  checkpoint(timeline: Timeline, count: number, state: Campaign): void {
    if (count % PAGE !== 0) return;
    const page = count / PAGE;
    const [key, stamp] = [`state/${timeline.view}/${page}`, timeline.pages[page - 1]?.stamp];
    this.store.cache(key, { stamp, json: JSON.stringify(this.#annex.stow(state, `${key}/${stamp}`)) });
  }

  async #checkpoint(timeline: Timeline, page: number): Promise<Campaign | undefined> {
    const keys = [...new Set(['present', timeline.view])].map((view) => `state/${view}/${page}`);
    const stamp = timeline.pages[page - 1]?.stamp;
    const name = `${keys.join()}/${stamp}`;
    const fetched = this.#fetched.get(name) ?? this.store.cached(keys);
    this.#fetched.set(name, fetched);
    let found: Annexed | undefined;
    for (const value of await fetched) found ??= unpack<Annexed>(value, stamp);
    const state = found && (await this.#annex.restore(found));
    if (!state) this.#fetched.delete(name);
    return state;
  }
}

/** A cached value, unless it is missing, damaged or made from other entries. */
export function unpack<Value>(cached: unknown, stamp: number | undefined): Value | undefined {
  const { stamp: made, json } = (cached ?? {}) as { stamp?: number; json?: string };
  if (made === undefined || made !== stamp) return undefined;
  try {
    return JSON.parse(json ?? '') as Value;
  } catch {
    return undefined;
  }
}

function versionIn(record: LogRecord, index: number): Version {
  if (record.kind === 'entry') return { entry: record.entry, at: record.at };
  const revision = record.kind === 'correction' && record.revisions[index];
  if (!revision) throw new Error(`Record ${record.seq} does not hold the entry that the log points to.`);
  const how = index > 0 ? 'followed' : revision.op === 'insert' ? 'inserted' : 'direct';
  return {
    entry: revision.entry,
    at: record.at,
    correction: { how, reason: record.reason, was: revision.was },
  };
}
