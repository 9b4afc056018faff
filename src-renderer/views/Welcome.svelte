<script lang="ts">
  import { EDITION_NAMES, EDITIONS, type Edition } from '@shared/campaign/edition';
  import { LIMITS } from '@shared/limits';
  import { setCampaign } from '@shared/rules/table/campaign';
  import type { Library } from '../projections/library';
  import { onMenuCommand } from '../shell';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import Tokens from '../ui/Tokens.svelte';
  import Bin from './files/Bin.svelte';
  import CampaignList from './files/CampaignList.svelte';
  import OpenFile from './files/OpenFile.svelte';

  let { library }: { library: Library } = $props();
  let name = $state('');
  let edition = $state<Edition>('pathfinder');
  let busy = $state(false);

  // The desktop menu has taken the keys for undoing text.
  $effect(() =>
    onMenuCommand((command) => ['undo', 'redo'].includes(command) && document.execCommand(command)),
  );

  async function attempt(work: () => Promise<void>) {
    busy = true;
    await library.attempt(work);
    busy = false;
  }

  function create(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => library.create(setCampaign.intent({ edition, name: name.trim() || undefined })));
  }
</script>

<svelte:head><title>Spell Ledger</title></svelte:head>

<main aria-busy={busy}>
  <fieldset class="page" disabled={busy}>
    <header>
      <div class="row">
        <Tokens kind="available" count={4} /><Tokens kind="used" count={2} /><Tokens kind="spent" count={3} />
      </div>
      <h1>Spell Ledger</h1>
      <p class="muted">
        Every cast, recovery and rest of your campaign, kept so that any of it can be undone or corrected.
      </p>
    </header>

    <CampaignList {library} onopen={(id) => attempt(() => library.open(id))} />

    <div class="starts">
      <form class="stack" onsubmit={create}>
        <h2>A new campaign</h2>
        <TextField label="Name" bind:value={name} maxlength={LIMITS.nameLength} placeholder="The Salt Road" />
        <Select
          label="Rules"
          bind:value={edition}
          options={EDITIONS.map((each) => [each, EDITION_NAMES[each]] as const)}
        />
        <button class="primary">Create campaign</button>
      </form>
      <section class="stack demo">
        <h2>Look around first</h2>
        <p class="muted">
          The Drowned Altar has six casters in the middle of a fight. Cast something, click a die in the log,
          or step through its history.
        </p>
        <button class="lead" onclick={() => attempt(() => library.createDemo())}>
          Open the demo campaign
        </button>
      </section>
    </div>

    <div class="where">
      <p class="muted">
        Each campaign is also kept as a journal file in <code>{library.dataDir}</code><br />
        One saved on another computer opens here.
      </p>
      <OpenFile onchoose={(file) => attempt(() => library.files.open(file))} />
    </div>

    <Bin {library} />
  </fieldset>
</main>

<style>
  main {
    flex: 1;
    display: grid;
    padding: 32px 16px;
    overflow: auto;
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 28px;
    width: min(700px, 100%);
    margin: auto;
  }
  h1 {
    margin: 6px 0;
    font-size: 46px;
  }
  header p {
    font-size: 15px;
  }
  .starts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: 10px;

    > * {
      padding: 18px;
      border: 1px solid var(--line);
      border-radius: 10px;
      background: var(--panel);
    }
    h2 {
      font-size: 20px;
    }
    button {
      padding-block: 7px;
    }
  }
  .demo {
    grid-template-rows: auto 1fr auto;
  }
  .where {
    display: flex;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
  }
  .where p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
