<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet<[string]> } = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  {@render children(id)}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    align-content: end;
  }
  label {
    color: var(--muted);
    font-size: 12px;
  }
</style>
