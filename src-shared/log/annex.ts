import QuickLRU from 'quick-lru';
import type { Campaign } from '../campaign/state';
import type { LogStore } from './store';

/** The parts of a state that an import can make large. The reducer replaces these lists, and never changes one in place. */
const BULKY = ['customSpells', 'tables'] as const;
type Bulky = (typeof BULKY)[number];

/** A state in which a long list has given way to the key that it is cached under. */
export type Annexed = Omit<Campaign, Bulky> & Record<Bulky, readonly unknown[] | string>;

/** Shorter JSON than this stays in the checkpoint. */
const SHORTEST = 10_000;

/** Caches imported spells and tables once, for all the checkpoints that have them. */
export class Annex {
  readonly #keys = new WeakMap<readonly unknown[], string>();
  readonly #lists = new QuickLRU<string, readonly unknown[]>({ maxSize: 4 });

  constructor(private readonly store: LogStore) {}

  /** `name` must never be given again with another state. */
  stow(state: Campaign, name: string): Annexed {
    const annexed: Annexed = { ...state };
    for (const field of BULKY) {
      const list = state[field];
      const json = this.#keys.has(list) ? '' : JSON.stringify(list);
      if (json.length >= SHORTEST) this.store.cache(this.#remember(`${name}/${field}`, list), json);
      annexed[field] = this.#keys.get(list) ?? list;
    }
    return annexed;
  }

  /** Undefined if a list is missing or damaged, which makes the checkpoint missing too. */
  async restore(annexed: Annexed): Promise<Campaign | undefined> {
    for (const field of BULKY) {
      const key = annexed[field];
      const list = typeof key === 'string' ? (this.#lists.get(key) ?? (await this.#load(key))) : key;
      if (!list) return undefined;
      annexed[field] = list;
    }
    return annexed as Campaign;
  }

  async #load(key: string): Promise<readonly unknown[] | undefined> {
    const [json] = await this.store.cached([key]);
    try {
      return this.#lists.get(this.#remember(key, JSON.parse(json as string) as unknown[]));
    } catch {
      return undefined;
    }
  }

  #remember(key: string, list: readonly unknown[]): string {
    this.#keys.set(list, key);
    this.#lists.set(key, list);
    return key;
  }
}
