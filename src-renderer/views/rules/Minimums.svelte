<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { minimumsOf, setMinimums } from '@shared/rules/limited-magic/minimums';
  import { capitalised } from '@shared/words/english';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const classes = $derived(
    new Set([
      'wizard',
      'cleric',
      'druid',
      'sorcerer',
      'bard',
      'paladin',
      'ranger',
      ...campaign.minimums.map((each) => each.class),
    ]),
  );
</script>

<h3 class="eyebrow">Minimum caster level, by spell level</h3>
<table class="grid">
  <thead>
    <tr>
      <th>Class</th>{#each { length: 10 }, level (level)}<th>{level}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each classes as name (name)}
      <tr>
        <th scope="row">{capitalised(name)}</th>
        {#each { length: 10 }, level (level)}<td>
            {minimumsOf(campaign, { class: name })[level] ?? '–'}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<div><button onclick={() => screen.ask('Minimum caster levels', setMinimums)}>Change a class…</button></div>

<style>
  table {
    max-width: 620px;
  }
</style>
