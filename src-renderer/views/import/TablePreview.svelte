<script lang="ts">
  import type { RollTable } from '@shared/campaign/roll-table';
  import { notation } from '@shared/dice/dice';
  import { flawsOf } from '@shared/rules/roll-tables/coverage';
  import { plural } from '@shared/words/english';
  import Listing from './Listing.svelte';

  let { table, open: initially }: { table: RollTable; open: boolean } = $props();
  let open = $derived(initially);
  const flaws = $derived(flawsOf(table));
</script>

<details bind:open>
  <summary>
    {notation(table.dice)}, {plural(table.rows.length, 'row')}{flaws.length === 0
      ? ', one for every roll'
      : ''}
  </summary>
  {#if open}
    <Listing label="Rows" items={table.rows}>
      {#snippet row({ low, high, text, table: next })}
        <div class="roll">
          <span class="muted">{low}{high > low ? `–${high}` : ''}</span>
          <span>
            {text}
            {#if next}<span class="tag note">rolls on</span>{/if}
          </span>
        </div>
      {/snippet}
    </Listing>
  {/if}
</details>
{#if flaws.length > 0}<p class="problem">{flaws.join(' ')}</p>{/if}

<style>
  summary {
    color: var(--text);
  }
  .roll {
    display: grid;
    grid-template-columns: minmax(48px, auto) minmax(0, 1fr);
    gap: 10px;
    font-variant-numeric: tabular-nums;
  }
</style>
