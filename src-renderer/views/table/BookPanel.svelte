<script lang="ts">
  import type { BookSheet } from '@shared/campaign/sheet';
  import type { Snippet } from 'svelte';
  import Explained from '../../ui/Explained.svelte';
  import Tokens from '../../ui/Tokens.svelte';

  interface Props {
    book: BookSheet;
    /** What adjusts the figure with this id, if it can be. */
    adjusting: (figure: string) => (() => void) | undefined;
    /** Shown beside the class. */
    children: Snippet;
  }
  let { book, adjusting, children }: Props = $props();
  const tight = $derived(book.piles.length > 6);
  const slots = $derived(book.manner !== undefined);
</script>

<div class="book">
  <div class="class">
    <div class="muted facts">
      <span>{book.title}</span>
      {#if book.manner}<span>{book.manner}</span>{/if}
      {#each book.limits as { id, label, text, figure } (id)}
        <span>
          <Explained {label} {figure} onadjust={adjusting(id)}>
            {text.replace('#', String(figure.value))}
          </Explained>
        </span>
      {/each}
    </div>
    {@render children()}
  </div>
  <div class={['piles', { slots, tight, percent: book.piles[0]?.token === 'percent' }]}>
    {#each book.piles as { id, label, token, figure, gone, open } (label)}
      <Explained label={slots ? `Left of level ${label}` : label} {figure} onadjust={adjusting(id)}>
        <span class="pile">
          <span class="muted">{label}</span>
          <b data-of={slots && !tight ? `/${figure.value + (gone ?? 0)}` : undefined}>
            {figure.value}{token === 'percent' ? '%' : ''}
          </b>
          {#if tight}<span class="muted">/{figure.value + (gone ?? 0)}</span>{:else}<Tokens
              kind={token}
              count={Math.max(0, figure.value)}
              {gone}
            />{#if open}<span class="muted open">{open} open</span>{/if}{/if}
        </span>
      </Explained>
    {/each}
  </div>
</div>

<style>
  .book {
    margin-block: 2px 4px;
  }
  .class {
    display: flex;
    gap: 8px;
    align-items: baseline;
    margin-bottom: 4px;
    font-size: 12px;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;

    > :not(:last-child)::after {
      content: ' ·';
    }
  }
  .piles {
    --label: 66px;
    display: grid;
  }
  @container (width < 210px) {
    .piles {
      --label: 56px;
      font-size: 12px;
    }
  }
  .piles.slots {
    --label: 24px;
  }
  .tight {
    grid-template-columns: 1fr 1fr;

    .pile {
      grid-template-columns: 26px auto 1fr;
      gap: 0;
    }
  }
  .percent .pile {
    grid-template-columns: var(--label) auto 1fr;
  }
  .open {
    font-size: 11px;
  }
  .pile {
    display: grid;
    grid-template-columns: var(--label) 17px 1fr auto;
    gap: 0 6px;
    align-items: start;
    padding-block: 2px;
    font-variant-numeric: tabular-nums;

    b {
      justify-self: end;
    }
  }
  :global([data-squeeze~='snug']) {
    .class {
      margin-bottom: 1px;
    }
    .pile {
      padding-block: 0;
    }
  }
  :global([data-squeeze~='tight']) .piles:not(.percent) {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;

    .pile {
      display: flex;
      gap: 4px;
      align-items: baseline;
    }
    &.tight b {
      margin-right: -4px;
    }
    :global(.tokens) {
      display: none;
    }
    b::after {
      content: attr(data-of);
      color: var(--muted);
      font-weight: 400;
    }
  }
</style>
