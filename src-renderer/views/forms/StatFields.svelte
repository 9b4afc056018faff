<script lang="ts">
  import { STAT_IDS, STATS, type Stats } from '@shared/rules/table/noted';
  import NumberField from '../../ui/NumberField.svelte';

  let { stats = $bindable() }: { stats: Stats } = $props();
</script>

<div class="fields">
  {#each STAT_IDS as stat (stat)}<NumberField label={STATS[stat].label} bind:value={stats[stat]} />{/each}
</div>
