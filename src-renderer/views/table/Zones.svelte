<!-- The wild zones with who is in them, and the surges that the players have not been shown. -->
<script lang="ts">
  import { activeCreatures, type Campaign, type Zone } from '@shared/campaign/state';
  import { isSameTarget, nameOfTarget } from '@shared/campaign/target';
  import { refTo } from '@shared/rules/action-kind';
  import { revealSurge } from '@shared/rules/wild-magic/by-hand';
  import { crossZone, describeZone, removeZone, setZone } from '@shared/rules/wild-magic/zones';
  import { capitalised } from '@shared/words/english';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu';
  import Popover from '../../ui/Popover.svelte';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const MOST_NAMED = 10;

  function menuOf({ id: zone, inside, ...spec }: Zone): MenuItem[] {
    const at = { zone, name: spec.name };
    const outside = activeCreatures(campaign).filter(
      (each) => !inside.some((target) => isSameTarget(target, each)),
    );
    return [
      ...inside.map((target) => ({
        label: `${nameOfTarget(campaign, target)} leaves`,
        choose: () => screen.act(crossZone, { ...at, targets: [target], leaving: true }),
      })),
      ...outside.slice(0, MOST_NAMED).map((each) => ({
        label: `${each.name} enters`,
        choose: () => screen.act(crossZone, { ...at, targets: [refTo(each)] }),
      })),
      {
        label: 'Several, or someone else…',
        choose: () => screen.ask('Enter or leave a wild zone', crossZone, at),
      },
      { label: 'Edit the zone…', choose: () => screen.ask('Wild zone', setZone, { zone, spec }) },
      { label: 'Remove the zone', choose: () => screen.act(removeZone, at) },
    ];
  }
</script>

{#if campaign.zones.length > 0}
  <section>
    <h2 class="eyebrow">Wild zones</h2>
    <ul>
      {#each campaign.zones as zone (zone.id)}
        <li>
          <Popover title={describeZone(zone) || undefined}>
            {capitalised(zone.name)}
            {#if zone.hidden}<span class="tag">hidden</span>{/if}
            <span class="muted who">
              {zone.inside.map((target) => nameOfTarget(campaign, target)).join(', ') || 'Nobody is in it'}
            </span>
            {#snippet panel()}<Menu items={menuOf(zone)} />{/snippet}
          </Popover>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if campaign.hiddenSurges.length > 0}
  <section>
    <h2 class="eyebrow">Hidden surges</h2>
    <ul>
      {#each campaign.hiddenSurges.toReversed() as { id, text } (id)}
        <li>
          <span class="who">{text}</span>
          <button
            class="small"
            aria-label="Reveal: {text}"
            onclick={() => screen.act(revealSurge, { surge: id })}
          >
            Reveal
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin-top: 8px;
  }
  .who {
    display: block;
    font-size: 12px;
  }
</style>
