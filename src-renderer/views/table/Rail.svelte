<script lang="ts">
  import { hasCard } from '@shared/campaign/sheet';
  import type { Campaign } from '@shared/campaign/state';
  import { nameOfTarget } from '@shared/campaign/target';
  import { formatLeft, roundLength, TURN } from '@shared/campaign/time';
  import { beginFight } from '@shared/rules/combat/actions';
  import { prepareAgain } from '@shared/rules/lists/actions';
  import { waitingToPrepare } from '@shared/rules/lists/commands';
  import { recover } from '@shared/rules/magic-points/recovery';
  import { addNote } from '@shared/rules/table/campaign';
  import { addCaster } from '@shared/rules/table/casters';
  import { wait } from '@shared/rules/table/clock';
  import { asItStands, giveCondition } from '@shared/rules/table/conditions';
  import { cancelReminder, remind, timersOf } from '@shared/rules/table/timers';
  import { DIRE_CASTING, giveWound } from '@shared/rules/dire-casting';
  import { isOn } from '@shared/rules/system';
  import { forceSurge } from '@shared/rules/wild-magic/by-hand';
  import { WILD_MAGIC } from '@shared/rules/wild-magic/settings';
  import { setZone } from '@shared/rules/wild-magic/zones';
  import { WILD_SURGES } from '@shared/rules/wild-surges';
  import { capitalised } from '@shared/words/english';
  import { useScreen } from '../screen.svelte';
  import { endConditionNow } from './caster-actions';
  import Initiative from './Initiative.svelte';
  import Zones from './Zones.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const soonest = $derived(campaign.fight ? 2 : 5);
  const coming = $derived(
    timersOf(campaign).filter(
      ({ kind }, index) => index < soonest || kind === 'reminder' || kind === 'passing',
    ),
  );
  const cardless = $derived(
    campaign.conditions
      .filter(({ target }) => !hasCard(campaign.creatures[target.id ?? '']))
      .map((each) => asItStands(campaign, each)),
  );
  const waiting = $derived(waitingToPrepare(campaign));
</script>

<aside aria-label="Session">
  {#if campaign.fight}
    <Initiative {campaign} fight={campaign.fight} />
  {:else}
    <section>
      <h2 class="eyebrow">Session {campaign.session.number}</h2>
      {#if campaign.session.title}<p class="serif title">{campaign.session.title}</p>{/if}
      <div class="actions">
        <button class="lead" onclick={() => screen.ask('Begin a fight', beginFight)}>Begin a fight…</button>
        <button onclick={() => screen.act(wait, { seconds: roundLength(campaign) })}>One round passes</button>
        {#if campaign.edition === 'becmi'}<button onclick={() => screen.act(wait, { seconds: TURN })}>
            One turn passes
          </button>{:else}
          <button onclick={() => screen.ask('Recover', recover)}>Recover…</button>{/if}
        {#if waiting.length > 1}
          <button class="primary" onclick={() => screen.act(prepareAgain, { casters: waiting })}>
            All as yesterday
          </button>
        {/if}
      </div>
    </section>
  {/if}

  <Zones {campaign} />

  {#if cardless.length > 0}
    <section>
      <h2 class="eyebrow">Conditions</h2>
      <ul>
        {#each cardless as { id, target, name, about } (id)}
          {const who = $derived(nameOfTarget(campaign, target))}
          <li>
            <span>{who} <span class="tag bad" title={about}>{name}</span></span>
            <button
              class="plain muted"
              aria-label="End {name} on {who}"
              onclick={() => endConditionNow(screen, campaign, id)}
            >
              ×
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}

  <section>
    <h2 class="eyebrow">Coming up</h2>
    <ul>
      {#each coming as { id, kind, text, who, endsAt } (id)}
        <li>
          <span>
            {capitalised(text)}<span class="muted when">
              {who ? `${who} · ` : ''}in {formatLeft(endsAt - campaign.clock, campaign)}
            </span>
          </span>
          {#if kind === 'reminder' || kind === 'passing'}
            <button
              class="plain muted"
              aria-label="Cancel: {text}"
              onclick={() => screen.act(cancelReminder, { reminder: id, text })}
            >
              ×
            </button>
          {/if}
        </li>
      {:else}
        <li class="muted">Nothing is counting down.</li>
      {/each}
    </ul>
  </section>

  <div class="row more">
    <button class="small" onclick={() => screen.ask('Add a caster', addCaster)}>Add caster…</button>
    <button class="small" onclick={() => screen.show('roster')}>Roster</button>
    <button class="small" onclick={() => screen.ask('Condition or penalty', giveCondition)}>
      Condition…
    </button>
    <button class="small" onclick={() => screen.ask('Write a note', addNote)}>Note…</button>
    <button class="small" onclick={() => screen.ask('Schedule something', remind)}>Reminder…</button>
    {#if isOn(campaign, DIRE_CASTING)}<button
        class="small"
        onclick={() => screen.ask('Declare a wound', giveWound)}
      >
        Wound…
      </button>{/if}
    {#if isOn(campaign, WILD_MAGIC) || isOn(campaign, WILD_SURGES)}
      <button class="small" onclick={() => screen.ask('Wild zone', setZone)}>Wild zone…</button>
      <button class="small" onclick={() => screen.ask('Set off a surge', forceSurge)}>Surge…</button>
    {/if}
  </div>
  <div class="players">
    <button class="small" onclick={() => screen.show('players')}>Players’ screen</button>
  </div>
</aside>

<style>
  aside {
    --gap: clamp(10px, 6dvh - 36px, 18px);
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: 10px 12px 0;
    scroll-padding-bottom: 44px;
    border-right: 1px solid var(--line);
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .title {
    margin-top: 4px;
    font-size: 17px;
  }
  .actions,
  ul {
    display: grid;
    gap: 5px;
    margin-top: 6px;
  }
  .actions {
    grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  }
  li {
    display: flex;
    gap: 4px;
    justify-content: space-between;
    align-items: start;
    line-height: 1.25;

    button {
      flex: none;
      width: 24px;
      height: 24px;
      margin-block: -3px;
      text-align: center;
    }
  }
  .when {
    display: block;
    font-size: 12px;
  }
  .more {
    gap: 4px;
    margin-top: auto;

    button {
      padding-inline: 7px;
    }
  }
  .players {
    position: sticky;
    bottom: 0;
    margin-top: calc(-1 * var(--gap));
    padding-block: 4px 6px;
    background: var(--page);

    @media (height < 560px) {
      position: static;
    }
  }
</style>
