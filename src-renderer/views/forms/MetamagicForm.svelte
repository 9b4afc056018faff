<script lang="ts">
  import { defineMetamagic } from '@shared/rules/cast/metamagic';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof defineMetamagic> = $props();
  let feat = $state({ adjective: '', levels: 1, ...opening(() => initial.feat) });
  const adjective = $derived(feat.adjective.trim().toLowerCase());
  const intent = $derived(
    /^\S{2,}$/.test(adjective)
      ? defineMetamagic.intent({ feat: { ...feat, adjective }, removed: initial.removed })
      : 'Give the one word that goes before a spell’s name.',
  );
</script>

<Form {frame} verb="Save" {intent}>
  <div class="fields">
    <TextField label="Word" bind:value={feat.adjective} placeholder="twinned" />
    <NumberField label="Levels it adds" bind:value={feat.levels} min={0} />
  </div>
  <div class="fields">
    <NumberField label="Dice ×" bind:value={feat.dice} step="any" placeholder="1" />
    <NumberField label="Duration ×" bind:value={feat.duration} step="any" placeholder="1" />
    <NumberField label="Range ×" bind:value={feat.range} step="any" placeholder="1" />
  </div>
  <Check
    label="The dice show their most"
    bind:checked={() => feat.maximizes ?? false, (on) => (feat.maximizes = on || undefined)}
  />
</Form>
