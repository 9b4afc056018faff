<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { importAll, importedText } from '@shared/import';
  import { LIMITS } from '@shared/limits';
  import { onMount } from 'svelte';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useScreen } from '../screen.svelte';
  import CreaturePreview from './CreaturePreview.svelte';
  import ItemPanel from './ItemPanel.svelte';
  import Listing from './Listing.svelte';
  import Offered from './Offered.svelte';
  import SpellsPreview from './SpellsPreview.svelte';
  import TablePreview from './TablePreview.svelte';
  import { Tray } from './tray.svelte';

  let { campaign, text, files }: { campaign: Campaign; text?: string; files?: File[] } = $props();
  const screen = useScreen();
  const problem = screen.desk.problem$;
  /** A text box lays out all that it holds, so a longer paste is read without being shown. */
  const LONGEST_SHOWN = 100_000;

  let typed = $state('');
  /** The campaign as it was when Import was pressed, so that the preview is not worked out again as the dialog closes. */
  let saving = $state.raw<Campaign>();
  let picker = $state<HTMLInputElement>();
  const against = $derived(saving ?? campaign);
  const tray = new Tray(() => against);
  const { offer, plan, choices, items } = $derived(tray);
  const alone = $derived(offer.creatures.length + offer.tables.length === 1);

  function paste(next: string) {
    typed = next.length > LONGEST_SHOWN ? '' : next;
    tray.paste(next);
  }

  onMount(() => {
    problem.next(undefined);
    if (text) paste(text);
    if (files) void tray.open(files);
  });

  function onpaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const given = [...(event.clipboardData?.files ?? [])];
    if (pasted.length > LONGEST_SHOWN) paste(pasted);
    else if (!pasted && given.length > 0) void tray.open(given);
    else return;
    event.preventDefault();
  }

  async function submit(event: Event) {
    event.preventDefault();
    if (plan.problem || saving || tray.opening) return;
    saving = campaign;
    if (await screen.desk.begin(importAll.intent(plan.imported))) screen.close();
    else saving = undefined;
  }
</script>

<svelte:window
  ondrop={({ dataTransfer }) => void tray.open([...(dataTransfer?.files ?? [])])}
  onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
/>

<Dialog
  title="Import"
  subtitle="Stat blocks, roll tables and spell lists. Nothing changes until you press Import."
  wide
  onclose={screen.close}
>
  <form class="stack" novalidate onsubmit={submit}>
    <div class="given">
      <textarea
        aria-label="Text to import"
        placeholder="Paste here, or drop files anywhere"
        rows={items.length > 0 ? 3 : 8}
        spellcheck="false"
        bind:value={() => typed, paste}
        {onpaste}></textarea>
      <button type="button" onclick={() => picker?.click()}>Open files…</button>
      <input
        bind:this={picker}
        type="file"
        multiple
        hidden
        onchange={({ currentTarget: input }) => (
          void tray.open([...(input.files ?? [])]),
          (input.value = '')
        )}
      />
    </div>

    {#if items.length === 0}
      <dl class="muted">
        <dt>Stat blocks</dt>
        <dd>Pathfinder or 3.5, from a web page or a PDF, several at once; Hero Lab’s text and .por</dd>
        <dt>Roll tables</dt>
        <dd>Foundry JSON with linked tables, CSV, Excel, Markdown or numbered text</dd>
        <dt>Spell lists</dt>
        <dd>CSV, TSV, Excel or JSON</dd>
      </dl>
    {/if}
    {#each items as item (item.name)}
      <ItemPanel {item} onremove={() => (tray.remove(item), item.name === 'Pasted text' && (typed = ''))} />
    {/each}

    {#each offer.creatures as { key, name, creature } (key)}
      <Offered {key} {name} bind:choices={tray.choices}><CreaturePreview {creature} open={alone} /></Offered>
    {/each}
    {#each offer.tables as { key, name, table } (key)}
      <Offered {key} {name} bind:choices={tray.choices}><TablePreview {table} open={alone} /></Offered>
    {/each}
    {#if offer.spells.fresh.length + offer.spells.known.length > 0}
      <SpellsPreview {...offer.spells} bind:updating={choices.updating} />
    {/if}
    {#if plan.notes.length > 0}
      <Listing label="Notes" items={plan.notes}>
        {#snippet row(note)}<span class="muted">{note}</span>{/snippet}
      </Listing>
    {/if}

    <div class="stack foot">
      {#if offer.creatures.length > 0}
        <div class="row standing">
          <TextField
            label="Group"
            placeholder="none"
            maxlength={LIMITS.nameLength}
            bind:value={choices.group}
          />
          <Check label="NPCs" bind:checked={choices.npcs} />
          <Check label="Hidden from the players" bind:checked={choices.hidden} />
          <Check label="The app rolls their dice" bind:checked={choices.appRolls} />
        </div>
      {/if}
      <div class="row">
        {#if $problem}<span class="problem" role="alert">{$problem}</span>{/if}
        <span class="muted clip outcome" role="status">
          {tray.opening
            ? 'Reading…'
            : items.length === 0
              ? ''
              : (plan.problem ?? `${importedText(plan.imported)}, in one step that can be undone`)}
        </span>
        <button type="button" class="push" onclick={screen.close}>Cancel</button>
        <button class="primary" title="Ctrl+Enter" disabled={Boolean(plan.problem) || tray.opening}>
          Import
        </button>
      </div>
    </div>
  </form>
</Dialog>

<style>
  .given {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px;
    align-items: start;
  }
  textarea {
    font:
      12px/1.5 ui-monospace,
      monospace;
    resize: vertical;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 16px;
  }
  dt {
    color: var(--text);
  }
  .foot {
    position: sticky;
    bottom: -22px;
    margin-bottom: -22px;
    padding-block: 10px 18px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .standing {
    gap: 16px;
    align-items: end;
  }
  .outcome {
    flex: 1;
  }
</style>
