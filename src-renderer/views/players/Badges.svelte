<script lang="ts">
  let { badges }: { badges: readonly string[] } = $props();
</script>

{#each badges as badge, index (index)}<span>{badge}</span>{/each}

<style>
  span {
    padding: 0.05em 0.6em 0.1em;
    border-radius: 1em;
    background: var(--bad-fill);
    color: var(--bad-text);
    font-size: 0.78em;
    overflow-wrap: anywhere;
  }
</style>
