<!-- What a caster has prepared, readied or knows, each a click from being cast. -->
<script lang="ts">
  import type { Subject } from '@shared/campaign/state';
  import { listedKey, listedName, listKind } from '@shared/rules/lists/list';
  import { capitalised, ordinal } from '@shared/words/english';
  import { useScreen } from '../screen.svelte';
  import { castNow, editList, mark } from './caster-actions';

  let { state: campaign, caster, book }: Subject = $props();
  const screen = useScreen();
  const counted = $derived(listKind(book) === 'prepared');
</script>

<ul>
  {#each book.list.toReversed() as listed (listedKey(listed))}
    {const name = $derived(listedName(listed))}
    {const left = $derived(listed.count - listed.cast)}
    <li>
      <span class="muted level">{ordinal(listed.slot)}</span>
      <button
        class={['plain', { muted: left <= 0 }]}
        onclick={() => castNow(screen, campaign, caster, listed.spell, book, listed)}
      >
        {capitalised(name)}{listed.special ? '*' : ''}
      </button>
      {#if counted}
        <span class="muted push">{left} of {listed.count}</span>
        <button
          class="small"
          disabled={left <= 0}
          aria-label="Expend {name}"
          title="Expend without casting"
          onclick={() => mark(screen, caster, book, listed, true)}
        >
          −
        </button>
        <button
          class="small"
          disabled={listed.cast === 0}
          aria-label="Regain {name}"
          title="Regain"
          onclick={() => mark(screen, caster, book, listed, false)}
        >
          +
        </button>
      {/if}
    </li>
  {/each}
</ul>
<div class="row">
  {#if book.list.some(({ special }) => special)}<span class="muted">* domain or specialist slot</span>{/if}
  <button class="small push" onclick={() => editList(screen, caster, book)}>Change…</button>
</div>

<style>
  ul {
    width: 290px;
    max-height: 50dvh;
    margin-bottom: 8px;
    overflow: auto;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 28px;
    padding-inline: 3px;

    .small {
      width: 24px;
      padding: 2px 0;
    }
  }
  .level {
    flex: none;
    width: 26px;
  }
  .push {
    white-space: nowrap;
  }
</style>
