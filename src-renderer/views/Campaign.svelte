<script lang="ts">
  import { actingNow } from '@shared/campaign/state';
  import { untrack } from 'svelte';
  import type { Library, OpenCampaign } from '../projections/library';
  import { listingOf } from '../projections/shelf';
  import { onMenuCommand } from '../shell';
  import Boundary from '../ui/Boundary.svelte';
  import CommandBar from './command/CommandBar.svelte';
  import EntryDialog from './correction/EntryDialog.svelte';
  import SessionEnded from './export/SessionEnded.svelte';
  import Files from './files/Files.svelte';
  import ActionDialog from './forms/ActionDialog.svelte';
  import History from './history/History.svelte';
  import Intake from './import/Intake.svelte';
  import Log from './log/Log.svelte';
  import Export from './pages/Export.svelte';
  import Help from './pages/Help.svelte';
  import Roster from './pages/Roster.svelte';
  import Rules from './pages/Rules.svelte';
  import Spells from './pages/Spells.svelte';
  import Pictures from './pictures/Pictures.svelte';
  import { provideScreen, Screen } from './screen.svelte';
  import { onShortcut, runMenuCommand } from './shortcuts';
  import Cards from './table/Cards.svelte';
  import Rail from './table/Rail.svelte';
  import TopBar from './TopBar.svelte';

  let { library, open }: { library: Library; open: OpenCampaign } = $props();
  const screen = provideScreen(untrack(() => new Screen(library, open)));
  const head = screen.ledger.head$;
  const campaign = $derived($head.state);

  $effect(() => () => screen.players.close());
  $effect(() => onMenuCommand((command) => runMenuCommand(screen, command)));
  $effect(() => {
    const requests = screen.desk.requests$.subscribe((request) => screen.answer(request));
    return () => requests.unsubscribe();
  });
</script>

<svelte:head><title>{campaign.name} · Spell Ledger</title></svelte:head>
<svelte:window onkeydown={(event) => onShortcut(screen, event)} />

<Boundary name="The top bar" retryOn={$head}>
  <TopBar />
  {#snippet actions()}
    <button onclick={() => screen.desk.undo()}>Undo</button>
    <button onclick={() => screen.show('export')}>Export</button>
    <button onclick={() => screen.show('files')}>Files and copies…</button>
  {/snippet}
</Boundary>
<SessionEnded />
<main>
  <Boundary name="This page" retryOn={[$head, screen.page]}>
    {#if screen.page === 'table'}
      <div class="table">
        <Boundary name="The turn order" retryOn={$head}><Rail {campaign} /></Boundary>
        <Boundary name="The casters" retryOn={$head}>
          <Cards {campaign} marked={actingNow(campaign).map(({ id }) => id)} />
        </Boundary>
        <Boundary name="The log" retryOn={$head}><Log lines={$head.lines} /></Boundary>
      </div>
    {:else if screen.page === 'history'}
      <History />
    {:else if screen.page === 'pictures'}
      <Pictures />
    {:else if screen.page === 'spells'}
      <Spells {campaign} />
    {:else}
      <Rules {campaign} />
    {/if}
  </Boundary>
</main>
{#if screen.page !== 'history'}<Boundary name="The command bar" retryOn={$head}><CommandBar /></Boundary>{/if}

<Intake {campaign} />

{#key screen.overlay}
  <Boundary name="That dialog">
    {#if screen.overlay?.kind === 'form'}
      <ActionDialog {campaign} {...screen.overlay} />
    {:else if screen.overlay?.kind === 'entry'}
      <EntryDialog {...screen.overlay} />
    {:else if screen.overlay?.kind === 'export'}
      <Export initial={screen.overlay.initial} />
    {:else if screen.overlay?.kind === 'roster'}
      <Roster {campaign} />
    {:else if screen.overlay?.kind === 'help'}
      <Help />
    {:else if screen.overlay?.kind === 'files'}
      <Files {library} campaign={listingOf(screen.ledger)} ledger={screen.ledger} onclose={screen.close} />
    {/if}
    {#snippet actions()}<button onclick={screen.close}>Close</button>{/snippet}
  </Boundary>
{/key}

<style>
  main {
    flex: 1;
    min-height: 0;
  }
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / 184px minmax(0, 1fr) clamp(260px, 25vw, 420px);
    height: 100%;
  }
  @media (width >= 860px) {
    /* A change to one pane lays out and paints no other. */
    .table > :global(*) {
      contain: size layout paint;
    }
  }
  @media (width < 860px) {
    main {
      overflow: auto;
    }
    .table {
      grid-template: 100% max-content / 160px minmax(0, 1fr);

      > :global(:nth-child(3)) {
        grid-column: 1 / -1;
        max-height: 70dvh;
      }
    }
  }
  @media (width < 420px) {
    .table {
      grid-template: none / minmax(0, 1fr);
      height: auto;
    }
  }
</style>
