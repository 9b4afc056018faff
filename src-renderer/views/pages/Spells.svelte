<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { defineSpell, forgetSpell, spellsOf } from '@shared/rules/cast/spellbook';
  import { setDraining } from '@shared/rules/magic-points/by-hand';
  import { formatDuration } from '@shared/spells/duration';
  import { domainsOf } from '@shared/spells/domains';
  import { domainLevelsOf, findSpells } from '@shared/spells/finding';
  import { levelsText } from '@shared/spells/editing';
  import type { Spell } from '@shared/spells/spell';
  import { formatAmount, formatCastingTime, formatRange, formatSave } from '@shared/spells/notation';
  import { capitalised, plural } from '@shared/words/english';
  import { VList } from 'virtua/svelte';
  import Check from '../../ui/Check.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { opening } from '../forms/frame';
  import { useScreen } from '../screen.svelte';
  import RatedSpells from './RatedSpells.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const hasRating = ({ edition, creatures }: Campaign) =>
    edition === 'becmi' || Object.values(creatures).some(({ study }) => study);
  let rated = $state(opening(() => campaign.edition === 'becmi'));
  let text = $state('');
  let onlyDraining = $state(false);
  let onlyOwn = $state(false);
  const isOwn = (spell: Spell) => campaign.customSpells.includes(spell);
  const drains = (name: string) => campaign.drainingSpells.includes(name);
  const domains = $derived(domainLevelsOf(domainsOf(campaign.edition)));
  const spells = $derived(
    findSpells(spellsOf(campaign), domains, text).filter(
      (spell) => (!onlyDraining || drains(spell.name)) && (!onlyOwn || isOwn(spell)),
    ),
  );

  const menuFor = (spell: Spell) => [
    {
      label: 'Edit for this campaign…',
      choose: () => screen.ask(`Edit ${spell.name}`, defineSpell, { spell, was: spell.name }),
    },
    {
      label: 'Copy as a new spell…',
      choose: () =>
        screen.ask('A new spell', defineSpell, { spell: { ...spell, name: `${spell.name} (copy)` } }),
    },
    ...(isOwn(spell)
      ? [
          {
            label: 'Remove, or go back to the catalogue’s',
            choose: () => screen.act(forgetSpell, { spell: spell.name }),
          },
        ]
      : []),
  ];
</script>

{#snippet switcher()}
  {#if rated || hasRating(campaign)}<button onclick={() => (rated = !rated)}>
      {rated ? 'Show the d20 spells' : 'Show the Magic Rating spells'}
    </button>{/if}
{/snippet}

{#if rated}<RatedSpells {campaign}>{@render switcher()}</RatedSpells>{:else}
  <div class="page">
    <div class="row tools" {@attach (tools) => tools.querySelector('input')?.focus()}>
      <div class="search">
        <TextField
          label="Search the spells"
          type="search"
          placeholder="fireb, sonic, cleric 3"
          bind:value={text}
        />
      </div>
      <Check label="Only draining spells" bind:checked={onlyDraining} />
      <Check label="Only this campaign’s own" bind:checked={onlyOwn} />
      <span class="muted push" role="status">{plural(spells.length, 'spell')}</span>
      {@render switcher()}
      <button onclick={() => screen.ask('A new spell', defineSpell)}>Add a spell…</button>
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
              <b>{capitalised(spell.name)}</b><br /><span class="muted">
                {[spell.school, spell.descriptors?.join(', '), isOwn(spell) && 'your own']
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <span>
              {levelsText(spell.levels).replaceAll('/', '/\u200b')}<br /><span class="muted">
                {domains.get(spell.name)?.join(', ')}
              </span>
            </span>
            <span>
              {spell.range ? formatRange(spell.range) : ''}<br /><span class="muted">{spell.aim?.text}</span>
            </span>
            <span>
              {formatDuration(spell.duration)}{spell.dismissible ? ', dismissible' : ''}<br /><span
                class="muted"
              >
                {[
                  spell.components?.join(' '),
                  spell.castingTime && `takes ${formatCastingTime(spell.castingTime)}`,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <span>
              {spell.save ? formatSave(spell.save) : ''}<br /><span class="muted">
                {[spell.attack && `${spell.attack} touch`, spell.resistance === 'yes' && 'SR']
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <span>{spell.amount ? formatAmount(spell.amount) : ''}</span>
            <Switch
              label="{capitalised(spell.name)} is draining"
              on={drains(spell.name)}
              onchange={(on) => screen.act(setDraining, { spell: spell.name, on })}
            />
            <div>
              <Popover class="small" aria-label="More for {spell.name}">
                ⋮
                {#snippet panel()}<Menu items={menuFor(spell)} />{/snippet}
              </Popover>
            </div>
          </div>
        {/snippet}
      </VList>
    </div>
  </div>
{/if}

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
    grid-template-columns: 4fr 4fr 3fr 4fr 3fr 4fr 66px 30px;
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
