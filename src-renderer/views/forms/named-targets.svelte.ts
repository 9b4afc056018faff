import type { Campaign } from '@shared/campaign/state';
import type { Target } from '@shared/campaign/target';
import { targetsNamed, writeTargets } from '@shared/commands/targets';
import { RULEBOOK } from '@shared/rules/systems';

/** What is typed into a field of targets, and the creatures that this comes to. */
export class NamedTargets {
  text = $state('');
  readonly #campaign: () => Campaign;

  /** Or the reason why the text cannot be read. */
  readonly all = $derived.by(() => targetsNamed(this.#campaign(), RULEBOOK, this.text));

  constructor(campaign: () => Campaign, start: readonly (Target | undefined)[] = []) {
    this.#campaign = campaign;
    this.text = writeTargets(
      campaign(),
      RULEBOOK,
      start.filter((target) => target !== undefined),
    );
  }

  get one(): Target | string {
    if (typeof this.all === 'string') return this.all;
    const [only, another] = this.all;
    return only && !another ? only : 'Name one creature.';
  }
}
