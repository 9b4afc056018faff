<script lang="ts">
  import type { Decision } from '@shared/correction/follow';
  import type { Plan } from '@shared/correction/plan';
  import { plural } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import Shifts from '../../ui/Shifts.svelte';
  import Consequence from './Consequence.svelte';

  let { plan, decisions = $bindable() }: { plan: Plan; decisions: Record<string, Decision> } = $props();
  const BATCH = 40;
  let limit = $state(BATCH);
  let onlyConflicts = $state(false);
  const conflicts = $derived(plan.rows.filter((row) => row.conflict));
  const rows = $derived(onlyConflicts && conflicts.length > 0 ? conflicts : plan.rows);
</script>

<div class="row">
  <span role="status">
    {plan.rows.length === 1
      ? 'No later entry changes.'
      : `Later entries that change: ${(plan.rows.length - 1).toLocaleString('en')}.`}
    {#if conflicts.length > 0}<b>{plural(conflicts.length, 'conflict')}</b>, kept as played unless you choose
      otherwise.{/if}
  </span>
  {#if conflicts.length > 0}
    <span class="push">
      {#if plan.rows.length > 6}<Check label="Only conflicts" bind:checked={onlyConflicts} />{/if}
      <button type="button" class="small" onclick={() => (decisions = {})}>Keep all as played</button>
    </span>
  {/if}
</div>

<div class="list">
  <div class="head muted">
    <span>When</span><span>What changes</span><span>Available / used / spent</span>
  </div>
  {#each rows.slice(0, limit) as row (row.after.id)}
    <Consequence {row} ondecide={(decision) => (decisions = { ...decisions, [row.after.id]: decision })} />
  {/each}
  {#if rows.length > limit}
    <button type="button" class="small more" onclick={() => (limit += BATCH)}>
      Show more ({(rows.length - limit).toLocaleString('en')} left)
    </button>
  {/if}
  <div class="head now">
    <span class="muted">Now</span>
    <span class="muted">
      {plan.shifts.length > 0
        ? 'How the table will stand.'
        : 'Every caster’s points and levels stay as they are.'}
    </span>
    <Shifts shifts={plan.shifts} />
  </div>
</div>

<style>
  .list {
    --columns: 84px minmax(0, 1fr) minmax(0, 250px);
    flex: 0 1 auto;
    min-height: 110px;
    overflow: auto;
  }
  .head {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 14px;
    padding: 0 8px 6px;
  }
  .now {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .more {
    margin: 0 8px 8px;
  }
</style>
