<script lang="ts">
  import TextField from '../../ui/TextField.svelte';

  let { value = $bindable(), usual }: { value: string; usual: readonly string[] } = $props();
</script>

<TextField label="How long" bind:value data-first />
<div class="row">
  {#each usual as span (span)}
    <button type="button" class="small" aria-pressed={value === span} onclick={() => (value = span)}>
      {span}
    </button>
  {/each}
</div>
