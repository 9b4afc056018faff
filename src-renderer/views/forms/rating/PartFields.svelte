<!-- One of the spells that are cast as one. -->
<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { unitsOf, type Part } from '@shared/rules/magic-rating/chance';
  import {
    describeUpgrade,
    ratedSpellNamed,
    ratedSpellsOf,
    UNIT_NAMES,
    unitsIncluded,
  } from '@shared/rules/magic-rating/spells';
  import { canSustain } from '@shared/rules/magic-rating/working';
  import { capitalised } from '@shared/words/english';
  import Flag from '../../../ui/Flag.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import TargetsField from '../TargetsField.svelte';

  interface Props {
    campaign: Campaign;
    part: Part;
    targets: string;
    onremove?: () => void;
  }
  let { campaign, part = $bindable(), targets = $bindable(), onremove }: Props = $props();
  const { spell } = $derived(part);
</script>

<fieldset class="stack" aria-label={spell.name}>
  <div class="row">
    <b>{capitalised(spell.name)}</b>
    <span class="muted">penalty {[spell.penalty, describeUpgrade(spell)].filter(Boolean).join(', ')}</span>
    {#if onremove}<button type="button" class="small push" onclick={onremove}>Leave it out</button>{/if}
  </div>
  {#if spell.upgrade}
    <NumberField
      label={capitalised(UNIT_NAMES[spell.upgrade.unit])}
      bind:value={() => unitsOf(part), (units) => (part.units = units)}
      min={unitsIncluded(spell)}
    />
  {:else if spell.binds}
    <Select
      label="Bound spell"
      bind:value={() => part.bound?.name, (name) => (part.bound = ratedSpellNamed(campaign, name ?? ''))}
      options={ratedSpellsOf(campaign).map(
        ({ name, penalty }) => [name, `${capitalised(name)}, ${penalty}`] as const,
      )}
    />
  {/if}
  {#if spell.range !== 'self'}<TargetsField {campaign} bind:text={targets} first />{/if}
  {#if canSustain(spell)}<Flag
      label="Sustain it, at its penalty to every other spell"
      bind:value={part.sustained}
    />{/if}
</fieldset>

<style>
  fieldset {
    gap: 6px;
  }
</style>
