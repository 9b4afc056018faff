<script lang="ts">
  import { totalOf } from '@shared/campaign/figure';
  import type { Term } from '@shared/log/entry';
  import { signed } from '@shared/words/english';

  let { label, terms }: { label: string; terms: readonly Term[] } = $props();
</script>

<table>
  <thead>
    <tr><th>{label}</th><th>{totalOf(terms)}</th></tr>
  </thead>
  <tbody>
    {#each terms as { label: cause, amount }, index (index)}
      <tr><td>{cause}</td><td>{index === 0 && amount >= 0 ? amount : signed(amount)}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th {
    padding: 0 0 4px;
    border-bottom: 1px solid var(--edge);
    text-align: start;
  }
  td {
    padding: 3px 0 0;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  tr > :last-child {
    padding-left: 16px;
    text-align: end;
    white-space: nowrap;
  }
</style>
