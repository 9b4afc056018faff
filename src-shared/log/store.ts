import type { LogRecord } from './records';

/** One campaign's records, and a place for what is derived from them. */
export interface LogStore {
  /** The records numbered `first` to `last` that exist, in order. */
  read(first: number, last: number): Promise<LogRecord[]>;
  /** What was cached under each key by this version of the app. */
  cached(keys: readonly string[]): Promise<unknown[]>;
  /** A cache is disposable, so nobody waits for it and a failure does not matter. */
  cache(key: string, value: unknown): void;
}

/** For the command line and for tests. */
export class MemoryStore implements LogStore {
  readonly caches = new Map<string, unknown>();

  constructor(readonly records: LogRecord[] = []) {}

  async read(first: number, last: number): Promise<LogRecord[]> {
    return this.records.slice(first - 1, last);
  }

  async cached(keys: readonly string[]): Promise<unknown[]> {
    return keys.map((key) => this.caches.get(key));
  }

  cache(key: string, value: unknown): void {
    this.caches.set(key, value);
  }
}
