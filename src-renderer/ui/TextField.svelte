<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  let {
    label,
    value = $bindable(),
    ...input
  }: { label: string; value: string } & HTMLInputAttributes = $props();
</script>

<Field {label}>
  {#snippet children(id)}<input {id} autocomplete="off" spellcheck="false" bind:value {...input} />{/snippet}
</Field>
