import { distance } from 'fastest-levenshtein';
import { EDITIONS } from '../campaign/edition';
import type { Campaign } from '../campaign/state';
import { exactly, type Choice } from '../commands/match';
import { spellsOf } from '../rules/cast/spellbook';
import { catalogueOf } from '../spells/catalogue';
import type { Spell } from '../spells/spell';
import { keyOf, squeezed } from './text';

export const DEGREES = 'greater|lesser|mass|communal|improved|major|minor|supreme';
const INVERTED = new RegExp(`^(.+?)(?:, ?| \\()(${DEGREES})\\)?$`, 'i');

/** "Dispel Magic, Greater" as it is said, and as the catalogue has it. */
export const uninverted = (name: string): string => name.replace(INVERTED, '$2 $1');

/** In the catalogue's letter case, where only a numeral has capitals. */
export const spokenName = (name: string): string =>
  uninverted(squeezed(name))
    .toLowerCase()
    .replace(/ (?:ix|iv|vi{0,3}|i{1,3})$/, (numeral) => numeral.toUpperCase());

/** The spells that lost more than their inventor's name in the open rules. */
const RENAMED: [RegExp, string][] = [
  [/^mordenkainen'?s (?=sword|disjunction|faithful|lucubration|magnificent|private)/i, "mage's "],
  [/^(?:blindness|deafness)$/i, 'blindness/deafness'],
  [/^(?:clairaudience|clairvoyance)$/i, 'clairaudience/clairvoyance'],
  [/^(?:geas|quest)$/i, 'geas/quest'],
];

const SHORTEST_WITH_A_SLIP = 9;

/** Finds spells by the names that people print. */
export class Lexicon {
  readonly #choices: Choice<Spell>[];
  #keys?: [string, Spell][];

  constructor(spells: readonly Spell[]) {
    this.#choices = spells.map((value) => ({ name: value.name, value }));
  }

  /** The campaign's spells, and after them those that only another edition has. */
  static of(campaign: Campaign): Lexicon {
    return new Lexicon([...spellsOf(campaign), ...EDITIONS.flatMap(catalogueOf)]);
  }

  named(printed: string): Spell | undefined {
    const name = uninverted(squeezed(printed.slice(0, 200)));
    const renamed = RENAMED.reduce((text, [old, open]) => text.replace(old, open), name);
    return exactly(name, this.#choices) ?? exactly(renamed, this.#choices);
  }

  /** The spell whose name is one letter away. A numeral is never a slip. */
  misspelt(printed: string): Spell | undefined {
    const key = keyOf(printed);
    if (key.length < SHORTEST_WITH_A_SLIP || /\s[ivx\d]+$/i.test(printed)) return undefined;
    this.#keys ??= this.#choices.map(({ name, value }) => [keyOf(name), value]);
    return this.#keys.find(
      ([other]) =>
        other[0] === key[0] && Math.abs(other.length - key.length) <= 1 && distance(other, key) <= 1,
    )?.[1];
  }
}
