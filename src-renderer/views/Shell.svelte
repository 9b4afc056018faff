<script lang="ts">
  import type { Library } from '../projections/library';
  import { listingOf } from '../projections/shelf';
  import Boundary from '../ui/Boundary.svelte';
  import Campaign from './Campaign.svelte';
  import { saveToFile } from './files/saving';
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
  {#key $open}
    <Boundary name={$open ? 'The campaign' : 'The list of campaigns'}>
      {#if $open}<Campaign {library} open={$open} />{:else}<Welcome {library} />{/if}
      {#snippet actions()}
        {#if $open}
          <button onclick={() => library.attempt(() => saveToFile(library, listingOf($open.ledger)))}>
            Save to a file
          </button>
          <button onclick={() => library.close()}>All campaigns</button>
        {/if}
      {/snippet}
    </Boundary>
  {/key}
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
