<script lang="ts">
  import type { Part } from '@shared/words/phrase';

  let { phrase, ondie }: { phrase: readonly Part[]; ondie?: (key: string) => void } = $props();
</script>

{#each phrase as part, index (index)}
  {#if typeof part === 'string'}{part}{:else if 'name' in part}<b>{part.name}</b>{:else if ondie}<button
      class="die"
      aria-label="Correct the roll of {part.shows}"
      onclick={() => ondie(part.die)}
    >
      {part.shows}
    </button>{:else}<span class="die">{part.shows}</span>{/if}
{/each}

<style>
  .die {
    position: relative;
    min-width: 24px;
    padding: 0 5px;
    line-height: 16px;
    border: 1px solid var(--edge);
    border-radius: 5px;
    background: none;
    color: var(--text);
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  button.die:hover {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
