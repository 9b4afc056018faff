<script lang="ts">
  import { isQuiet, whenOf, type Line } from '@shared/log/line';
  import { afterBreath$ } from '../../projections/after-paint';
  import { useScreen } from '../screen.svelte';
  import LogLine from './LogLine.svelte';

  let { lines }: { lines: readonly Line[] } = $props();
  const screen = useScreen();
  let scroller = $state<HTMLElement>();

  /** The first frame has only the lines that fill the pane. */
  const SHOWN = { atFirst: 12, later: 40 };
  let shown = $state(SHOWN.atFirst);
  $effect(() => {
    const pause = afterBreath$.subscribe(() => (shown = SHOWN.later));
    return () => pause.unsubscribe();
  });
  const told = $derived(lines.filter((line) => !isQuiet(line)).slice(-shown));
  const last = $derived(lines.at(-1)?.id);

  // The list is laid out from the bottom, so 0 is its end.
  $effect(() => {
    if (last && scroller) requestAnimationFrame(() => scroller?.scrollTo(0, 0));
  });
</script>

<section aria-labelledby="log-title">
  <header>
    <h2 id="log-title" class="eyebrow">Log</h2>
    <span class="muted push">Click a die or a line to correct it</span>
  </header>
  <div class="scroller" bind:this={scroller}>
    <div class="lines">
      {#if told[0]?.position}
        <button class="small" onclick={() => screen.show('history')}>Earlier entries are in History</button>
      {/if}
      <!-- A new list, so that a screen reader does not announce the earlier lines as news. -->
      {#key shown}
        <ol aria-live="polite" aria-relevant="additions">
          {#each told as line, index (line.id)}
            {const time = $derived(whenOf(line))}
            {const before = $derived(told[index - 1])}
            <li>
              {#if !before || whenOf(before) !== time}<h3 class="eyebrow">{time}</h3>{/if}
              <div class="entry">
                <LogLine {line} onopen={(die) => screen.openEntry(line.position, die)} />
              </div>
            </li>
          {/each}
        </ol>
      {/key}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    border-left: 1px solid var(--line);
  }
  header {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 13px 14px 6px;
    font-size: 12px;
  }
  .scroller {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    overflow: auto;
  }
  .lines {
    margin-bottom: auto;
    padding: 0 14px 8px;
  }
  /* So a line that has only moved up is not painted again. `content-visibility` would restyle the list's counters. */
  li {
    contain: layout paint;
    overflow-clip-margin: 4px;
  }
  h3 {
    padding: 10px 0 7px;
  }
  .entry {
    padding-block: 7px;
    border-top: 1px solid var(--line);
  }
</style>
