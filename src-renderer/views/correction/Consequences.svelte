<script lang="ts">
  import { arePoints } from '@shared/campaign/standing';
  import type { Choice, Decision } from '@shared/correction/follow';
  import type { Plan } from '@shared/correction/plan';
  import { plural } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import Shifts from '../../ui/Shifts.svelte';
  import Consequence from './Consequence.svelte';

  let { plan, decisions = $bindable() }: { plan: Plan; decisions: Record<string, Decision> } = $props();
  const onPoints = $derived(plan.rows.some(({ shifts }) => arePoints(shifts)));
  const BATCH = 40;
  let limit = $state(BATCH);
  let onlyConflicts = $state(false);
  const conflicts = $derived(plan.rows.filter((row) => row.conflict));
  const later = $derived(plan.rows.length - 1);
  const offering = (choice: Choice) => conflicts.filter(({ conflict }) => conflict?.choices.includes(choice));

  function chooseAll(choice: Choice) {
    decisions = {
      ...decisions,
      ...Object.fromEntries(offering(choice).map(({ after }) => [after.id, { choice }])),
    };
  }

  /** A second Enter must not apply conflicts that the GM has not seen. */
  function takeFocusFromApply(summary: HTMLElement) {
    if (conflicts.length > 0 && !warned && document.activeElement?.hasAttribute('data-apply'))
      summary.focus();
    warned ||= conflicts.length > 0;
  }
  let warned = false;
  const rows = $derived(onlyConflicts && conflicts.length > 0 ? conflicts : plan.rows);
</script>

<div class="row">
  <span role="status" tabindex="-1" {@attach takeFocusFromApply}>
    {#if later === 0}No later entry changes.{:else}This reaches {later.toLocaleString('en')} later {later ===
      1
        ? 'entry'
        : 'entries'}{conflicts.length > 0 ? ', with' : '.'}{/if}
    {#if conflicts.length > 0}<b>{plural(conflicts.length, 'conflict')}</b> to rule on.{/if}
  </span>
  {#if conflicts.length > 0}
    <span class="push">
      {#if plan.rows.length > 6}<Check label="Only conflicts" bind:checked={onlyConflicts} />{/if}
      <button type="button" class="small" onclick={() => (decisions = {})}>Keep all as played</button>
      {#if offering('accept').length > 1}<button
          type="button"
          class="small"
          onclick={() => chooseAll('accept')}
        >
          Accept all
        </button>{/if}
      {#if offering('void').length > 1}<button type="button" class="small" onclick={() => chooseAll('void')}>
          Void all
        </button>{/if}
    </span>
  {/if}
</div>

<div class="list">
  <div class="head muted">
    <span>When</span><span>What changes</span><span>
      {onPoints ? 'Available / used / spent' : 'Before → after'}
    </span>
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
    --columns: 84px minmax(0, 1fr) minmax(0, 240px);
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
