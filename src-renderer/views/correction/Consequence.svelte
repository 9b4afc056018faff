<!-- One entry that a correction changes, with the GM's choices if it is a conflict. -->
<script lang="ts">
  import type { Choice, Decision } from '@shared/correction/follow';
  import type { Row } from '@shared/correction/plan';
  import { lostFrom, whenOf } from '@shared/log/line';
  import { textOf } from '@shared/words/phrase';
  import Shifts from '../../ui/Shifts.svelte';
  import LogLine from '../log/LogLine.svelte';
  import { changedIn } from './changed';
  import RollField from './RollField.svelte';

  let { row, ondecide }: { row: Row; ondecide: (decision: Decision) => void } = $props();
  const { before, after, shifts, conflict } = $derived(row);
  const lost = $derived(before && !after.voided ? lostFrom(before, after) : '');
  const LABELS: Record<Choice, string> = { keep: 'Keep as played', accept: 'Accept', void: 'Void it' };
</script>

<div class="consequence" role="group" aria-label="Entry {after.position + 1}: {textOf(after.headline)}">
  <div class="muted when">{before ? `Entry ${after.position + 1}` : 'New'}<br />{whenOf(after)}</div>
  <div class="what">
    <LogLine line={changedIn(row)} />
    {#if lost}<p class="muted lost">Was: <s>{lost}</s></p>{/if}
    {#if conflict}
      <div class="row">
        <p><span class="tag bad">needs a ruling</span> {conflict.reasons.join(' ')}</p>
        <span class="row push">
          {#each conflict.choices as choice (choice)}
            <button
              type="button"
              class="small"
              aria-pressed={conflict.choice === choice}
              onclick={() => ondecide({ choice })}
            >
              {LABELS[choice]}
            </button>
          {/each}
        </span>
      </div>
      {#if conflict.accepted}
        {const { draft, questions } = $derived(conflict.accepted)}
        {#each questions as met (met.question.key)}
          <RollField
            {draft}
            {met}
            eager={met === questions.find(({ open }) => open)}
            onchange={(next) => ondecide({ choice: 'accept', draft: next })}
          />
        {/each}
      {/if}
    {/if}
  </div>
  <Shifts {shifts} />
</div>

<style>
  .consequence {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 14px;
    align-items: start;
    padding: 6px 8px;
    border-top: 1px solid var(--line);
  }
  .when,
  .lost {
    font-size: 12px;
  }
  .what {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    overflow-wrap: anywhere;
  }
</style>
