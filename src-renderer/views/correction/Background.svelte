<!-- How an entry's numbers came about, and what it said before each correction. -->
<script lang="ts">
  import type { Entry } from '@shared/log/entry';
  import type { Version } from '@shared/log/line';
  import Terms from '../../ui/Terms.svelte';

  let { entry, versions }: { entry: Entry; versions: readonly Version[] } = $props();
  const trace = $derived(Object.entries(entry.trace));
  const corrections = $derived(versions.filter(({ correction }) => correction));
  const HOW = {
    direct: 'Corrected',
    inserted: 'Added later',
    followed: 'Updated by a correction of an earlier entry',
  };
  const when = (at: string) =>
    new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#if trace.length > 0}
  <details>
    <summary>How the numbers came about</summary>
    <div class="trace">
      {#each trace as [label, terms] (label)}<Terms {label} {terms} />{/each}
    </div>
  </details>
{/if}
{#if corrections.length > 0}
  <details>
    <summary>Earlier corrections ({corrections.length})</summary>
    <ul>
      {#each corrections as { at, entry: version, correction }, index (index)}
        <li>
          {version.voided ? 'Voided' : HOW[correction?.how ?? 'direct']} on {when(at)}{correction?.reason
            ? `: ${correction.reason}`
            : ''}
          {#if correction?.was}<p class="muted">Was: <s>{correction.was}</s></p>{/if}
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  .trace {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    gap: 12px 24px;
    align-items: start;
    margin-top: 8px;
  }
  li {
    margin-top: 6px;
    overflow-wrap: anywhere;
  }
</style>
