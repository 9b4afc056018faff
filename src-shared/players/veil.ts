import type { Campaign, Condition, Creature, Effect, Reminder } from '../campaign/state';
import type { Target } from '../campaign/target';
import type { Ref } from '../rules/action-kind';
import { castingOf } from '../rules/table/effects';
import { catalogueOf } from '../spells/catalogue';
import { folded } from '../words/english';
import type { Phrase } from '../words/phrase';
import { aliasesOf, finderOf, mentioning, partsOf } from './names';

const namesOf = ({ id, name, formerNames = [] }: Creature): Ref[] =>
  [name, ...formerNames].map((each) => ({ id, name: each }));

/** Each hidden creature, once under every name that she has had. */
export const hiddenIn = (state: Campaign): Ref[] =>
  Object.values(state.creatures)
    .filter(({ hidden }) => hidden)
    .flatMap(namesOf);

/** Whom the players know of, while the roster stays as it is. The one judge for their log and their screen. */
export class Veil {
  readonly hidden: ReadonlySet<string>;
  /** The players' own casters. Of anyone else they learn the deeds, and not the numbers. */
  readonly party: ReadonlySet<string>;
  /** For text that someone wrote. */
  readonly isNamedIn: (text: string) => boolean;
  /** For the rules' own wording, where a hidden "Shadow" must not blot out "shadow walk". */
  readonly isNamedInRules: (text: string) => boolean;

  readonly #names: ReadonlySet<string>;
  readonly #hasPart: (name: string) => boolean;
  readonly #known: readonly string[];
  readonly #aliases: Map<string, string>;
  readonly #aliased: RegExp;

  /** `alsoHidden` are creatures who count as hidden although they are not yet, or not yet there. */
  constructor(state: Campaign, alsoHidden: readonly Ref[] = []) {
    this.hidden = new Set([...hiddenIn(state), ...alsoHidden].map(({ id }) => id));
    const everyone = Object.values(state.creatures);
    const known = everyone.filter(({ id }) => !this.hidden.has(id));
    const unknown = everyone.filter(({ id }) => this.hidden.has(id));
    const openGroups = new Set(known.flatMap(({ group, shelved }) => (shelved ? [] : folded(group))));
    const groups = unknown.flatMap(({ group }) => (group && !openGroups.has(folded(group)) ? group : []));
    const taken = new Set(known.map(({ name }) => folded(name)));
    const own = [...unknown.flatMap(namesOf), ...alsoHidden]
      .map(({ name }) => name)
      .filter((name) => !taken.has(folded(name)));
    const names = [...own, ...groups];

    this.party = new Set(known.filter(({ npc, shelved }) => !npc && !shelved).map(({ id }) => id));
    this.#names = new Set(names.map(folded));
    this.#known = known.map(({ name }) => name);
    this.#aliases = aliasesOf(this.#known, names);
    this.#aliased = finderOf(this.#aliases.size > 0 ? this.#known : []);
    const { edition } = state;
    const parts = partsOf(own, [...this.#known, ...openGroups]);
    const inText = mentioning(names, () => this.#known);
    const inRules = mentioning(names, () => [
      ...this.#known,
      ...catalogueOf(edition).map(({ name }) => name),
    ]);
    this.#hasPart = parts.inName;
    this.isNamedIn = (text) => inText(text) || parts.inProse(text);
    this.isNamedInRules = (text) => inRules(text) || parts.inProse(text);
  }

  /** A mere name is hidden when it is a hidden creature's, whole or in part, or that of a group with nobody else in it. */
  hides({ id, name }: Target): boolean {
    if (id) return this.hidden.has(id);
    return this.#names.size > 0 && (this.#names.has(folded(name)) || this.#hasPart(name));
  }

  hidesEffect({ secret, caster, name }: Effect): boolean {
    return secret ?? (this.hidden.has(caster) || this.isNamedInRules(name));
  }

  hidesCondition({ secret, target, name }: Condition): boolean {
    return secret ?? (this.hides(target) || this.isNamedIn(name));
  }

  /** One that the GM wrote is a note to herself. A slow spell's is worded with its caster's name at the time. */
  hidesReminder({ secret, id, text }: Reminder): boolean {
    if (secret || id.endsWith('.reminder') || this.isNamedInRules(text)) return true;
    return id.endsWith(castingOf('')) && !this.#known.some((name) => text.startsWith(name));
  }

  /** With each creature as the players know her. */
  reworded(text: string): string {
    return this.#aliases.size > 0
      ? text.replace(this.#aliased, (name) => this.#aliases.get(name) ?? name)
      : text;
  }

  rephrased(phrase: Phrase): Phrase {
    if (this.#aliases.size === 0) return phrase;
    return phrase.map((part) =>
      typeof part === 'string'
        ? this.reworded(part)
        : 'name' in part
          ? { name: this.reworded(part.name) }
          : part,
    );
  }
}
