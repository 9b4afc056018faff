<script lang="ts">
  import type { Line } from '@shared/log/line';
  import { asSentence, rowsOf } from '@shared/words/phrase';
  import Words from '../../ui/Words.svelte';

  interface Props {
    line: Line;
    /** Called with a die's key when that is what was clicked. Left out, nothing can be clicked. */
    onopen?: (die?: string) => void;
    /** What a click on the first line does instead of opening the entry. */
    onpick?: () => void;
  }
  let { line, onopen, onpick = onopen && (() => onopen()) }: Props = $props();
  const { correction } = $derived(line);
  const verb = $derived(
    line.voided
      ? 'voided'
      : { direct: 'corrected', inserted: 'added later', followed: 'updated' }[correction?.how ?? 'direct'],
  );
</script>

{#snippet headline()}
  <span class={['headline', { note: line.topic === 'note' }]}>
    <Words phrase={asSentence(line.headline)} />
  </span>
  {#each line.tags ?? [] as tag (tag)}<span class={['tag', tag === 'surge' ? 'note' : 'bad']}>
      {tag}
    </span>{/each}
  {#if line.shared}<span class="tag">for the players</span>{/if}
  {#if line.overruled.length > 0 && !line.kept}<span class="tag bad">overruled</span>{/if}
  {#if line.kept && !line.voided}<span class="tag note">kept as played</span>
  {:else if correction || line.voided}<span class={['tag', { note: correction?.how !== 'followed' }]}>
      {verb}
    </span>{/if}
{/snippet}

<div class={['line', { voided: line.voided }]}>
  {#if onpick}
    <button class="plain first" onclick={onpick}>
      <span>{@render headline()}</span><span class="number">{line.position + 1}</span>
    </button>
  {:else}
    <div>{@render headline()}</div>
  {/if}
  {#each rowsOf(line.details) as row, index (index)}
    <p class="details"><Words phrase={asSentence(row)} ondie={onopen} /></p>
  {/each}
  {#each line.overruled as reason, index (index)}<p class="remark">{reason}</p>{/each}
  {#if correction}
    {#if correction.was && !line.voided}<p class="remark">Was: <s>{correction.was}</s></p>{/if}
    {#if correction.reason && correction.how !== 'followed'}<p class="remark">
        Reason: {correction.reason}
      </p>{/if}
  {/if}
</div>

<style>
  .line {
    overflow-wrap: anywhere;
  }
  .tag + .tag {
    margin-left: 3px;
  }
  .first {
    display: flex;
    gap: 8px;
    justify-content: space-between;
    align-items: baseline;
    width: 100%;
  }
  .number {
    color: var(--faint);
    font-size: 11px;
    white-space: nowrap;
  }
  .headline.note {
    font: 15px/1.3 var(--serif);
    white-space: pre-line;
  }
  .details,
  .remark {
    color: var(--muted);
    font-size: 12px;
    line-height: 1.65;
  }
  .remark {
    line-height: 1.45;
  }
  .voided :is(.headline, .details) {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
