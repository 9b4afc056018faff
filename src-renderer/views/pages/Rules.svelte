<script lang="ts">
  import { EDITION_NAMES } from '@shared/campaign/edition';
  import type { Campaign } from '@shared/campaign/state';
  import { limitedMagic } from '@shared/rules/limited-magic';
  import { magicRating } from '@shared/rules/magic-rating';
  import { isOn } from '@shared/rules/system';
  import { RULEBOOK } from '@shared/rules/systems';
  import CreatureSelect from '../forms/CreatureSelect.svelte';
  import Metamagic from '../rules/Metamagic.svelte';
  import Minimums from '../rules/Minimums.svelte';
  import Switches from '../rules/Switches.svelte';
  import Tables from '../rules/Tables.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const systems = RULEBOOK.systems.filter((system) => system.settings);
  const OWN = { Tables: 'yours to copy, edit and write', Metamagic: 'beside the nine core feats' };
  const screen = useScreen();
  const section = $derived(
    screen.rulesSection ?? (campaign.edition === 'becmi' ? magicRating : systems[0])?.name ?? '',
  );
  let id = $state<string>();
  const caster = $derived(campaign.creatures[id ?? '']);
  const system = $derived(systems.find(({ name }) => name === section));
</script>

{#snippet entry(name: string, on = false)}
  <button class="plain" aria-current={section === name} onclick={() => (screen.rulesSection = name)}>
    {name}{#if on}<span class="tag note push">on</span>{/if}
  </button>
{/snippet}

<div class="page">
  <nav aria-label="Rules">
    <p class="eyebrow">{EDITION_NAMES[campaign.edition]}</p>
    {#each systems as { name, settings = [] } (name)}
      {@render entry(
        name,
        settings.some((each) => each.group === 'system' && isOn(campaign, each, caster)),
      )}
    {/each}
    <p class="eyebrow">Your own</p>
    {#each Object.keys(OWN) as name (name)}{@render entry(name)}{/each}
  </nav>
  <section class="stack" aria-label={section}>
    <header class="row">
      <h2>
        {section}
        <span class="muted">{system ? `after ${system.credit}` : OWN[section as keyof typeof OWN]}</span>
      </h2>
      {#if system}<div class="push"><CreatureSelect {campaign} label="Switches for" bind:id /></div>{/if}
    </header>
    {#if system}
      <Switches {campaign} settings={system.settings ?? []} {caster} />
      {#if system === limitedMagic}<Minimums {campaign} />{/if}
      <p class="muted">
        A switch is an entry in the log: it applies from now on, leaves earlier casts as they were played, and
        can be undone.
      </p>
    {:else if section === 'Tables'}
      <Tables {campaign} />
    {:else}
      <Metamagic {campaign} />
    {/if}
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / 216px minmax(0, 1fr);
    height: 100%;
  }
  nav {
    display: grid;
    align-content: start;
    padding: 4px 10px;
    border-right: 1px solid var(--line);
    overflow: auto;

    p {
      margin: 14px 9px 6px;
    }
    .plain {
      display: flex;
      gap: 6px;
      align-items: center;
      padding: 6px 9px;
      border-radius: 7px;
    }
    [aria-current='true'] {
      background: var(--raised);
      color: var(--accent);
    }
  }
  section {
    align-content: start;
    padding: 16px 24px;
    overflow: auto;
  }
  h2 {
    font-size: 25px;

    span {
      margin-left: 6px;
      font-size: 16px;
      font-weight: 400;
    }
  }
  section :global {
    .tiles {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
      gap: 10px;

      li {
        display: flex;
        gap: 12px;
        padding: 12px;
        border: 1px solid var(--line);
        border-radius: 10px;
        background: var(--panel);
      }
      p {
        margin-top: 3px;
        font-size: 12px;
      }
    }
  }
</style>
