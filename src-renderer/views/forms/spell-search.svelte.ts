import { bestOf, matching, type Choice } from '@shared/commands/match';
import type { Spell } from '@shared/spells/spell';

/** What is typed into a spell picker, and the spell that this comes to. */
export class SpellSearch {
  #text = $state('');
  picked = $state.raw<Spell>();
  readonly #choices: () => readonly Choice<Spell>[];

  readonly matches = $derived.by(() => matching(this.#text, this.#choices()));

  /** The one picked, or else the one best match. */
  readonly chosen = $derived.by(() => {
    const [best, equal] = this.#text.trim() ? bestOf(this.matches) : [];
    return this.picked ?? (equal ? undefined : best?.value);
  });

  constructor(choices: () => readonly Choice<Spell>[], start?: Spell) {
    this.#choices = choices;
    this.#text = start?.name ?? '';
    this.picked = start;
  }

  get text(): string {
    return this.#text;
  }

  type(text: string): void {
    this.#text = text;
    this.picked = undefined;
  }

  pick(spell: Spell): void {
    this.picked = spell;
  }
}
