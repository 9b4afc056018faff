<script lang="ts">
  import { timeOf } from '@shared/campaign/state';
  import { formatTime } from '@shared/campaign/time';
  import { sessionName, setCampaign, startSession, titleSession } from '@shared/rules/table/campaign';
  import { rest, setClock, wait } from '@shared/rules/table/clock';
  import { capitalised } from '@shared/words/english';
  import Menu from '../ui/Menu.svelte';
  import Popover from '../ui/Popover.svelte';
  import { chooseTheme } from '../ui/theme';
  import { PAGES, useScreen } from './screen.svelte';

  const screen = useScreen();
  const { head$: head, saving$: saving } = screen.ledger;
  const { pending$: pending, problem$: problem } = screen.desk;
  const campaign = $derived($head.state);
  const undo = $derived(
    $pending.active?.isLatest ? `half-entered ${$pending.active.label}` : $head.undo?.label,
  );

  const SAVING = {
    saved: 'Saved',
    saving: 'Saving',
    'journal-behind': 'Saved here only',
    failed: 'Not saved',
    'read-only': 'Read-only',
  };
  const campaignMenu = $derived([
    {
      label: 'Rename the campaign…',
      choose: () => screen.ask('Rename the campaign', setCampaign, { name: campaign.name }),
    },
    { label: 'Save to a file', choose: () => screen.saveToFile() },
    { label: 'Files and copies…', choose: () => screen.show('files') },
    { label: 'Dark theme', choose: () => chooseTheme('dark') },
    { label: 'Light theme', choose: () => chooseTheme('light') },
    { label: 'The system’s theme', choose: () => chooseTheme('system') },
    { label: 'All campaigns', choose: () => screen.show('campaigns') },
  ]);
  const sessionMenu = $derived([
    {
      label: 'Title this session…',
      choose: () => screen.ask(`Title session ${campaign.session.number}`, titleSession, campaign.session),
    },
    {
      label: 'Begin the next session…',
      choose: () => screen.ask(`Begin session ${campaign.session.number + 1}`, startSession),
    },
  ]);
</script>

<header>
  <h1 class="clip">
    <Popover title="Rename, save, choose a theme, or open another campaign">
      {campaign.name}
      {#snippet panel()}<Menu items={campaignMenu} />{/snippet}
    </Popover>
  </h1>
  <nav aria-label="Pages">
    {#each PAGES as page (page)}
      <button class="plain" aria-current={screen.page === page && 'page'} onclick={() => screen.show(page)}>
        {capitalised(page)}
      </button>
    {/each}
  </nav>

  <div class="when push">
    <button class="plain" title="Set the clock" onclick={() => screen.ask('Set the clock', setClock)}>
      {formatTime(timeOf(campaign))}
    </button>
    <span class="muted">
      ·
      <Popover title={sessionName(campaign.session)}>
        Session {campaign.session.number}
        {#snippet panel()}<Menu items={sessionMenu} />{/snippet}
      </Popover>
    </span>
  </div>
  {#if screen.page !== 'history'}
    <button onclick={() => screen.ask('Wait', wait)}>Wait</button>
    <button onclick={() => screen.ask('Rest', rest)}>Rest</button>
  {/if}
  <button
    class="step clip"
    disabled={!undo}
    title={undo && `Undo: ${undo} (Ctrl+Z)`}
    onclick={() => screen.desk.undo()}
  >
    {undo ? `Undo: ${undo}` : 'Undo'}
  </button>
  <button
    class="step clip redo"
    aria-label={$head.redo && `Redo: ${$head.redo.label}`}
    disabled={!$head.redo}
    title={$head.redo && `Redo: ${$head.redo.label} (Ctrl+Y)`}
    onclick={() => screen.desk.redo()}
  >
    Redo<span>{$head.redo ? `: ${$head.redo.label}` : ''}</span>
  </button>
  <button onclick={() => screen.show('import')}>Import</button>
  <button onclick={() => screen.show('export')}>Export</button>
  <span class="status {$saving.state}" role="status" aria-busy={$saving.state === 'saving'}>
    {SAVING[$saving.state]}
  </span>
</header>
{#if $saving.reason}
  <p class="trouble" role="alert">
    {$saving.reason}
    {#if $saving.needsReload}
      <button class="small" onclick={() => location.reload()}>Reload</button>
    {:else if $saving.state === 'journal-behind'}
      Every action is saved in this window, and the journal file will catch up by itself.
    {:else if $saving.state === 'failed'}
      The last action was not saved. Everything before it is.
    {/if}
  </p>
{:else if $problem && screen.page === 'history'}
  <p class="trouble" role="alert">{$problem}</p>
{/if}

<style>
  header {
    display: flex;
    gap: 0 10px;
    align-items: center;
    min-height: 48px;
    padding: 0 16px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;

    @media (width < 860px) {
      flex-wrap: wrap;
    }
  }
  h1 {
    flex: 0 1 auto;
    min-width: 60px;
    max-width: 300px;
    margin-left: -4px;
    padding: 4px;
    font-size: 21px;

    > :global(button) {
      display: block;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  nav {
    display: flex;
    align-self: stretch;

    button {
      min-height: 36px;
      padding: 0 9px;
      border-block: 2px solid transparent;
      border-radius: 0;
      color: var(--muted);
      outline-offset: -4px;
    }
    [aria-current='page'] {
      border-bottom-color: var(--accent);
      color: var(--text);
    }
  }
  .when {
    margin-right: 6px;
  }
  /* Of a fixed width, so that neither moves from under the pointer when its label changes. */
  .step {
    flex: none;
    width: clamp(104px, 11.5vw, 190px);
    padding-inline: 8px;
  }
  @media (width < 1200px) {
    header {
      gap: 0 4px;
      padding-inline: 12px;
      font-size: 12px;

      > button {
        padding-inline: 7px;
      }
    }
    h1 {
      font-size: 18px;
    }
    nav button {
      padding-inline: 6px;
    }
    .step {
      width: 136px;
    }
    .redo {
      width: auto;

      span {
        display: none;
      }
    }
  }
  .status {
    min-width: 44px;
    margin-left: 6px;
    color: var(--bad-text);
  }
  .saving {
    color: var(--muted);
  }
  .saved {
    color: var(--good);
  }
  .trouble {
    padding: 6px 16px;
    background: var(--bad-fill);
  }
</style>
