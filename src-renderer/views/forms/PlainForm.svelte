<!-- For an action whose fields are each a line of text or one of a few choices. -->
<script lang="ts">
  import type { Intent } from '@shared/log/entry';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type Frame } from './frame';
  import type { PlainSpec } from './plain-forms';

  let { frame, initial, spec }: { frame: Frame; initial: Intent; spec: PlainSpec } = $props();
  const fields = opening(() => spec.fields.filter(({ name, ifGiven }) => !ifGiven || name in initial));
  let values = $state(
    opening(() => fields.map(({ name, options }) => initial[name] ?? (options ? options[0]?.[0] : ''))),
  );

  const intent = $derived.by(() => {
    const typed = values.map((value) => (typeof value === 'string' ? value.trim() : value));
    return { ...initial, ...Object.fromEntries(fields.map(({ name }, index) => [name, typed[index]])) };
  });
</script>

<Form {frame} verb={spec.verb} {intent}>
  {#each fields as { name, label, options }, index (name)}
    {#if options}
      <Select {label} bind:value={values[index]} {options} />
    {:else}
      <TextField {label} bind:value={() => String(values[index]), (text) => (values[index] = text)} />
    {/if}
  {/each}
</Form>
