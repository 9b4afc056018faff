<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { notation } from '@shared/dice/dice';
  import { attachTable, defineTable, removeTable, rollTable } from '@shared/rules/roll-tables/actions';
  import { flawsOf, rangeText } from '@shared/rules/roll-tables/coverage';
  import { tablesOf, usesOf } from '@shared/rules/roll-tables/tables';
  import { RULEBOOK } from '@shared/rules/systems';
  import { allOf, plural } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const MOST_ROWS = 300;
  const tables = $derived(tablesOf(campaign, RULEBOOK));
  /** A table that has just been written or imported is the one shown. */
  let name = $derived(campaign.tables.at(-1)?.name);
  const table = $derived(tables.find((each) => each.name === name) ?? tables[0]);
  const effectNames = new Map(RULEBOOK.rowEffects.map((each) => [each.id, each.name]));
</script>

{#if table}
  {const own = $derived(campaign.tables.includes(table))}
  {const ours = $derived(RULEBOOK.tables.some((each) => each.name === table.name))}
  {const uses = $derived(usesOf(campaign, RULEBOOK, table))}
  <div class="row bar">
    <Select
      label="Table"
      bind:value={() => table.name, (next) => (name = next)}
      options={tables.map((each) => [each.name, each.name] as const)}
    />
    <button class="lead" onclick={() => screen.ask('Roll on a table', rollTable, { table: table.name })}>
      Roll…
    </button>
    <button onclick={() => screen.ask('Edit a table', defineTable, { table, was: table.name })}>Edit…</button>
    <button
      onclick={() =>
        screen.ask('Copy a table', defineTable, { table: { ...table, name: `${table.name} 2` } })}
    >
      Copy…
    </button>
    <button onclick={() => screen.ask('Attach a table', attachTable, { table: table.name })}>Attach…</button>
    {#if own}<button onclick={() => screen.act(removeTable, { table: table.name })}>
        {ours ? 'Back to the original' : 'Remove'}
      </button>{/if}
    <button class="push" onclick={() => screen.ask('Write a table', defineTable)}>New table…</button>
  </div>
  <p class="muted">
    {notation(table.dice)}, {plural(table.rows.length, 'row')}{own && ours ? ', edited' : ''}.
    {uses.length > 0
      ? `Used for ${allOf(uses)}.`
      : 'Attach it to a rule or a caster, or give it to a wild zone.'}
  </p>
  {#each flawsOf(table).slice(0, 8) as flaw, index (index)}<p class="problem">{flaw}</p>{/each}
  <table class="grid">
    <thead><tr><th>Roll</th><th>What happens</th><th>What the app does</th></tr></thead>
    <tbody>
      {#each table.rows.slice(0, MOST_ROWS) as row, index (index)}
        <tr>
          <th scope="row">{rangeText(row)}</th>
          <td>{row.text}</td>
          <td class="muted">
            {effectNames.get(row.effect ?? '') ??
              (row.table ? `Rolls on ${row.table}` : 'Logs it for you to narrate')}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.rows.length > MOST_ROWS}<p class="muted">
      The editor has the other {plural(table.rows.length - MOST_ROWS, 'row')}.
    </p>{/if}
{/if}

<style>
  .bar {
    align-items: end;
  }
  tbody th {
    white-space: nowrap;
  }
</style>
