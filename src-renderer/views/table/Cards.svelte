<script lang="ts">
  import { hasCard } from '@shared/campaign/sheet';
  import type { Campaign } from '@shared/campaign/state';
  import { addCaster } from '@shared/rules/table/casters';
  import { useScreen } from '../screen.svelte';
  import Card from './Card.svelte';

  interface Props {
    campaign: Campaign;
    /** Nothing can be changed from these cards. */
    past?: boolean;
    /** The casters to pick out. */
    marked?: readonly string[];
  }
  let { campaign, past = false, marked = [] }: Props = $props();
  const screen = useScreen();
  const casters = $derived(Object.values(campaign.creatures).filter(hasCard));
</script>

<section class={['cards', { crowded: casters.length > 6 }]} aria-label="Casters">
  {#each casters as caster (caster.id)}
    <Card
      {campaign}
      {caster}
      {past}
      marked={marked.includes(caster.id)}
      shortcuts={casters.length > 6 ? 0 : 2}
    />
  {:else}
    <div class="empty">
      <h2>No caster is at the table{past ? '' : ' yet'}</h2>
      {#if !past}
        <button class="primary" onclick={() => screen.ask('Add a caster', addCaster)}>Add a caster</button>
        <p class="muted">or type <code>add Ilse wizard 7 int 18</code> below</p>
      {/if}
    </div>
  {/each}
</section>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    grid-auto-rows: minmax(min-content, 300px);
    gap: 10px;
    padding: 12px;
    overflow: auto;
  }
  .crowded {
    grid-template-columns: repeat(auto-fill, minmax(196px, 1fr));
  }
  .empty {
    grid-column: 1 / -1;
    display: grid;
    gap: 14px;
    place-content: end center;
    justify-items: center;
  }
  h2 {
    font-size: 24px;
  }
</style>
