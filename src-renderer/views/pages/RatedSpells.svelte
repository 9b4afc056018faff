<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { matching } from '@shared/commands/match';
  import { ratedChoices } from '@shared/rules/magic-rating/commands';
  import { describeUpgrade, writeDamage } from '@shared/rules/magic-rating/spells';
  import { defineRatedSpell } from '@shared/rules/magic-rating/study';
  import { capitalised, plural } from '@shared/words/english';
  import type { Snippet } from 'svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign, children }: { campaign: Campaign; children: Snippet } = $props();
  const screen = useScreen();
  let text = $state('');
  const spells = $derived(matching(text, ratedChoices({ state: campaign })).map(({ value }) => value));
  const LASTS: Record<string, string> = { ask: 'asked at the first cast', varies: 'asked at each cast' };
</script>

<div class="page">
  <div class="row tools" {@attach (tools) => tools.querySelector('input')?.focus()}>
    <TextField label="Search the spells" type="search" bind:value={text} />
    <span class="muted push" role="status">{plural(spells.length, 'spell')}, reversed forms included</span>
    {@render children()}
    <button onclick={() => screen.ask('A new spell', defineRatedSpell)}>Add a spell…</button>
  </div>
  <div class="list">
    <table class="grid">
      <thead>
        <tr>
          {#each ['Spell', 'Penalty', 'Range', 'Duration', 'Damage', 'Save'] as title (title)}<th>
              {title}
            </th>{/each}<th><span class="unseen">Change</span></th>
        </tr>
      </thead>
      <tbody>
        {#each spells as spell (spell.name)}
          <tr>
            <th scope="row">
              {capitalised(spell.name)}
              {#if spell.reverses}<span class="tag">reversed {spell.reverses}</span>{/if}
            </th>
            <td>{spell.penalty} <span class="muted">{describeUpgrade(spell)}</span></td>
            <td>{spell.range}</td>
            <td>{LASTS[spell.lasts] ?? spell.lasts}</td>
            <td>{spell.deals && writeDamage(spell.deals)}</td>
            <td>{spell.save?.effect}</td>
            <td>
              <button
                class="small"
                aria-label="Edit {spell.name}"
                onclick={() => screen.ask(`Edit ${spell.name}`, defineRatedSpell, { spell, was: spell.name })}
              >
                Edit…
              </button>
              {#if campaign.ratedSpells.includes(spell)}
                <button
                  class="small"
                  aria-label="Remove this campaign’s {spell.name}"
                  onclick={() => screen.act(defineRatedSpell, { was: spell.name })}
                >
                  Remove mine
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    height: 100%;
  }
  .tools {
    align-items: end;
    padding: 14px 24px;
  }
  .list {
    padding: 0 24px 12px;
    overflow: auto;
  }
  table {
    width: 100%;
  }
</style>
