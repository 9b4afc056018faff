<!-- A caster, and which of her classes when she has several. -->
<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { capitalised } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';

  interface Props {
    campaign: Campaign;
    caster: string | undefined;
    book?: string | undefined;
    withBook?: boolean;
  }
  let { campaign, caster = $bindable(), book = $bindable(), withBook = false }: Props = $props();
  const casters = $derived(
    Object.values(campaign.creatures).filter(({ id, shelved }) => !shelved || id === caster),
  );
  const books = $derived(campaign.creatures[caster ?? '']?.books ?? []);

  function choose(id: string | undefined) {
    caster = id;
    book = books[0]?.id;
  }
</script>

<Select
  label="Caster"
  bind:value={() => caster, choose}
  options={casters.map(({ id, name }) => [id, name] as const)}
/>
{#if withBook && books.length > 1}
  <Select
    label="Class"
    bind:value={book}
    options={books.map((each) => [each.id, capitalised(each.class)] as const)}
  />
{/if}
