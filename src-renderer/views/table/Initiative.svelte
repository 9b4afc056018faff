<script lang="ts">
  import {
    currentCombatant,
    roundOf,
    type Campaign,
    type Combatant,
    type Fight,
  } from '@shared/campaign/state';
  import { copyOfTarget, nameOfTarget, targetKey } from '@shared/campaign/target';
  import { delayTurn, endFight, joinFight, leaveFight, nextTurn, stepIn } from '@shared/rules/combat/actions';
  import { giveCondition } from '@shared/rules/table/conditions';
  import { noteStats, statsOf } from '@shared/rules/table/noted';
  import { inSight } from '../../ui/in-sight';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign, fight }: { campaign: Campaign; fight: Fight } = $props();
  const screen = useScreen();
  const current = $derived(currentCombatant(campaign));

  function menuFor(combatant: Combatant) {
    const target = { ...copyOfTarget(combatant), name: nameOfTarget(campaign, combatant) };
    return [
      combatant === current
        ? { label: 'Delay', choose: () => screen.act(delayTurn, { target }) }
        : { label: 'Act now', choose: () => screen.act(stepIn, { target }) },
      {
        label: 'Condition or penalty…',
        choose: () => screen.ask('Condition or penalty', giveCondition, { targets: [target] }),
      },
      {
        label: 'Saves and resistance…',
        choose: () =>
          screen.ask(`${target.name}’s numbers`, noteStats, { target, stats: statsOf(campaign, target) }),
      },
      {
        label: 'Change the count…',
        choose: () => screen.ask('Initiative', joinFight, { arrivals: [{ target, count: combatant.count }] }),
      },
      { label: 'Out of the fight', choose: () => screen.act(leaveFight, { target }) },
    ];
  }
</script>

<section aria-label="Initiative">
  <h2 class="eyebrow">Round {roundOf(campaign)}</h2>
  <ol>
    {#each fight.order as combatant (targetKey(combatant))}
      <li aria-current={combatant === current} {@attach combatant === current && inSight}>
        <Popover class="plain combatant">
          <span class="muted count">{combatant.count}</span>
          <span class="clip">{nameOfTarget(campaign, combatant)}</span>
          {#if combatant.delaying}<span class="tag note push">delays</span>{/if}
          {#snippet panel()}<Menu items={menuFor(combatant)} />{/snippet}
        </Popover>
      </li>
    {/each}
  </ol>
  <div class="row">
    <button class="lead next" title="Alt+N" onclick={() => screen.act(nextTurn, {})}>Next turn</button>
    <button class="small" onclick={() => screen.ask('Late arrivals', joinFight)}>Join…</button>
    <button class="small" onclick={() => screen.act(endFight, {})}>End fight</button>
  </div>
</section>

<style>
  ol {
    max-height: min(44dvh, 100dvh - 270px);
    margin-block: 6px;
    overflow: auto;
  }
  li {
    border-left: 2px solid transparent;
    border-radius: 6px;

    > :global(.combatant) {
      display: flex;
      gap: 8px;
      align-items: center;
      width: 100%;
      padding: 3px 6px;
      outline-offset: -2px;
    }
  }
  [aria-current='true'] {
    border-left-color: var(--accent);
    background: var(--raised);
  }
  .count {
    flex: none;
    width: 18px;
    font-variant-numeric: tabular-nums;
  }
  .next {
    width: 100%;
  }
</style>
