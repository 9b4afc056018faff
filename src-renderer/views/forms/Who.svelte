<!-- A caster, and which of her classes, items and abilities when she has several. -->
<script lang="ts">
  import { hasCard } from '@shared/campaign/sheet';
  import type { Campaign } from '@shared/campaign/state';
  import { capitalised } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';
  import { firstBook, type Chosen } from './frame';

  interface Props {
    campaign: Campaign;
    who: Chosen;
    label?: string;
    /** The text of a first choice that stands for nobody. */
    nobody?: string;
  }
  let { campaign, who = $bindable(), label = 'Caster', nobody }: Props = $props();
  const casters = $derived(
    Object.values(campaign.creatures).filter((each) => hasCard(each) || each.id === who.caster),
  );
  const chosen = $derived(campaign.creatures[who.caster ?? '']);
  const books = $derived(chosen ? [...chosen.books, ...chosen.sources] : []);
</script>

<Select
  {label}
  bind:value={() => who.caster, (id) => (who = firstBook(campaign.creatures[id ?? '']))}
  options={[
    ...(nobody ? [[undefined, nobody] as const] : []),
    ...casters.map(({ id, name }) => [id, name] as const),
  ]}
/>
{#if books.length > 1}
  <Select
    label="{label}: from"
    bind:value={who.book}
    options={books.map((each) => [each.id, capitalised(each.class)] as const)}
  />
{/if}
