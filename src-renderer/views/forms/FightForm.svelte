<!-- For beginning a fight, and for joining one. -->
<script lang="ts">
  import { targetKey } from '@shared/campaign/target';
  import type { Intent } from '@shared/log/entry';
  import { beginFight, everyoneAtTable } from '@shared/rules/combat/actions';
  import { combatantOf } from '@shared/rules/combat/events';
  import Check from '../../ui/Check.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof beginFight> = $props();
  const { arrivals = [], type } = opening(() => initial) as typeof initial & Intent;
  const campaign = opening(() => frame.campaign);
  const begins = type === beginFight.type;
  const free = everyoneAtTable(campaign).filter(
    (target) =>
      (begins || !combatantOf(campaign, target)) &&
      !arrivals.some((each) => targetKey(each.target) === targetKey(target)),
  );

  let rows = $state([
    ...arrivals.map(({ target, count }) => ({ target, count, chosen: true })),
    ...free.map((target) => ({
      target,
      count: undefined as number | undefined,
      chosen: begins && arrivals.length === 0,
    })),
  ]);
  let others = $state<{ name: string; count?: number }[]>([{ name: '' }]);

  const intent = $derived.by(() => {
    const named = others
      .filter(({ name }) => name.trim())
      .map(({ name, count }) => ({ target: { name: name.trim() }, count }));
    const all = [...rows.filter(({ chosen }) => chosen), ...named].map(({ target, count }) => ({
      target,
      count: count ?? undefined,
    }));
    return all.length > 0 ? { type, arrivals: all } : 'Choose who takes part.';
  });
</script>

<Form {frame} verb={begins ? 'Begin' : 'Set initiative'} {intent} plain>
  <p class="muted">Type each total. Leave one empty, and its die is asked for next.</p>
  <div class="rows">
    {#each rows as row, index (targetKey(row.target))}
      <div class="row">
        <Check label={row.target.name} bind:checked={row.chosen} />
        <input
          class="push"
          type="number"
          aria-label="{row.target.name}’s count"
          placeholder="roll"
          data-first={index === 0 ? '' : undefined}
          bind:value={row.count}
          oninput={() => (row.chosen = true)}
        />
      </div>
    {/each}
    {#each others as other, index (index)}
      <div class="row">
        <input
          class="name"
          aria-label="Someone else"
          placeholder="Someone else, such as Orcs"
          bind:value={other.name}
          oninput={() => index === others.length - 1 && others.push({ name: '' })}
        />
        <input
          type="number"
          aria-label="{other.name || 'Their'} count"
          placeholder="roll"
          bind:value={other.count}
        />
      </div>
    {/each}
  </div>
</Form>

<style>
  .rows {
    display: grid;
    gap: 5px;
  }
  [type='number'] {
    width: 84px;
  }
  .name {
    flex: 1;
  }
</style>
