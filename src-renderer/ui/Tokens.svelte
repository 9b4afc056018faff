<script lang="ts">
  import type { Pile } from '@shared/rules/system';

  let { kind, count, gone = 0 }: { kind: Pile['token']; count: number; gone?: number } = $props();

  /** The number beside the tokens says the rest. */
  const MOST = 40;
</script>

<span class={['tokens', kind, { many: count + gone > 9 && kind !== 'percent' }]} aria-hidden="true">
  {#if kind === 'percent'}<meter max="100" value={count}
    ></meter>{:else}{#each { length: Math.min(count, MOST) }, index (index)}<i></i>{/each}{/if}
  {#each { length: Math.min(gone, MOST) }, index (index)}<i class="gone"></i>{/each}
</span>

<style>
  .tokens {
    --size: 12px;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding-block: 3px;
  }
  .many {
    --size: 9px;
    gap: 2px;
    padding-block: 4.5px;
  }
  @container (width < 210px) {
    .tokens {
      --size: 9px;
      gap: 2px;
      padding-block: 4.5px;
    }
  }
  meter {
    width: 100%;
    height: 12px;
  }
  i {
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
  }
  .available i {
    background: var(--accent);
  }
  .used i {
    border-radius: 3px;
    background: var(--used);
  }
  .spent i,
  .tokens .gone {
    background: none;
    border: 1px solid var(--faint);
  }
  .overdrawn i {
    border: 2px dotted var(--bad);
  }
  .negative i {
    border-radius: 1px;
    background: var(--bad);
    transform: rotate(45deg) scale(0.82);
  }
</style>
