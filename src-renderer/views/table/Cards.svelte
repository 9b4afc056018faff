<script lang="ts">
  import { hasCard } from '@shared/campaign/sheet';
  import type { Campaign } from '@shared/campaign/state';
  import { addCaster } from '@shared/rules/table/casters';
  import { namesPhrase, textOf } from '@shared/words/phrase';
  import { SvelteSet } from 'svelte/reactivity';
  import { afterBreath$ } from '../../projections/after-paint';
  import { useScreen } from '../screen.svelte';
  import Card from './Card.svelte';
  import { MOST_AT_ONCE, squeezing } from './squeezing';

  interface Props {
    campaign: Campaign;
    /** Nothing can be changed from these cards. */
    past?: boolean;
    /** The casters to pick out. */
    marked?: readonly string[];
  }
  let { campaign, past = false, marked = [] }: Props = $props();
  const screen = useScreen();
  const everyone = $derived(Object.values(campaign.creatures).filter(hasCard));

  /** A group larger than this is folded into one card, until it is opened or its turn comes. */
  const LOOSE = 3;
  const opened = new SvelteSet<string>();
  const groups = $derived(
    [...new Set(everyone.map(({ group }) => group))]
      .map((name) => ({ name, members: everyone.filter(({ group }) => group === name) }))
      .filter(({ name, members }) => name && members.length > LOOSE),
  );
  const casters = $derived(
    everyone.filter(
      ({ id, group }) =>
        opened.has(group) || marked.includes(id) || !groups.some(({ name }) => name === group),
    ),
  );
  const count = $derived(casters.length + groups.length);
  const squeezed = squeezing();

  /** Cards that are out of sight are built a few at a time, between frames. */
  let built = $state(MOST_AT_ONCE);
  $effect(() => {
    if (built >= casters.length) return;
    const pause = afterBreath$.subscribe(() => (built += MOST_AT_ONCE / 2));
    return () => pause.unsubscribe();
  });
</script>

<section
  class={['cards', { crowded: count > 6, many: count > MOST_AT_ONCE }]}
  aria-label="Casters"
  {@attach squeezed(count, [campaign, casters])}
>
  {#each casters.slice(0, built) as caster (caster.id)}
    <Card {campaign} {caster} {past} marked={marked.includes(caster.id)} shortcuts={count <= 6 ? 2 : 1} />
  {/each}
  {#each groups as { name, members } (name)}
    <section class="group" aria-label={name}>
      <h2 class="clip">{name}</h2>
      <p class="muted">{textOf(namesPhrase(members.map((member) => member.name)))}</p>
      <button
        class="small"
        aria-expanded={opened.has(name)}
        onclick={() => opened.delete(name) || opened.add(name)}
      >
        {opened.has(name) ? 'Fold' : 'Show'}
        {members.length} cards
      </button>
    </section>
  {/each}
  {#if everyone.length === 0}
    <div class="empty">
      <h2>No caster is at the table{past ? '' : ' yet'}</h2>
      {#if !past}
        <button class="primary" onclick={() => screen.ask('Add a caster', addCaster)}>Add a caster</button>
        <p class="muted">or type <code>add Ilse wizard 7 int 18</code> below</p>
      {/if}
    </div>
  {/if}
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
  .cards:global([data-squeeze~='snug']) {
    gap: 6px;
    padding: 8px;
  }
  .many > :global(article) {
    content-visibility: auto;
    contain-intrinsic-height: auto 270px;
  }
  .group {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 4px;
    padding: 11px 12px 12px;
    border: 1px dashed var(--edge);
    border-radius: 10px;
    overflow-wrap: anywhere;

    h2 {
      font-size: 20px;
    }
    button {
      justify-self: start;
    }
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
