<script lang="ts">
  import type { Library } from '../projections/library';
  import Campaign from './Campaign.svelte';
  import Welcome from './Welcome.svelte';

  let { library }: { library: Library } = $props();
  const { open$: open, notices$: notices } = $derived(library);
</script>

<div class="shell">
  {#each $notices as notice (notice)}
    <p class="notice" role="alert">
      {notice}
      <button class="small push" onclick={() => notices.next($notices.filter((each) => each !== notice))}>
        Dismiss
      </button>
    </p>
  {/each}
  {#if $open}
    {#key $open}<Campaign {library} open={$open} />{/key}
  {:else}
    <Welcome {library} />
  {/if}
</div>

<style>
  .shell {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .notice {
    display: flex;
    gap: 16px;
    align-items: center;
    padding: 8px 16px;
    background: var(--note-fill);
    overflow-wrap: anywhere;
  }
</style>
