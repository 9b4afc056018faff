<!-- The fields of an action, with a preview of what it would do. -->
<script lang="ts">
  import { arePoints } from '@shared/campaign/standing';
  import type { Intent } from '@shared/log/entry';
  import { draftOf } from '@shared/rules/draft';
  import { previewOf } from '@shared/rules/preview';
  import type { Snippet } from 'svelte';
  import Shifts from '../../ui/Shifts.svelte';
  import Chances from '../command/Chances.svelte';
  import LogLine from '../log/LogLine.svelte';
  import type { Frame } from './frame';

  interface Props {
    frame: Frame;
    verb: string;
    /** Or what is still missing. */
    intent: Intent | string;
    /** The fields say it all, so the preview shows only what is wrong. */
    plain?: boolean;
    children: Snippet;
  }
  let { frame, verb, intent, plain = false, children }: Props = $props();
  const preview = $derived(
    typeof intent === 'string' ? intent : previewOf(frame.campaign, draftOf('epreview', intent)),
  );
  const warned = $derived(typeof preview !== 'string' && preview.warnings.length > 0);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (typeof intent !== 'string' && typeof preview !== 'string') frame.onsubmit(intent, warned);
  }
</script>

<form class="stack" novalidate {onsubmit}>
  {@render children()}

  <div class="stack foot">
    <div
      class={['preview', { gone: plain && typeof preview !== 'string' && !warned }]}
      role="group"
      aria-label="Preview"
    >
      {#if typeof preview === 'string'}
        <p class="muted">{preview}</p>
      {:else}
        {const { line, played, shifts, warnings, doubts } = $derived(preview)}
        {#if !plain}<LogLine
            line={played.facts.length > 0 ? { ...line, details: played.facts.map((fact) => [fact]) } : line}
          />{/if}
        {#if shifts.length > 0 && !plain}
          <div>
            {#if arePoints(shifts)}<p class="eyebrow">Available / used / spent</p>{/if}
            <Shifts {shifts} />
          </div>
        {/if}
        {#if !plain && played.notices.length + played.odds.length > 0}<div class="row">
            <Chances {played} />
          </div>{/if}
        {#each doubts as doubt, index (index)}<p class="muted">{doubt}</p>{/each}
        {#each warnings as warning, index (index)}<p class="problem">{warning}</p>{/each}
      {/if}
    </div>

    <div class="row">
      <button type="button" class="push" onclick={frame.oncancel}>Cancel</button>
      <button class="primary" disabled={typeof preview === 'string'}>
        {frame.verb ?? verb}{warned ? ' anyway' : ''}
      </button>
    </div>
  </div>
</form>

<style>
  .foot {
    position: sticky;
    bottom: -22px;
    margin-bottom: -22px;
    padding-block: 4px 18px;
    background: var(--panel);
  }
  .preview.gone {
    display: none;
  }
  .preview {
    display: grid;
    gap: 8px;
    max-height: 40dvh;
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--page);
    overflow: auto;
  }
</style>
