<!-- A chart over time in which the pointer or the arrow keys choose a moment, and a click or Enter goes there. -->
<script lang="ts">
  import { whenOf } from '@shared/log/line';
  import type { Stretch } from '@shared/log/scope';
  import { nearest } from '@shared/pictures/selection';
  import { asSentence, textOf } from '@shared/words/phrase';
  import type { Replay } from '../../projections/replay';
  import { latest } from '../../ui/latest.svelte';
  import { useScreen } from '../screen.svelte';
  import Chart from './Chart.svelte';
  import { pixelOf, positionAt } from './measures';

  interface Props {
    label: string;
    stretch: Stretch;
    replay: Replay;
    /** The positions that can be chosen, in order. */
    moments: readonly number[];
    /** Those among them that the pointer can mean, at this height. */
    momentsAt?: (y: number) => readonly number[];
    /** What the chart shows at a position. */
    reading?: (position: number) => string;
    draw: (width: number) => Element;
  }
  let { label, stretch, replay, moments, momentsAt = () => moments, reading, draw }: Props = $props();
  const screen = useScreen();
  let width = $state(0);
  let chosen = $state<number>();
  const line = latest(() => (chosen === undefined ? undefined : replay.lineAt(chosen)));
  const said = $derived(
    line.value ? `${whenOf(line.value)}: ${textOf(asSentence(line.value.headline))}` : '',
  );
  const shown = $derived(chosen === undefined ? '' : (reading?.(chosen) ?? ''));

  function point({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) {
    const { left, top } = currentTarget.getBoundingClientRect();
    chosen = nearest(momentsAt(clientY - top), positionAt(clientX - left, stretch, width));
  }

  const go = () => chosen !== undefined && screen.showMoment(chosen);

  const STEPS: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -Infinity,
    End: Infinity,
  };

  function onkeydown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.key === 'Enter') go();
    else if (!step || event.altKey) return;
    else chosen = moments[Math.max(0, Math.min(moments.length - 1, moments.indexOf(chosen ?? -1) + step))];
    event.preventDefault();
  }
</script>

<div
  class="moments"
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuemin={stretch.from + 1}
  aria-valuemax={stretch.to}
  aria-valuenow={(chosen ?? stretch.from) + 1}
  aria-valuetext={[said, shown].filter(Boolean).join('. ') || undefined}
  onpointermove={point}
  onpointerleave={() => (chosen = undefined)}
  onclick={(event) => (point(event), go())}
  onfocus={() => (chosen ??= moments[0])}
  onblur={() => (chosen = undefined)}
  {onkeydown}
>
  <Chart {draw} bind:width />
  {#if chosen !== undefined}
    {const x = $derived(pixelOf(chosen, stretch, width))}
    <i style:left="{x}px"></i>
    {#if said}
      <p
        style:left={x < width / 2 ? `${x + 8}px` : undefined}
        style:right={x < width / 2 ? undefined : `${width - x + 8}px`}
      >
        <span class="clip">{said}</span>
        {#if shown}<span class="muted">{shown}</span>{/if}
      </p>
    {/if}
  {/if}
</div>

<style>
  .moments {
    position: relative;
    min-width: 0;
    border-radius: 4px;
    cursor: pointer;
  }
  i,
  p {
    position: absolute;
    pointer-events: none;
  }
  i {
    inset-block: 0;
    border-left: 1px solid var(--text);
  }
  p {
    z-index: 1;
    bottom: calc(100% - 12px);
    display: grid;
    max-width: 48%;
    padding: 4px 9px;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--raised);
    font-size: 12px;
  }
</style>
