<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  type Props = { label: string; value: number | undefined } & Omit<HTMLInputAttributes, 'type'>;
  let { label, value = $bindable(), ...input }: Props = $props();
</script>

<Field {label}>
  {#snippet children(id)}
    <input {id} type="number" bind:value={() => value, (typed) => (value = typed ?? undefined)} {...input} />
  {/snippet}
</Field>
