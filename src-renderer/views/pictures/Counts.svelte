<script lang="ts">
  import { averageOf, verdictOn } from '@shared/pictures/dice';
  import type { Pictures } from '@shared/pictures/pictures';
  import { castsBySpell } from '@shared/pictures/selection';
  import { plural } from '@shared/words/english';
  import Chart from './Chart.svelte';
  import { ROW, type Charts } from './measures';
  import Panel from './Panel.svelte';

  let { pictures, charts }: { pictures: Pictures; charts: Charts } = $props();
  const spells = $derived(castsBySpell(pictures));
  let dice = $state<'all' | 'd20'>('all');
  const rollers = $derived(pictures.casters.filter((caster) => caster[dice].rolls > 0));
  const ENDS = { all: ['low', 'high'], d20: ['1', '20'] } as const;
</script>

<Panel title="Casts by spell" rows={spells.length} few={10} empty="Cast a spell, and it is counted here.">
  {#snippet key()}
    <span><i class="cast">■</i>cast</span>
    <span><i class="lost">□</i>lost</span>
  {/snippet}
  {#snippet children(shown)}
    <div class="casts">
      <ul>
        {#each spells.slice(0, shown) as { spell, cast, lost } (spell)}
          <li class="clip" style:line-height="{ROW}px" title={spell}>
            {spell}<span class="unseen">: {cast} cast, {lost} lost</span>
          </li>
        {/each}
      </ul>
      <Chart draw={(width) => charts.castsChart(spells.slice(0, shown), width)} />
    </div>
  {/snippet}
</Panel>

<Panel
  title="Dice"
  rows={rollers.length}
  few={6}
  empty="Type a caster’s rolls or let the app roll them, and they are set against fair dice here."
>
  {#snippet key()}
    <span><i>┄</i>fair dice</span>
    <span class="row" role="group" aria-label="Which dice">
      <button class="small" aria-pressed={dice === 'all'} onclick={() => (dice = 'all')}>All dice</button>
      <button class="small" aria-pressed={dice === 'd20'} onclick={() => (dice = 'd20')}>d20</button>
    </span>
  {/snippet}
  {#snippet children(shown)}
    <ul class="spreads">
      {#each rollers.slice(0, shown) as caster (caster.id)}
        {const spread = $derived(caster[dice])}
        <li>
          <p class="clip"><b>{caster.name}</b> <span class="muted">{plural(spread.rolls, 'roll')}</span></p>
          <Chart draw={(width) => charts.spreadChart(spread, ENDS[dice], width)} />
          <p class="muted">
            {averageOf(spread)}: {verdictOn(spread)}
          </p>
        </li>
      {/each}
    </ul>
  {/snippet}
</Panel>

<style>
  .casts {
    display: grid;
    grid-template-columns: minmax(0, 140px) minmax(0, 1fr);
    gap: 8px;

    li {
      position: relative;
    }
  }
  li {
    font-size: 12px;
  }
  .spreads {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 12px 18px;
  }
  .cast {
    color: var(--accent);
  }
  .lost {
    color: var(--bad);
  }
</style>
