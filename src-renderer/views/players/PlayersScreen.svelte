<script lang="ts">
  import { shown$ as shown } from '../../projections/players-channel';
  import { fitting } from './fitting';
  import Order from './Order.svelte';
  import PartyCard from './PartyCard.svelte';
  import Surges from './Surges.svelte';

  const view = $derived($shown);
  let fullscreen = $state<Element | null>(null);
  const columnsFor = (cards: number) =>
    cards <= 3 ? cards : cards === 4 ? 2 : cards <= 6 ? 3 : Math.ceil(Math.sqrt(cards * 1.6));
</script>

<svelte:head><title>Players’ screen · Spell Ledger</title></svelte:head>
<svelte:document bind:fullscreenElement={fullscreen} />

<div class="screen">
  <header>
    <div class="names">
      <h1 class="clip">{view?.campaign ?? 'Spell Ledger'}</h1>
      {#if view}<p class="muted serif clip">{view.session}</p>{/if}
    </div>
    {#if !fullscreen && document.fullscreenEnabled}
      <button onclick={() => document.documentElement.requestFullscreen().catch(() => {})}>
        Full screen
      </button>
    {/if}
    {#if view}<p class="serif time">{view.time}</p>{/if}
  </header>

  <main>
    {#if view?.fight}<Order fight={view.fight} />{/if}
    <div class="stage">
      {#if view}<Surges surges={view.surges} />{/if}
      {#if view?.party.length}
        <div class="party" style:--columns={columnsFor(view.party.length)} {@attach fitting(view)}>
          {#each view.party as caster, index (index)}<PartyCard {caster} />{/each}
        </div>
      {:else}
        <p class="muted serif empty">
          {view
            ? 'The party’s casters appear here once the GM has added them.'
            : 'Waiting for the GM to open a campaign.'}
        </p>
      {/if}
      {#if view?.around.length}
        <ul class="around" aria-label="Around the party" {@attach fitting(view)}>
          {#each view.around as { what, about }, index (index)}
            <li>{what} <span class="muted">{about}</span></li>
          {/each}
        </ul>
      {/if}
    </div>
  </main>
</div>

<style>
  /* Every length is in em, and the em follows the window, so that any screen shows the same picture. */
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1em;
    height: 100%;
    padding: 1.1em 1.6em 1.5em;
    background: radial-gradient(
      120% 70% at 50% -20%,
      color-mix(in srgb, var(--accent) 11%, transparent),
      transparent
    );
    font-size: max(13px, min(1.35vw, 2.4vh));
    line-height: 1.3;
    overflow: hidden;
  }
  header {
    display: flex;
    gap: 1.2em;
    align-items: baseline;

    button {
      align-self: center;
      font-size: max(12px, 0.6em);
    }
  }
  .names {
    flex: 1;
    display: flex;
    gap: 0.9em;
    align-items: baseline;
    min-width: 0;

    p {
      flex: 1;
      font-size: 1.25em;
      font-weight: 400;
    }
  }
  h1 {
    font-size: 2.1em;
  }
  .time {
    font-size: 1.5em;
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  main {
    display: flex;
    gap: 1.3em;
  }
  .stage {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    min-width: 0;
  }
  .party {
    flex: 1;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 48vw));
    grid-auto-rows: minmax(min-content, 19em);
    gap: 0.8em;
    place-content: safe center;
    min-height: 0;
    overflow: hidden;
  }
  .empty {
    margin: auto;
    font-size: 1.6em;
    font-weight: 400;
    text-align: center;
  }
  .around {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    max-height: 16vh;
    overflow: hidden;

    li {
      padding: 0.25em 0.8em;
      border: 1px solid var(--line);
      border-radius: 1em;
      font-size: 0.9em;
      overflow-wrap: anywhere;
    }
    span {
      margin-left: 0.3em;
    }
  }
</style>
