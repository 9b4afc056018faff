<script lang="ts">
  import { ABILITIES, ABILITY_NAMES, type Ability } from '@shared/campaign/classes';
  import type { Creature } from '@shared/campaign/state';
  import { RULEBOOK } from '@shared/rules/systems';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    traits: Pick<Creature, 'abilities' | 'feats'>;
    /** The scores that matter to her casting. */
    wanted: readonly Ability[];
  }
  let { traits = $bindable(), wanted }: Props = $props();
</script>

<div class="fields">
  {#each ABILITIES.filter((each) => wanted.includes(each) || each in traits.abilities) as ability (ability)}
    <NumberField
      label={ABILITY_NAMES[ability]}
      bind:value={traits.abilities[ability]}
      min={1}
      placeholder="10"
    />
  {/each}
  {#each RULEBOOK.feats.filter((feat) => feat.stacks) as { id, name, about } (id)}
    <NumberField label={name} title={about} bind:value={traits.feats[id]} min={0} placeholder="Times taken" />
  {/each}
</div>
<div>
  {#each RULEBOOK.feats.filter((feat) => !feat.stacks) as { id, name, about } (id)}
    <Check
      label={name}
      title={about}
      bind:checked={() => Boolean(traits.feats[id]), (on) => (traits.feats[id] = Number(on))}
    />
  {/each}
</div>
