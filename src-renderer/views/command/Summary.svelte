<!-- What an action would do, on one line where it fits. -->
<script lang="ts">
  import type { Preview } from '@shared/rules/preview';
  import { plural } from '@shared/words/english';
  import { asSentence } from '@shared/words/phrase';
  import Chances from './Chances.svelte';
  import Words from '../../ui/Words.svelte';

  let { preview, slips = [] }: { preview: Preview; slips?: readonly string[] } = $props();
  const { line, played, shifts, warnings, doubts } = $derived(preview);
  const SHOWN = 3;
</script>

<span class="clip headline"><Words phrase={asSentence(line.headline)} /></span>
{#if played.facts.length > 0}<span class="muted">{played.facts.join(' · ')}</span>{/if}
{#each shifts.slice(0, SHOWN) as { who, before, after }, index (index)}
  <span class="muted" title="Available / used / spent">
    {shifts.length > 1 || line.topic !== 'cast' ? who : ''}
    {before} → <span class="after">{after}</span>
  </span>
{/each}
{#if shifts.length > SHOWN}<span class="muted">and {plural(shifts.length - SHOWN, 'other')}</span>{/if}
{#each [...slips, ...doubts] as doubt, index (index)}<span class="tag note">{doubt}</span>{/each}
{#each warnings as warning, index (index)}<span class="warning">{warning}</span>{/each}
<Chances {played} />

<style>
  .headline {
    max-width: 100%;
  }
  .after {
    color: var(--text);
  }
  .warning {
    padding: 1px 9px;
    border-radius: 10px;
    background: var(--bad-fill);
    color: var(--bad-text);
    font-size: 12px;
  }
</style>
