<script lang="ts">
  import { messageOf } from '@shared/words/errors';
  import { Cancelled } from '../../projections/jobs';
  import type { Ledger } from '../../projections/ledger';
  import type { Library } from '../../projections/library';
  import type { CampaignSummary } from '../../projections/shelf';
  import Dialog from '../../ui/Dialog.svelte';
  import { latest } from '../../ui/latest.svelte';
  import { dayText } from './dates';
  import OpenFile from './OpenFile.svelte';
  import { saveToFile } from './saving';

  interface Props {
    library: Library;
    campaign: CampaignSummary;
    /** When the campaign is open. */
    ledger?: Ledger;
    onclose: () => void;
  }
  let { library, campaign, ledger, onclose }: Props = $props();
  const { files } = $derived(library);
  const copies = latest(() => library.watch(() => files.copiesOf(campaign.id)));
  let problem = $state('');

  async function attempt(work: () => Promise<void>) {
    problem = '';
    await work().catch((error: unknown) => error instanceof Cancelled || (problem = messageOf(error)));
  }
</script>

<Dialog title="Files and copies" subtitle={campaign.name} {onclose}>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}

  <section aria-labelledby="carrying">
    <h3 id="carrying" class="eyebrow">To another computer, and back</h3>
    <p class="muted">
      A file holds the whole campaign, with its undo and corrections. Opening one that was played further
      brings this campaign up to date.
    </p>
    <div class="row">
      <button class="primary" data-first onclick={() => attempt(() => saveToFile(library, campaign))}>
        Save to a file
      </button>
      <OpenFile onchoose={(file) => attempt(() => files.open(file))} />
    </div>
  </section>

  <section aria-labelledby="copies">
    <div class="row">
      <h3 id="copies" class="eyebrow">Dated copies</h3>
      {#if ledger && !ledger.isReadOnly}
        <button class="small push" onclick={() => attempt(() => files.copyNow(ledger))}>Make one now</button>
      {/if}
    </div>
    <p class="muted">One is written whenever a session ends. Opening one leaves this campaign as it is.</p>
    {#if copies.error}
      <p class="problem" role="alert">{copies.error}</p>
    {:else if copies.value?.length}
      <ul aria-labelledby="copies" aria-live="polite">
        {#each copies.value as copy (copy.fileName)}
          <li class="row">
            <b>Session {copy.session}</b>
            <span class="muted">{dayText(copy.day)} · up to record {copy.seq.toLocaleString('en')}</span>
            <button class="small push" onclick={() => attempt(() => files.openCopy(campaign.id, copy))}>
              Open as a new campaign
            </button>
          </li>
        {/each}
      </ul>
    {:else if copies.fresh}
      <p>There is none yet.</p>
    {/if}
  </section>

  <section aria-labelledby="kept">
    <h3 id="kept" class="eyebrow">Where it is kept</h3>
    <p class="muted">
      Every action is written to <code>journals/{campaign.id}.jsonl</code> in
      <code class="folder">{library.dataDir}</code>. Back up that folder, and you have everything.
    </p>
    <div class="row">
      <button onclick={() => attempt(() => files.delete(campaign).then(onclose))}>Move to the bin</button>
      <span class="muted">It can be put back from the list of campaigns.</span>
    </div>
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 8px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  ul {
    max-height: 190px;
    overflow: auto;
  }
  li {
    padding: 3px;
  }
  code,
  .problem {
    overflow-wrap: anywhere;
  }
  .folder {
    color: var(--text);
    user-select: all;
  }
</style>
