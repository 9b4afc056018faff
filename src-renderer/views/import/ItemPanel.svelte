<!-- One file or paste: what it was taken for, and all that was not read in it. -->
<script lang="ts">
  import { KINDS, type Hints } from '@shared/import/findings';
  import { foundText } from '@shared/import/report';
  import { FIELD_IDS, FIELDS } from '@shared/import/spell-lists/columns';
  import { plural } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';
  import Listing from './Listing.svelte';
  import type { Item } from './tray.svelte';

  let { item, onremove }: { item: Item; onremove: () => void } = $props();
  const { found, hints } = $derived(item);
  const hint = (more: Hints) => (item.hints = { ...hints, ...more });
  let showsUnused = $state(false);
</script>

<section aria-label={item.name}>
  <div class="head">
    <p>
      <b>{item.name}</b>
      {#if typeof found === 'string'}<span class="problem" role="alert">{found}</span>{:else}<span
          class="muted"
        >
          {foundText(found)}
        </span>{/if}
    </p>
    {#if typeof item.content !== 'string'}
      <select aria-label="Read as" bind:value={() => hints.kind, (kind) => hint({ kind })}>
        <option value={undefined}>Work out what it is</option>
        {#each Object.entries(KINDS) as [kind, label] (kind)}<option value={kind}>{label}</option>{/each}
      </select>
    {/if}
    <button type="button" class="small" aria-label="Remove {item.name}" onclick={onremove}>Remove</button>
  </div>

  {#if typeof found !== 'string'}
    {const { matched, unread, unused, notes } = $derived(found)}
    {#if matched}
      {const options = $derived([
        ['', 'none'] as const,
        ...matched.headings.map((heading) => [heading, heading] as const),
      ])}
      <details open={Boolean(hints.columns) || !matched.columns.name || !matched.columns.duration}>
        <summary>
          Columns: {Object.values(matched.columns).filter(Boolean).length} of {matched.headings.length} matched
          by heading or by hand
        </summary>
        <div class="fields">
          {#each FIELD_IDS as field (field)}
            <Select
              label={FIELDS[field].label}
              {options}
              bind:value={
                () => matched.columns[field] ?? '',
                (heading) => hint({ columns: { ...hints.columns, [field]: heading } })
              }
            />
          {/each}
        </div>
      </details>
    {/if}
    {#if unread.length > 0}
      <div>
        <p class="problem">{plural(unread.length, 'line')} could not be read</p>
        <Listing label="Unread lines" items={unread}>
          {#snippet row({ where, text, reason })}<span class="muted">{where}:</span> “{text}”
            <span class="problem">{reason}</span>{/snippet}
        </Listing>
      </div>
    {/if}
    {#if notes.length > 0}
      <Listing label="Notes on {item.name}" items={notes}>
        {#snippet row(note)}<span class="muted">{note}</span>{/snippet}
      </Listing>
    {/if}
    {#if unused.length > 0}
      <details bind:open={showsUnused}>
        <summary>{plural(unused.length, 'line')} not used, such as attacks, skills and tactics</summary>
        {#if showsUnused}
          <Listing label="Unused lines" items={unused}>{#snippet row(line)}{line}{/snippet}</Listing>
        {/if}
      </details>
    {/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  .head {
    display: flex;
    gap: 8px;
    align-items: center;

    p {
      flex: 1;
      overflow-wrap: anywhere;
    }
    b {
      margin-right: 6px;
    }
    select {
      padding: 3px 6px;
      font-size: 12px;
    }
  }
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
    margin-block: 6px;
  }
</style>
