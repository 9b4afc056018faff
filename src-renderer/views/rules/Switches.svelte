<!-- One system's switches, for the campaign or for one caster. -->
<script lang="ts">
  import type { Campaign, Creature } from '@shared/campaign/state';
  import { refTo } from '@shared/rules/action-kind';
  import { isOn, type Setting } from '@shared/rules/system';
  import { setRule } from '@shared/rules/table/campaign';
  import { allOf, capitalised } from '@shared/words/english';
  import Switch from '../../ui/Switch.svelte';
  import { useScreen } from '../screen.svelte';

  let {
    campaign,
    settings,
    caster,
  }: { campaign: Campaign; settings: readonly Setting[]; caster?: Creature } = $props();
  const screen = useScreen();
  const GROUPS: [Setting['group'][], string][] = [
    [['system', 'option'], 'The system and its options'],
    [['ruling'], 'Our rulings, where the text is silent or unclear'],
  ];
  const set = ({ id, name }: Setting, on?: boolean) =>
    screen.act(setRule, { setting: id, name, on, caster: caster && refTo(caster) });
  const exceptions = ({ id }: Setting, on: boolean) =>
    Object.values(campaign.creatures).flatMap(({ name, settings }) => (settings[id] === !on ? name : []));
</script>

{#each GROUPS as [groups, title] (title)}
  {const shown = $derived(
    settings.filter(({ group, personal }) => groups.includes(group) && (personal || !caster)),
  )}
  {#if shown.length > 0}
    <h3 class="eyebrow">{title}</h3>
    <ul class="tiles">
      {#each shown as setting (setting.id)}
        {const on = $derived(isOn(campaign, setting, caster))}
        {const others = $derived(caster ? [] : exceptions(setting, on))}
        <li>
          <Switch label={capitalised(setting.name)} {on} onchange={(next) => set(setting, next)} />
          <div>
            <b>{capitalised(setting.name)}</b>
            {#if caster && setting.id in caster.settings}
              <button class="small" onclick={() => set(setting)}>Follow the campaign</button>
            {:else if !caster && on !== setting.initially}<span class="tag note">changed</span>{/if}
            <p>{on ? setting.on : setting.off}</p>
            <p class="muted">{on ? `Off: ${setting.off}` : `On: ${setting.on}`}</p>
            {#if others.length > 0}<p>{on ? 'Off' : 'On'} for {allOf(others)}.</p>{/if}
          </div>
        </li>
      {/each}
    </ul>
  {/if}
{/each}
{#if caster && !settings.some(({ personal }) => personal)}<p class="muted">
    These are the same for everyone.
  </p>{/if}
