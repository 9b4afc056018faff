<script lang="ts">
  import type { Exported } from '@shared/export/formats';
  import { setPaper } from './paper';
  import Pieces from './Pieces.svelte';
  import { beginningOf, firstRowsOf, PREVIEW_LENGTH } from './preview';

  let { exported, onsay }: { exported: Exported; onsay: (status: string) => void } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
<div class="preview" role="region" aria-label="Preview" tabindex="0">
  {#if exported.pieces}
    <Pieces pieces={exported.pieces} {onsay} />
  {:else if exported.format === 'html'}
    <div class="paper" {@attach (host) => setPaper(host, exported, PREVIEW_LENGTH)}></div>
  {:else if exported.format === 'csv'}
    {const [columns = [], ...rows] = $derived(firstRowsOf(exported))}
    <table>
      <thead>
        <tr>
          {#each columns as column (column)}<th>{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          <tr>
            {#each row as cell, place (place)}<td class="clip">{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <pre>{beginningOf(exported)}</pre>
  {/if}
</div>

<style>
  .preview {
    height: 100%;
    overflow: auto;
    outline-offset: -2px;
  }
  .paper {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 100%;
  }
  pre {
    padding: 10px 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  table {
    border-collapse: collapse;
    font-size: 12px;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--raised);
    text-align: start;
  }
  th,
  td {
    max-width: 300px;
    padding: 3px 8px;
    border: 1px solid var(--line);
  }
</style>
