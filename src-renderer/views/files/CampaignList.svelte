<script lang="ts">
  import type { Library } from '../../projections/library';
  import type { CampaignSummary } from '../../projections/shelf';
  import { latest } from '../../ui/latest.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import { momentText } from './dates';
  import Files from './Files.svelte';
  import { saveToFile } from './saving';

  let { library, onopen }: { library: Library; onopen: (id: string) => void } = $props();
  const campaigns = latest(() => library.watch(() => library.campaigns()));
  let shown = $state.raw<CampaignSummary>();

  const menuOf = (campaign: CampaignSummary) => [
    { label: 'Save to a file', choose: () => library.attempt(() => saveToFile(library, campaign)) },
    { label: 'Files and copies…', choose: () => (shown = campaign) },
    { label: 'Move to the bin', choose: () => library.attempt(() => library.files.delete(campaign)) },
  ];
</script>

{#if !campaigns.fresh}
  <p class="muted">Reading your campaigns…</p>
{:else if campaigns.value?.length}
  <section class="stack" aria-labelledby="yours">
    <h2 id="yours" class="eyebrow">Your campaigns</h2>
    <ul>
      {#each campaigns.value as campaign (campaign.id)}
        <li>
          <button class="campaign" onclick={() => onopen(campaign.id)}>
            <span class="serif clip" id="name-{campaign.id}">{campaign.name}</span>
            <span class="muted clip">{campaign.summary}</span>
            {#if campaign.playedAt}<small class="muted">
                Last played {momentText(campaign.playedAt)}
              </small>{/if}
          </button>
          <div class="more">
            <Popover aria-label="Save, copy or delete" aria-describedby="name-{campaign.id}">
              ⋯
              {#snippet panel()}<Menu items={menuOf(campaign)} />{/snippet}
            </Popover>
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if campaigns.error}<p class="problem" role="alert">{campaigns.error}</p>{/if}

{#if shown}<Files {library} campaign={shown} onclose={() => (shown = undefined)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
    gap: 10px;
  }
  li {
    position: relative;
  }
  .campaign {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 12px 44px 12px 16px;
    border-radius: 10px;
    background: var(--panel);
    text-align: start;
  }
  .serif {
    font-size: 19px;
  }
  small {
    font-size: 12px;
  }
  .more {
    position: absolute;
    top: 10px;
    right: 10px;

    > :global(button.plain) {
      width: 28px;
      height: 28px;
      color: var(--muted);
      font-size: 17px;
      text-align: center;
    }
  }
</style>
