<script lang="ts">
  import type { ShownBadge } from '@shared/players/view';

  let { badges }: { badges: readonly ShownBadge[] } = $props();
</script>

{#each badges as { text, mild } (text)}<span class={{ mild }}>{text}</span>{/each}

<style>
  span {
    padding: 0.05em 0.6em 0.1em;
    border-radius: 1em;
    background: var(--bad-fill);
    color: var(--bad-text);
    font-size: 0.78em;
    overflow-wrap: anywhere;
  }
  .mild {
    background: var(--note-fill);
    color: var(--note-text);
  }
</style>
