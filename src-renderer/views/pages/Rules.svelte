<script lang="ts">
  import { EDITION_NAMES } from '@shared/campaign/edition';
  import type { Campaign } from '@shared/campaign/state';
  import { defineMetamagic, describeFeat } from '@shared/rules/cast/metamagic';
  import { isOn, type Setting } from '@shared/rules/system';
  import { RULEBOOK } from '@shared/rules/systems';
  import { setRule } from '@shared/rules/table/campaign';
  import { capitalised } from '@shared/words/english';
  import Switch from '../../ui/Switch.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const GROUPS: [Setting['group'][], string][] = [
    [['system', 'option'], 'The system and its options'],
    [['ruling'], 'Our rulings, where the text is silent or unclear'],
  ];
</script>

<div class="page">
  <div class="stack sheet">
    <p class="muted">
      This campaign is played under {EDITION_NAMES[campaign.edition]}. A switch is an entry in the log: it
      applies from now on, leaves earlier casts as they were played, and can be undone.
    </p>
    {#each RULEBOOK.systems.filter((system) => system.settings) as { name, credit, settings = [] } (name)}
      <section class="stack">
        <h2>
          {name}
          {#if credit}<span class="muted">after {credit}</span>{/if}
        </h2>
        {#each GROUPS as [groups, title] (title)}
          {const shown = $derived(settings.filter(({ group }) => groups.includes(group)))}
          {#if shown.length > 0}
            <h3 class="eyebrow">{title}</h3>
            <ul>
              {#each shown as setting (setting.id)}
                {const on = $derived(isOn(campaign, setting))}
                <li>
                  <Switch
                    label={capitalised(setting.name)}
                    {on}
                    onchange={(next) =>
                      screen.act(setRule, { setting: setting.id, name: setting.name, on: next })}
                  />
                  <div>
                    <b>{capitalised(setting.name)}</b>
                    {#if on !== setting.initially}<span class="tag note">changed</span>{/if}
                    <p>{on ? setting.on : setting.off}</p>
                    <p class="muted">{on ? `Off: ${setting.off}` : `On: ${setting.on}`}</p>
                  </div>
                </li>
              {/each}
            </ul>
          {/if}
        {/each}
      </section>
    {/each}
    <section class="stack">
      <h2>Metamagic <span class="muted">beside the nine core feats</span></h2>
      <ul>
        {#each campaign.customMetamagic as feat (feat.adjective)}
          <li>
            <div>
              <b>{capitalised(feat.adjective)}</b>
              <p class="muted">{describeFeat(feat)}</p>
            </div>
            <div class="row push">
              <button
                class="small"
                aria-label="Edit {feat.adjective}"
                onclick={() => screen.ask('Metamagic feat', defineMetamagic, { feat })}
              >
                Edit…
              </button>
              <button
                class="small"
                aria-label="Remove {feat.adjective}"
                onclick={() => screen.act(defineMetamagic, { feat, removed: true })}
              >
                Remove
              </button>
            </div>
          </li>
        {/each}
      </ul>
      <div>
        <button onclick={() => screen.ask('Metamagic feat', defineMetamagic)}>Add a metamagic feat…</button>
      </div>
    </section>
  </div>
</div>

<style>
  .page {
    height: 100%;
    padding: 18px 24px;
    overflow: auto;
  }
  .sheet {
    max-width: 1240px;
    margin-inline: auto;
  }
  h2 {
    font-size: 25px;

    span {
      margin-left: 6px;
      font-size: 16px;
      font-weight: 400;
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(360px, 100%), 1fr));
    gap: 10px;
  }
  li {
    display: flex;
    gap: 12px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);

    p {
      margin-top: 3px;
      font-size: 12px;
    }
  }
</style>
