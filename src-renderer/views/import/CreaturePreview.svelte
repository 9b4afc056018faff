<script lang="ts">
  import { summaryOf, type ImportedCreature } from '@shared/import/events';
  import { factsOf } from '@shared/import/report';
  import { capitalised } from '@shared/words/english';

  let { creature, open }: { creature: ImportedCreature; open: boolean } = $props();
</script>

<details {open}>
  <summary>{capitalised(summaryOf(creature))}</summary>
  <dl>
    {#each factsOf(creature) as [label, text], index (index)}
      <dt class="muted">{label}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
</details>

<style>
  summary {
    color: var(--text);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px 12px;
    margin-top: 6px;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--page);
    overflow-wrap: anywhere;
  }
  dt {
    max-width: 110px;
  }
</style>
