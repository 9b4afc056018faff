<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [Value, string])[];
  }
  let { label, value = $bindable(), options }: Props = $props();
</script>

<Field {label}>
  {#snippet children(id)}
    <select {id} bind:value>
      {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
    </select>
  {/snippet}
</Field>
