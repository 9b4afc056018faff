<script lang="ts">
  import type { MetamagicFeat } from '@shared/campaign/book';
  import type { Campaign } from '@shared/campaign/state';
  import { describeFeat, hasFeat, metamagicOf } from '@shared/rules/cast/metamagic';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';

  let { campaign, metamagic = $bindable() }: { campaign: Campaign; metamagic: MetamagicFeat[] } = $props();

  function choose(feat: MetamagicFeat, on: boolean) {
    metamagic = [...metamagic.filter(({ adjective }) => adjective !== feat.adjective), ...(on ? [feat] : [])];
  }
</script>

{#each metamagicOf(campaign) as feat (feat.adjective)}
  <Check
    label="{capitalised(feat.adjective)} +{feat.levels}"
    title={describeFeat(feat)}
    bind:checked={() => hasFeat({ metamagic }, feat.adjective), (on) => choose(feat, on)}
  />
{/each}
