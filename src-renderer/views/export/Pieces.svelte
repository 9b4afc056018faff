<script lang="ts">
  import { plural } from '@shared/words/english';
  import { copied, REFUSED } from './clipboard';

  let { pieces, onsay }: { pieces: readonly string[]; onsay: (status: string) => void } = $props();
  const AT_ONCE = 20;
  let shown = $state(AT_ONCE);
  const done: boolean[] = $state([]);
  const buttons: HTMLButtonElement[] = $state([]);

  /** The focus moves on, so that posting a log is Enter and paste, over and over. */
  async function copy(index: number) {
    done[index] = await copied(pieces[index] ?? '');
    onsay(done[index] ? `Piece ${index + 1} of ${pieces.length} is copied.` : REFUSED);
    if (done[index]) buttons[index + 1]?.focus();
    shown = Math.max(shown, index + 3);
  }
</script>

<ol>
  {#each pieces.slice(0, shown) as piece, index (index)}
    <li>
      <div class="row">
        <b>Piece {index + 1} of {pieces.length}</b>
        <span class="muted">{plural(piece.length, 'character')}</span>
        {#if done[index]}<span class="tag">copied</span>{/if}
        <button
          class={['small push', { lead: !done[index] }]}
          aria-label="Copy piece {index + 1}"
          bind:this={buttons[index]}
          onclick={() => copy(index)}
        >
          Copy
        </button>
      </div>
      <pre>{piece}</pre>
    </li>
  {/each}
</ol>
{#if shown < pieces.length}<button class="more" onclick={() => (shown += AT_ONCE)}>
    Show more pieces
  </button>{/if}

<style>
  .row {
    position: sticky;
    top: 0;
    padding: 6px 12px;
    background: var(--raised);
  }
  pre {
    padding: 8px 12px 14px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .more {
    margin: 0 12px 12px;
  }
</style>
