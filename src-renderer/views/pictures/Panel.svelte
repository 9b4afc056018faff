<!-- One picture, with its key. It shows the first `few` of its rows until more are asked for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    rows: number;
    few: number;
    /** What to do when there is nothing to show. */
    empty: string;
    key?: Snippet;
    children: Snippet<[number]>;
  }
  let { title, rows, few, empty, key, children }: Props = $props();
  let steps = $state(1);
  const shown = $derived(few * steps);
</script>

<section aria-label={title}>
  <div class="row head">
    <h2>{title}</h2>
    <span class="row muted push key">{@render key?.()}</span>
  </div>
  {#if rows === 0}
    <p class="muted">{empty}</p>
  {:else}
    {@render children(shown)}
    {#if shown < rows}
      <button class="small" onclick={() => (steps *= 3)}>Show more ({rows - shown} left)</button>
    {/if}
  {/if}
</section>

<style>
  section {
    min-width: 0;
    padding: 11px 14px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  .head {
    margin-bottom: 8px;
  }
  h2 {
    font-size: 19px;
  }
  .key {
    gap: 4px 12px;
    font-size: 12px;

    :global(i) {
      margin-right: 4px;
      font-style: normal;
      font-weight: 700;
    }
  }
  button {
    margin-top: 8px;
  }
</style>
