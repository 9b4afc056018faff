<!-- Everyone, or one creature at the table. -->
<script lang="ts">
  import { activeCreatures, type Campaign } from '@shared/campaign/state';
  import Select from '../../ui/Select.svelte';

  let {
    campaign,
    label,
    id = $bindable(),
  }: { campaign: Campaign; label: string; id: string | undefined } = $props();
</script>

<Select
  {label}
  bind:value={id}
  options={[
    [undefined, 'Everyone'],
    ...activeCreatures(campaign).map((each) => [each.id, each.name] as const),
  ]}
/>
