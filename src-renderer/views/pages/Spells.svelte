<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { matching } from '@shared/commands/match';
  import { spellsOf } from '@shared/rules/cast/spellbook';
  import { setDraining } from '@shared/rules/magic-points/by-hand';
  import { formatDuration } from '@shared/spells/duration';
  import { formatAmount, formatLevels, formatRange, formatSave } from '@shared/spells/notation';
  import { capitalised, plural } from '@shared/words/english';
  import { VList } from 'virtua/svelte';
  import Check from '../../ui/Check.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  let text = $state('');
  let onlyDraining = $state(false);
  const drains = (name: string) => campaign.drainingSpells.includes(name);
  const choices = $derived(spellsOf(campaign).map((value) => ({ name: value.name, value })));
  const spells = $derived(
    matching(text, choices).flatMap(({ name, value }) => (!onlyDraining || drains(name) ? [value] : [])),
  );
</script>

<div class="page">
  <div class="row tools" {@attach (tools) => tools.querySelector('input')?.focus()}>
    <div class="search"><TextField label="Search the spells" type="search" bind:value={text} /></div>
    <Check label="Only draining spells" bind:checked={onlyDraining} />
    <span class="muted push" role="status">{plural(spells.length, 'spell')}</span>
  </div>
  <div class="spell eyebrow" aria-hidden="true">
    <span>Spell</span><span>Level</span><span>Range</span><span>Duration</span><span>Save</span><span>
      Damage or healing
    </span><span>Draining</span>
  </div>
  <div class="list">
    <VList data={spells} getKey={({ name }) => name} role="list" aria-label="Spells">
      {#snippet children(spell)}
        <div class="spell" role="listitem">
          <span>
            <b>{capitalised(spell.name)}</b><br /><span class="muted">{spell.school ?? 'your own'}</span>
          </span>
          <span>{formatLevels(spell.levels)}</span>
          <span>{spell.range ? formatRange(spell.range) : ''}</span>
          <span>{formatDuration(spell.duration)}{spell.dismissible ? ', dismissible' : ''}</span>
          <span>{spell.save ? formatSave(spell.save) : ''}</span>
          <span>{spell.amount ? formatAmount(spell.amount) : ''}</span>
          <Switch
            label="{capitalised(spell.name)} is draining"
            on={drains(spell.name)}
            onchange={(on) => screen.act(setDraining, { spell: spell.name, on })}
          />
        </div>
      {/snippet}
    </VList>
  </div>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 12px 16px 0;
  }
  .tools {
    gap: 16px;
    align-items: end;
    margin-bottom: 8px;
  }
  .search {
    width: 320px;
  }
  .list {
    flex: 1;
    min-height: 0;
  }
  .spell {
    display: grid;
    grid-template-columns: 4fr 5fr 2fr 4fr 3fr 4fr 76px;
    gap: 14px;
    align-items: center;
    padding: 6px 4px;
    border-bottom: 1px solid var(--line);

    > * {
      min-width: 0;
      overflow-wrap: anywhere;
    }
  }
</style>
