<script lang="ts">
  import type { Shift } from '@shared/campaign/standing';

  let { shifts }: { shifts: readonly Shift[] } = $props();
</script>

<ul>
  {#each shifts as { who, before, after }, index (index)}
    <li><b>{who}</b> <span class="muted">{before} →</span> <span>{after}</span></li>
  {/each}
</ul>

<style>
  span {
    display: inline-block;
  }
  ul {
    display: grid;
    gap: 2px;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
</style>
