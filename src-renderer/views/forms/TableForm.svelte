<script lang="ts">
  import { notation } from '@shared/dice/dice';
  import { defineTable } from '@shared/rules/roll-tables/actions';
  import { flawsOf } from '@shared/rules/roll-tables/coverage';
  import { nextRow, readTable, writeRow } from '@shared/rules/roll-tables/editing';
  import { tablesOf } from '@shared/rules/roll-tables/tables';
  import { RULEBOOK } from '@shared/rules/systems';
  import { plural } from '@shared/words/english';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof defineTable> = $props();
  const { table: start, was } = opening(() => initial);
  let name = $state(start?.name ?? '');
  let dice = $state(start ? notation(start.dice) : '1d100');
  let rows = $state(start?.rows.map(writeRow) ?? [nextRow([])]);

  /** Rows are edited a page at a time, since a table can have thousands. */
  const PAGE = 50;
  let from = $state(0);
  /** The row whose list of effects is filled in. The others hold only their own choice. */
  let choosing = $state<number>();

  const table = $derived(readTable(name, dice, rows));
  const flaws = $derived(typeof table === 'string' ? [] : flawsOf(table));
  const works = $derived(
    new Map([
      ['', 'The GM narrates it'],
      ...RULEBOOK.rowEffects
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((each) => [`effect ${each.id}`, each.name] as const),
      ...tablesOf(frame.campaign, RULEBOOK).map(
        (each) => [`table ${each.name}`, `Roll on ${each.name}`] as const,
      ),
    ]),
  );

  function add() {
    rows.push(nextRow(rows));
    from = Math.floor((rows.length - 1) / PAGE) * PAGE;
  }
</script>

<Form
  {frame}
  verb="Save"
  intent={typeof table === 'string' ? table : defineTable.intent({ table, was })}
  plain
>
  <div class="fields editor">
    <TextField label="Name" bind:value={name} />
    <TextField label="Dice" bind:value={dice} placeholder="d100, 2d6" />
  </div>
  <ol>
    <li class="muted" aria-hidden="true">
      <span>Range</span><span>What happens. Dice in it are rolled</span><span>Built-in effect</span>
    </li>
    {#each rows.slice(from, from + PAGE) as row, offset (row)}
      {const index = $derived(from + offset)}
      <li>
        <input aria-label="Range of row {index + 1}" bind:value={row.range} />
        <input
          aria-label="Text of row {index + 1}"
          bind:value={row.text}
          {@attach (input) => void (!row.text && index > 0 && index === rows.length - 1 && input.focus())}
        />
        <select
          aria-label="Effect of row {index + 1}"
          bind:value={row.work}
          onfocus={() => (choosing = index)}
          onpointerenter={() => (choosing = index)}
        >
          {#each new Set([...(choosing === index ? works.keys() : []), row.work]) as work (work)}
            <option value={work}>{works.get(work) ?? `Missing ${work}`}</option>
          {/each}
        </select>
        <button
          type="button"
          class="plain muted"
          aria-label="Remove row {index + 1}"
          onclick={() => rows.splice(index, 1)}
        >
          ×
        </button>
      </li>
    {/each}
  </ol>
  <div class="row">
    <button type="button" class="small" onclick={add}>Add a row</button>
    {#if rows.length > PAGE}
      <button type="button" class="small" disabled={from === 0} onclick={() => (from -= PAGE)}>
        Earlier rows
      </button>
      <button
        type="button"
        class="small"
        disabled={from + PAGE >= rows.length}
        onclick={() => (from += PAGE)}
      >
        Later rows
      </button>
    {/if}
    <span class={flaws.length > 0 ? 'problem' : 'muted'} role="status">
      {#if flaws.length > 0}{flaws.slice(0, 4).join(' ')}{flaws.length > 4
          ? ` And ${plural(flaws.length - 4, 'other')}.`
          : ''}
      {:else if typeof table !== 'string'}Every result has exactly one row.{/if}
    </span>
  </div>
</Form>

<style>
  :global(dialog[open]:has(.fields.editor)) {
    width: min(980px, 100vw - 32px);
  }
  .editor {
    grid-template-columns: 3fr 1fr;
  }
  ol {
    display: grid;
    gap: 4px;
    max-height: 48dvh;
    padding: 2px;
    overflow: auto;
  }
  li {
    display: grid;
    grid-template-columns: 76px minmax(0, 3fr) minmax(0, 2fr) 24px;
    gap: 6px;

    button {
      text-align: center;
    }
  }
</style>
