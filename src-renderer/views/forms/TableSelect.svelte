<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { tablesOf } from '@shared/rules/roll-tables/tables';
  import { RULEBOOK } from '@shared/rules/systems';
  import Select from '../../ui/Select.svelte';

  interface Props {
    campaign: Campaign;
    table: string | undefined;
    /** The text of a first choice that stands for no table. */
    none?: string;
  }
  let { campaign, table = $bindable(), none }: Props = $props();
</script>

<Select
  label="Table"
  bind:value={table}
  options={[
    ...(none ? [[undefined, none] as const] : []),
    ...tablesOf(campaign, RULEBOOK).map(({ name }) => [name, name] as const),
  ]}
/>
