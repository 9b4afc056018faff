<!-- What is about to be rolled for, and the rows that have been. -->
<script lang="ts">
  import { tellOdds } from '@shared/rules/odds';
  import type { Played } from '@shared/rules/resolve';

  let { played }: { played: Played } = $props();
  const odds = $derived(tellOdds(played.odds));
</script>

{#each played.notices as notice, index (index)}<span class="tag note notice">{notice}</span>{/each}
{#if odds.length > 0}
  <span class="odds muted push" title="Each chance holds if the spell gets that far">
    {#if odds[0]}<meter value={odds[0].chance} aria-hidden="true"></meter>{/if}
    {odds.map(({ text }) => text).join(' · ')}
  </span>
{/if}

<style>
  .notice {
    font-size: 12px;
    white-space: normal;
  }
  meter {
    width: 96px;
    height: 16px;
    margin-right: 10px;
    vertical-align: -3px;
  }
</style>
