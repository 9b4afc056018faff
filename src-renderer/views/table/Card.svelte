<script lang="ts">
  import { sheetOf } from '@shared/campaign/sheet';
  import type { Campaign, Creature } from '@shared/campaign/state';
  import { formatLeft } from '@shared/campaign/time';
  import { refTo } from '@shared/rules/action-kind';
  import { castSpell } from '@shared/rules/cast/action';
  import { adjust } from '@shared/rules/table/adjustments';
  import { allOf, capitalised, plural } from '@shared/words/english';
  import Explained from '../../ui/Explained.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Tokens from '../../ui/Tokens.svelte';
  import { useScreen } from '../screen.svelte';
  import { castAgain, casterMenu, effectMenu, recoverNow } from './caster-actions';

  interface Props {
    campaign: Campaign;
    caster: Creature;
    past: boolean;
    marked: boolean;
  }
  let { campaign, caster, past, marked }: Props = $props();
  const screen = useScreen();
  const sheet = $derived(sheetOf(campaign, caster));
  const [only, another] = $derived(sheet.books);

  const adjusting = (book: string, figure: string) =>
    past || figure === 'used'
      ? undefined
      : () => screen.ask('Adjust by hand', adjust, { caster: refTo(caster), book, figure });
</script>

{#snippet casterLevel(book: (typeof sheet.books)[number])}
  <span class="level push">
    <Explained label="Caster level" figure={book.casterLevel} onadjust={adjusting(book.id, 'caster-level')}>
      <b>CL {book.casterLevel.value}</b>
      {#if book.casterLevel.value !== book.fullCasterLevel}<span class="muted">
          of {book.fullCasterLevel}
        </span>{/if}
    </Explained>
  </span>
{/snippet}

<article class={{ marked }} aria-label={sheet.name}>
  <header>
    <div class="row who">
      <h2>{sheet.name}</h2>
      {#each sheet.badges as { text, about } (text)}
        <Popover title={about}>
          <span class="tag bad">{text}</span>{#snippet panel()}{about}{/snippet}
        </Popover>
      {/each}
    </div>
    {#if only && !another}{@render casterLevel(only)}{/if}
    {#if !past}
      <Popover class="plain more" aria-label="More for {sheet.name}" title="Level up, edit, adjust, rest…">
        ⋮
        {#snippet panel()}<Menu items={casterMenu(screen, caster)} />{/snippet}
      </Popover>
    {/if}
  </header>

  {#each sheet.books as book (book.id)}
    <div class={['book', { apart: another }]}>
      <div class="class">
        <div class="muted facts">
          <span>{book.title}</span>
          {#each book.limits as { id, label, text, figure } (id)}
            <span class="limit">
              · <Explained {label} {figure} onadjust={adjusting(book.id, id)}>
                {text.replace('#', String(figure.value))}
              </Explained>
            </span>
          {/each}
        </div>
        {#if another}{@render casterLevel(book)}{/if}
      </div>
      {#each book.piles as { id, label, token, figure } (label)}
        <Explained {label} {figure} onadjust={adjusting(book.id, id)}>
          <span class="pile">
            <span class="muted">{label}</span>
            <b>{figure.value}</b>
            <Tokens kind={token} count={figure.value} />
          </span>
        </Explained>
      {/each}
    </div>
  {/each}

  <ul>
    {#each sheet.effects as effect (effect.id)}
      {const on = $derived(effect.targets.length > 0 ? `On ${allOf(effect.targets)}` : undefined)}
      <li>
        <Popover title={on} disabled={past} class="plain effect">
          <span class="clip">
            {capitalised(effect.name)}{effect.points > 0 ? ` · ${plural(effect.points, 'point')}` : ''}
          </span>
          <span class="muted push">
            {effect.left === undefined ? 'until ended' : formatLeft(effect.left)}
          </span>
          {#snippet panel()}
            <div class="stack">
              {#if on}<p class="muted">{on}</p>{/if}
              <Menu items={effectMenu(screen, campaign, effect)} />
            </div>
          {/snippet}
        </Popover>
      </li>
    {/each}
  </ul>

  {#if !past}
    <footer class="row">
      <button
        class="small lead"
        onclick={() => screen.ask('Cast a spell', castSpell, { caster: refTo(caster) })}
      >
        Cast…
      </button>
      {#each caster.recentSpells.slice(0, 2) as name (name)}
        <button class="small clip" onclick={() => castAgain(screen, campaign, caster, name)}>
          {capitalised(name)}
        </button>
      {/each}
      <button class="small" onclick={() => recoverNow(screen, caster)}>Recover</button>
    </footer>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 11px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  .marked {
    border-color: var(--accent);
  }
  header,
  .class {
    display: flex;
    gap: 8px;
    align-items: baseline;
  }
  header > :global(.more) {
    width: 22px;
    margin-inline: -4px -8px;
    color: var(--muted);
    font-size: 16px;
    text-align: center;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;

    > :not(:last-child)::after {
      content: ' ·';
    }
  }
  .who {
    flex: 1;
    gap: 0 8px;
    min-width: 0;
  }
  h2 {
    font-size: 20px;
  }
  .level,
  .limit {
    white-space: nowrap;
  }
  .book {
    display: grid;
    margin-top: 2px;
  }
  .apart + .apart {
    margin-top: 8px;
  }
  .class {
    margin-bottom: 4px;
    font-size: 12px;
  }
  .pile {
    display: grid;
    grid-template-columns: 66px 17px 1fr;
    gap: 0 6px;
    align-items: start;
    padding-block: 2.5px;
    font-variant-numeric: tabular-nums;

    b {
      justify-self: end;
    }
  }
  ul {
    margin: 6px 0 8px;
  }
  li {
    border-top: 1px solid var(--line);

    > :global(.effect) {
      display: flex;
      gap: 8px;
      width: 100%;
      padding-block: 4px;
      opacity: 1;
      white-space: nowrap;
    }
  }
  footer {
    gap: 5px;
    margin-top: auto;

    .clip {
      max-width: 100%;
    }
  }
</style>
