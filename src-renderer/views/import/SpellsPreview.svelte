<script lang="ts">
  import { askingCount } from '@shared/import/report';
  import { formatDuration } from '@shared/spells/duration';
  import { levelsText } from '@shared/spells/editing';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised, plural } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import Listing from './Listing.svelte';

  let {
    fresh,
    known,
    updating = $bindable(),
  }: { fresh: Spell[]; known: Spell[]; updating: boolean } = $props();
  const spells = $derived(updating ? [...fresh, ...known] : fresh);
  const asking = $derived(askingCount(spells));
</script>

<div>
  <div class="row">
    <b>{plural(fresh.length, 'new spell')}</b>
    {#if asking > 0}<span class="muted">{asking} will ask for a duration when cast</span>{/if}
    {#if known.length > 0}
      <span class="push">
        <Check
          label="Also update the {plural(known.length, 'spell')} that the campaign has"
          bind:checked={updating}
        />
      </span>
    {/if}
  </div>
  {#if spells.length > 0}
    <Listing label="Spells to import" items={spells}>
      {#snippet row({ name, levels, duration })}
        <div class="spell">
          <span class="clip">{capitalised(name)}</span>
          <span class="clip muted">{levelsText(levels)}</span>
          <span class="clip muted">
            {duration.kind === 'unknown' ? 'asked at the cast' : formatDuration(duration)}
          </span>
        </div>
      {/snippet}
    </Listing>
  {/if}
</div>

<style>
  .spell {
    display: grid;
    grid-template-columns: 3fr 4fr 3fr;
    gap: 12px;
  }
</style>
