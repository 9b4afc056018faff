<script lang="ts">
  import type { Landmark } from '../../projections/replay';

  interface Props {
    position: number;
    length: number;
    landmarks: readonly Landmark[];
    /** What a screen reader says for the position. */
    text: string;
  }
  let { position = $bindable(), length, landmarks, text }: Props = $props();
  const WIDTH = 1000;
  const xOf = (at: number) => (at / Math.max(1, length - 1)) * WIDTH;

  /** Marks closer than `gap` would run together, so only the first of them is drawn. */
  function spaced(kind: Landmark['kind'], gap: number): Landmark[] {
    let last = -Infinity;
    return landmarks.filter(
      (mark) => mark.kind === kind && xOf(mark.position) - last >= gap && (last = xOf(mark.position)) >= 0,
    );
  }
  const ticks = (kind: Landmark['kind'], top: number) =>
    spaced(kind, 4)
      .map((mark) => `M${xOf(mark.position)} ${top}V12`)
      .join('');
</script>

<div class="scrubber">
  <div class="marks" aria-hidden="true">
    {#each spaced('session', 45) as { position: at, session } (session)}
      <span style:left="{(100 * xOf(at)) / WIDTH}%">S{session}</span>
    {/each}
    <svg viewBox="0 0 {WIDTH} 12" preserveAspectRatio="none">
      <path class="rest" d={ticks('rest', 5)} />
      <path class="fight" d={ticks('fight', 3)} />
      <path class="session" d={ticks('session', 0)} />
    </svg>
  </div>
  <input
    type="range"
    min="0"
    max={length - 1}
    bind:value={position}
    aria-label="Entry"
    aria-valuetext={text}
  />
</div>

<style>
  .scrubber {
    display: grid;
  }
  .marks {
    position: relative;
    height: 26px;
    margin-inline: 8px;
  }
  span {
    position: absolute;
    color: var(--muted);
    font-size: 11px;
    line-height: 13px;
    translate: -50%;
  }
  svg {
    position: absolute;
    bottom: 0;
    width: 100%;
    height: 12px;
    overflow: visible;
  }
  path {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .session {
    stroke: var(--text);
  }
  .fight {
    stroke: var(--bad);
  }
  .rest {
    stroke: var(--used);
  }
</style>
