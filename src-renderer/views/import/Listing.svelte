<!-- A list that scrolls, and draws only what is in view once it is long. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { VList } from 'virtua/svelte';

  let { label, items, row }: { label: string; items: readonly Item[]; row: Snippet<[Item]> } = $props();
  const LONG = 7;
</script>

{#if items.length > LONG}
  <div class="listing long">
    <VList data={items} role="list" aria-label={label} tabindex={0}>
      {#snippet children(item)}<div class="item" role="listitem">{@render row(item)}</div>{/snippet}
    </VList>
  </div>
{:else}
  <ul class="listing" aria-label={label}>
    {#each items as item, index (index)}<li class="item">{@render row(item)}</li>{/each}
  </ul>
{/if}

<style>
  .listing {
    margin-top: 4px;
    padding: 4px 0;
    border-radius: 8px;
    background: var(--page);
  }
  .long {
    height: 190px;
  }
  .item {
    padding: 3px 10px;
    overflow-wrap: anywhere;
  }
</style>
