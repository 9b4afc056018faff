<script lang="ts">
  import type { PlayersView } from '@shared/players/view';
  import { inSight } from '../../ui/in-sight';
  import Badges from './Badges.svelte';
  import { fitting } from './fitting';

  let { fight }: { fight: NonNullable<PlayersView['fight']> } = $props();
</script>

<section aria-label="Initiative">
  <h2>Round {fight.round}</h2>
  <ol {@attach fitting(fight)}>
    {#each fight.order as { name, count, acting, inParty, badges }, index (index)}
      <li class={{ inParty }} aria-current={acting} {@attach acting && inSight}>
        <span class="count">{count}</span>
        <span class="who"><span class="serif clip name">{name}</span><Badges {badges} /></span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    flex: none;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    width: 16.5em;
    padding: 0.8em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--panel);
  }
  h2 {
    padding-inline: 0.4em;
    color: var(--used);
    font-size: 1.7em;
    font-variant-numeric: lining-nums;
  }
  ol {
    flex: 1;
    min-height: 0;
    overflow: hidden;
  }
  li {
    display: flex;
    gap: 0.7em;
    align-items: center;
    padding: 0.5em 0.6em;
    border-radius: 0.5em;
    transition: background 200ms;
  }
  .count {
    flex: none;
    width: 1.9em;
    border: 1px solid var(--edge);
    border-radius: 0.3em;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    line-height: 1.8em;
    text-align: center;
  }
  .inParty .count {
    border-color: var(--accent);
    border-radius: 50%;
    color: var(--accent);
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    align-items: center;
    min-width: 0;
  }
  .name {
    font-size: 1.35em;
    font-weight: 500;
  }
  [aria-current='true'] {
    background: color-mix(in srgb, var(--accent) 18%, var(--panel));
    box-shadow: inset 0.18em 0 var(--accent);

    .name {
      font-weight: 700;
    }
    .count {
      border-color: var(--accent);
      background: var(--accent);
      color: var(--page);
      font-weight: 650;
    }
  }
</style>
