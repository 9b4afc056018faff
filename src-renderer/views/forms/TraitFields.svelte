<script lang="ts">
  import { ABILITIES, ABILITY_NAMES, type Ability } from '@shared/campaign/classes';
  import { RULEBOOK } from '@shared/rules/systems';
  import { SCHOOLS } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import StatFields from './StatFields.svelte';
  import type { Traits } from './traits';

  /** `keys` are the scores that her casting goes by. */
  let { traits = $bindable(), keys }: { traits: Traits; keys: readonly Ability[] } = $props();
</script>

{#snippet scores(abilities: readonly Ability[])}
  {#each abilities as ability (ability)}
    <NumberField
      label={ABILITY_NAMES[ability]}
      bind:value={traits.abilities[ability]}
      min={1}
      placeholder="10"
    />
  {/each}
{/snippet}

{#snippet times(label: string, id: string, about: string, most: number)}
  <NumberField
    {label}
    title={about}
    bind:value={() => traits.feats[id] || undefined, (count) => (traits.feats[id] = count ?? 0)}
    min={0}
    max={most}
    placeholder="0"
  />
{/snippet}

<div class="fields">
  {@render scores(ABILITIES.filter((each) => keys.includes(each)))}
  <TextField label="Group" bind:value={traits.group} placeholder="none" />
</div>
<div>
  <Check label="NPC" bind:checked={traits.npc} />
  <Check label="Hidden from the players" bind:checked={traits.hidden} />
  <Check
    label="The app rolls the dice"
    bind:checked={() => traits.dice === 'app', (on) => (traits.dice = on ? 'app' : 'table')}
  />
</div>
<details>
  <summary>Feats, and how often each is taken</summary>
  <div class="stack inner">
    <div class="fields">
      {#each RULEBOOK.feats.filter((feat) => !feat.bySchool) as { id, name, about, most } (id)}{@render times(
          name,
          id,
          about,
          most,
        )}{/each}
    </div>
    {#each RULEBOOK.feats.filter((feat) => feat.bySchool) as { id, name, about, most } (id)}
      <p class="muted">{name}: {about}</p>
      <div class="fields">
        {#each SCHOOLS as school (school)}{@render times(
            capitalised(school),
            `${id} ${school}`,
            about,
            most,
          )}{/each}
      </div>
    {/each}
  </div>
</details>
<details>
  <summary>Saves, touch AC, spell resistance and other scores</summary>
  <div class="stack inner">
    <StatFields bind:stats={traits.stats} />
    <div class="fields">{@render scores(ABILITIES.filter((each) => !keys.includes(each)))}</div>
  </div>
</details>

<style>
  .inner {
    margin-top: 8px;
  }
</style>
