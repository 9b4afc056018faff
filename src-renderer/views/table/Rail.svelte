<script lang="ts">
  import { nameOf, type Campaign } from '@shared/campaign/state';
  import { formatLeft, ROUND } from '@shared/campaign/time';
  import { refTo } from '@shared/rules/action-kind';
  import { recover } from '@shared/rules/magic-points/recovery';
  import { addNote, startSession } from '@shared/rules/table/campaign';
  import { addCaster, editCaster } from '@shared/rules/table/casters';
  import { timedEffects, wait } from '@shared/rules/table/clock';
  import { capitalised } from '@shared/words/english';
  import { useScreen } from '../screen.svelte';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const coming = $derived(timedEffects(campaign.effects).slice(0, 6));
  const shelved = $derived(Object.values(campaign.creatures).filter((creature) => creature.shelved));
</script>

<aside aria-label="Session">
  <section>
    <h2 class="eyebrow">Session {campaign.session.number}</h2>
    {#if campaign.session.title}<p class="serif title">{campaign.session.title}</p>{/if}
    <div class="actions">
      <button onclick={() => screen.act(wait, { seconds: ROUND })}>Next round</button>
      <button onclick={() => screen.ask('Recover', recover)}>Recover…</button>
      <button onclick={() => screen.ask('Add a caster', addCaster)}>Add caster…</button>
      <button onclick={() => screen.ask('Write a note', addNote)}>Note…</button>
      <button onclick={() => screen.ask(`Begin session ${campaign.session.number + 1}`, startSession)}>
        Next session…
      </button>
    </div>
  </section>

  <section>
    <h2 class="eyebrow">Coming up</h2>
    <ul>
      {#each coming as { id, name, caster, endsAt } (id)}
        <li>
          {capitalised(name)} ends
          <div class="muted">{nameOf(campaign, caster)} · in {formatLeft(endsAt - campaign.clock)}</div>
        </li>
      {:else}
        <li class="muted">No spell is counting down.</li>
      {/each}
    </ul>
  </section>

  {#if shelved.length > 0}
    <details>
      <summary class="eyebrow">Shelved ({shelved.length})</summary>
      <ul>
        {#each shelved as caster (caster.id)}
          <li>
            <button
              class="plain"
              onclick={() => screen.act(editCaster, { caster: refTo(caster), shelved: false })}
            >
              Bring back {caster.name}
            </button>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</aside>

<style>
  aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 22px;
    align-content: start;
    padding: 14px 12px;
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
    gap: 6px;
    margin-top: 10px;
  }
  .actions {
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));

    button {
      text-align: start;
    }
  }
  ul div {
    font-size: 12px;
  }
</style>
