<script lang="ts">
  import { formatTime } from '@shared/campaign/time';
  import { exportOf, FORMATS, type Exported, type Format } from '@shared/export/formats';
  import { asCorrected } from '@shared/log/history';
  import { fightsIn } from '@shared/log/scope';
  import { untrack } from 'svelte';
  import { progressOf } from '../../projections/work';
  import Boundary from '../../ui/Boundary.svelte';
  import Check from '../../ui/Check.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import { latest } from '../../ui/latest.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Working from '../../ui/Working.svelte';
  import { briefOf, sessionInMind, sessionOptions, type Choice } from '../export/choice';
  import { copied, REFUSED } from '../export/clipboard';
  import { printPaper } from '../export/paper';
  import { isCutShort } from '../export/preview';
  import Preview from '../export/Preview.svelte';

  import { useScreen } from '../screen.svelte';

  let { initial }: { initial?: Partial<Choice> } = $props();
  const screen = useScreen();
  const { reader, head } = screen.ledger;
  const history = asCorrected(reader, head.timeline);
  const { length } = history;

  const choice = $state<Choice>({
    ...{ what: sessionInMind(head), part: 'log', players: false, format: 'md', dice: false },
    ...{ first: (head.lines.at(-20)?.position ?? 0) + 1, last: length },
    ...untrack(() => initial),
  });
  const brief = $derived(briefOf(choice, length));
  const manner = $derived({ format: choice.format, dice: choice.dice });
  // Each of these starts afresh with every new choice.
  let stopped = $derived(!(brief && manner));
  let status = $derived(brief && manner && '');

  const fights = latest(() =>
    typeof choice.what === 'number' ? progressOf(fightsIn(history, choice.what)) : undefined,
  );
  const job = latest(() => (stopped ? undefined : progressOf(exportOf(history, brief, manner))));
  const exported = $derived(job.fresh ? job.value?.result : undefined);
  const parts = $derived([
    ['log', 'The whole log'] as const,
    ...((fights.fresh && fights.value?.result) || []).map(
      ({ time }, index) => [index + 1, `Fight ${index + 1}: ${formatTime(time).toLowerCase()}`] as const,
    ),
    ['sheet', 'The carry-over sheet'] as const,
  ]);

  function choose(what: Choice['what']) {
    Object.assign(choice, { what, part: choice.part === 'sheet' ? 'sheet' : 'log' });
  }

  const save = ({ parts, format, fileName }: Exported) =>
    download(new File(parts, fileName, { type: FORMATS[format].type }));

  async function copy({ parts: texts }: Exported) {
    status = (await copied(texts.join(''))) ? 'Copied.' : REFUSED;
  }
</script>

<Dialog title="Export the log" wide onclose={screen.close}>
  <div class="fields">
    <Select
      label="What"
      bind:value={() => choice.what, choose}
      options={[
        ...sessionOptions(head.state.session.number),
        ['range', 'A range of entries'] as const,
        ['campaign', 'The whole campaign'] as const,
      ]}
    />
    {#if choice.what === 'range'}
      <NumberField label="From entry" min={1} max={length} bind:value={choice.first} />
      <NumberField label="To entry" min={1} max={length} bind:value={choice.last} />
    {/if}
    <Select label="Part" bind:value={choice.part} options={parts} />
    <Select
      label="For"
      bind:value={choice.players}
      options={[
        [false, 'The GM'],
        [true, 'The players'],
      ]}
    />
  </div>
  <div class="row">
    <span class="row" role="group" aria-label="Format">
      {#each Object.entries(FORMATS) as [format, { name }] (format)}
        <button aria-pressed={choice.format === format} onclick={() => (choice.format = format as Format)}>
          {name}
        </button>
      {/each}
    </span>
    {#if choice.format !== 'csv' && choice.part !== 'sheet'}
      <span class="dice"><Check label="Show the dice" bind:checked={choice.dice} /></span>
    {/if}
    <span class={['push', choice.players ? 'muted' : 'tag note']}>
      {choice.players
        ? 'Hidden creatures, secrets and your own notes are left out.'
        : 'Not for the players: it holds all that is hidden'}
    </span>
  </div>
  <div class="frame" aria-busy={!exported && !stopped && !job.error}>
    {#if exported}
      {#key exported}<Boundary name="The preview">
          <Preview {exported} onsay={(said) => (status = said)} />
        </Boundary>{/key}
    {:else if job.fresh && job.error}
      <p class="problem" role="alert">{job.error}</p>
    {:else}
      <Working label="Writing the log" share={(job.fresh && job.value?.share) || 0} bind:stopped />
    {/if}
  </div>
  <div class="row">
    <span class="muted status" role="status">
      {status || (exported && isCutShort(exported) ? 'The preview shows only the beginning.' : '')}
    </span>
    {#if choice.format === 'html'}
      <button disabled={!exported} onclick={() => exported && printPaper(exported)}>
        Print, or save as PDF…
      </button>
    {:else if choice.format === 'md'}
      <button disabled={!exported} onclick={() => exported && copy(exported)}>Copy</button>
    {/if}
    <button
      class={['save', { primary: choice.format !== 'discord' }]}
      disabled={!exported}
      onclick={() => exported && save(exported)}
    >
      Save as {choice.format === 'discord' ? 'text' : FORMATS[choice.format].name}
    </button>
  </div>
</Dialog>

<style>
  .frame {
    flex: 0 1 62dvh;
    height: 62dvh;
    min-height: 160px;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--page);
    overflow: hidden;
  }
  .problem {
    padding: 12px;
  }
  .dice {
    margin-left: 8px;
  }
  .status {
    flex: 1;
  }
</style>
