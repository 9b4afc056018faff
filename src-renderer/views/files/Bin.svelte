<script lang="ts">
  import type { Binned } from '@shared/log/shelf';
  import type { Library } from '../../projections/library';
  import Dialog from '../../ui/Dialog.svelte';
  import { latest } from '../../ui/latest.svelte';
  import { momentText } from './dates';

  let { library }: { library: Library } = $props();
  const binned = latest(() => library.watch(() => library.files.binned()));
  let erasing = $state.raw<Binned>();

  function erase() {
    const campaign = erasing;
    erasing = undefined;
    if (campaign) void library.attempt(() => library.files.erase(campaign));
  }
</script>

{#if binned.value?.length}
  <section class="stack" aria-labelledby="bin">
    <h2 id="bin" class="eyebrow">In the bin</h2>
    <ul>
      {#each binned.value as campaign (campaign.id)}
        <li class="row">
          <b class="clip">{campaign.name}</b>
          <span class="muted">
            {campaign.summary}{#if campaign.deletedAt}&nbsp;· deleted {momentText(campaign.deletedAt)}{/if}
          </span>
          <button class="small push" onclick={() => library.attempt(() => library.files.putBack(campaign))}>
            Put back
          </button>
          <button class="small" onclick={() => (erasing = campaign)}>Erase…</button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if erasing}
  <Dialog
    title="Erase “{erasing.name}” for good?"
    subtitle="Its journal and its dated copies are erased. This cannot be undone."
    onclose={() => (erasing = undefined)}
  >
    <div class="row">
      <button class="push" data-first onclick={() => (erasing = undefined)}>Keep it</button>
      <button class="problem" onclick={erase}>Erase it</button>
    </div>
  </Dialog>
{/if}

<style>
  li {
    padding: 4px 0;
  }
</style>
