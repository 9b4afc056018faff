<script lang="ts">
  import { sheetOf, type BookSheet, type Sheet } from '@shared/campaign/sheet';
  import type { Campaign, Creature } from '@shared/campaign/state';
  import { formatLeft } from '@shared/campaign/time';
  import { refTo } from '@shared/rules/action-kind';
  import { canPrepareAgain, prepareAgain } from '@shared/rules/lists/actions';
  import { listKind } from '@shared/rules/lists/list';
  import { adjust } from '@shared/rules/table/adjustments';
  import { allOf, capitalised, plural } from '@shared/words/english';
  import { inSight } from '../../ui/in-sight';
  import Explained from '../../ui/Explained.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import { steady } from '../../ui/steady';
  import { useScreen } from '../screen.svelte';
  import BookPanel from './BookPanel.svelte';
  import {
    beginCast,
    casterMenu,
    castNow,
    effectMenu,
    endConditionNow,
    recoverNow,
    sourceMenu,
    studyNow,
  } from './caster-actions';
  import ListMenu from './ListMenu.svelte';

  interface Props {
    campaign: Campaign;
    caster: Creature;
    past: boolean;
    marked: boolean;
    /** How many of her latest spells get a button. */
    shortcuts: number;
  }
  let { campaign, caster, past, marked, shortcuts }: Props = $props();
  const screen = useScreen();
  const unchanged = steady<Sheet>();
  const sheet = $derived(unchanged(sheetOf(campaign, caster)));
  const [only, another] = $derived(sheet.books);
  const waiting = $derived(
    caster.books.filter(canPrepareAgain).map(({ id }) => ({ caster: refTo(caster), book: id })),
  );

  const adjusting = (book: string, figure: string) =>
    past || figure === 'used'
      ? undefined
      : () => screen.ask('Adjust by hand', adjust, { caster: refTo(caster), book, figure });
</script>

{#snippet casterLevel(book: BookSheet)}
  <span class="level push">
    <Explained label="Caster level" figure={book.casterLevel} onadjust={adjusting(book.id, 'caster-level')}>
      <b>{caster.study ? 'Level' : 'CL'} {book.casterLevel.value}</b>
      {#if book.casterLevel.value !== book.fullCasterLevel}<span class="muted">
          of {book.fullCasterLevel}
        </span>{/if}
    </Explained>
  </span>
{/snippet}

<article class={{ marked }} aria-label={sheet.name} {@attach marked && inSight}>
  <header>
    <div class="row who">
      <h2 class="clip" title={sheet.name}>{sheet.name}</h2>
      {#if caster.hidden}<span class="tag">hidden</span>{/if}
      {#each sheet.badges as { text, about, condition, mild } (condition ?? text)}
        <Popover title={about}>
          <span class={['tag', mild ? 'note' : 'bad']}>{text}</span>
          {#snippet panel()}
            <div class="stack">
              {about}
              {#if condition && !past}<button
                  class="small"
                  onclick={() => endConditionNow(screen, campaign, condition)}
                >
                  End it now
                </button>{/if}
            </div>
          {/snippet}
        </Popover>
      {/each}
    </div>
    {#if only && !another}{@render casterLevel(only)}{/if}
    {#if !past}
      <Popover
        class="plain more"
        aria-label="More for {sheet.name}"
        title="Level up, edit, spells, items, conditions…"
      >
        ⋮
        {#snippet panel()}<Menu items={casterMenu(screen, campaign, caster)} />{/snippet}
      </Popover>
    {/if}
  </header>

  {#each sheet.books as book (book.id)}
    <BookPanel {book} adjusting={(figure) => adjusting(book.id, figure)}>
      {#if another}{@render casterLevel(book)}{/if}
    </BookPanel>
  {/each}

  <ul>
    {#each sheet.effects as effect (effect.id)}
      {const on = $derived(
        effect.targets.length > 0 ? `On ${allOf(effect.targets.map(({ name }) => name))}` : undefined,
      )}
      <li>
        <Popover title={on} disabled={past} class="plain item">
          <span class="clip">
            {capitalised(effect.name)}<span class="points">
              {effect.points > 0 ? ` · ${plural(effect.points, 'point')}` : ''}
            </span>
          </span>
          <span class="muted push">
            {effect.sustained
              ? `sustained, −${effect.sustained}`
              : effect.left === undefined
                ? 'until ended'
                : formatLeft(effect.left, campaign)}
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
    {#each sheet.tallies as { name, text, about } (name)}
      <li>
        <Popover class="plain item">
          <span class="clip">{name}</span>
          <span class="muted push">{text}</span>
          {#snippet panel()}{about}{/snippet}
        </Popover>
      </li>
    {/each}
    {#each sheet.sources as { id, name, left } (id)}
      <li>
        <Popover disabled={past} class="plain item">
          <span class="clip">{capitalised(name)}</span>
          <span class="muted push">{left}</span>
          {#snippet panel()}<Menu items={sourceMenu(screen, campaign, caster, id)} />{/snippet}
        </Popover>
      </li>
    {/each}
    {#if sheet.under.length > 0}<li class="muted under">Under {allOf(sheet.under)}</li>{/if}
  </ul>

  {#if !past}
    <footer class="row">
      <button class="small lead" onclick={() => beginCast(screen, caster)}> Cast… </button>
      {#each caster.books.filter(({ list }) => list.length > 0) as book (book.id)}
        <Popover class="small">
          {capitalised(another ? book.class : listKind(book))} ▾
          {#snippet panel()}<ListMenu state={campaign} {caster} {book} />{/snippet}
        </Popover>
      {/each}
      {#if waiting.length > 0}
        <button class="small primary" onclick={() => screen.act(prepareAgain, { casters: waiting })}>
          Same as yesterday
        </button>
      {:else}
        {#each caster.recentSpells.slice(0, shortcuts) as name (name)}
          <button
            class="small clip recent"
            title={capitalised(name)}
            onclick={() => castNow(screen, campaign, caster, name)}
          >
            {capitalised(name)}
          </button>
        {/each}
      {/if}
      {#if caster.study}<button class="small" onclick={() => studyNow(screen, caster)}>Study…</button>{/if}
      {#if caster.books.some(({ engine }) => engine === 'points')}
        <button class="small" onclick={() => recoverNow(screen, caster)}>Recover</button>
      {/if}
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
    scroll-margin: 12px;
    container-type: inline-size;
  }
  .marked {
    border-color: var(--accent);
  }
  header {
    display: flex;
    gap: 8px;
    align-items: baseline;

    > :global(.more) {
      flex: none;
      width: 22px;
      margin-inline: -4px -8px;
      color: var(--muted);
      font-size: 16px;
      text-align: center;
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
  .level {
    white-space: nowrap;
  }
  ul {
    margin: 2px 0 8px;
  }
  li {
    border-top: 1px solid var(--line);

    > :global(.item) {
      display: flex;
      gap: 8px;
      width: 100%;
      padding-block: 3.5px;
      opacity: 1;
      white-space: nowrap;
    }
  }
  @container (width < 210px) {
    ul {
      font-size: 12px;
    }
    .points {
      display: none;
    }
    h2 {
      font-size: 18px;
    }
  }
  .under {
    padding-top: 3.5px;
    font-size: 12px;
  }
  footer {
    gap: 5px;
    margin-top: auto;

    .clip {
      max-width: 100%;
    }
  }
  :global([data-squeeze~='snug']) {
    article {
      padding: 6px 9px 8px;
    }
    ul {
      margin: 0 0 4px;
    }
    li > :global(.item),
    .under {
      padding-block: 1.5px;
    }
    footer {
      gap: 3px;

      > :global(button) {
        padding-inline: 6px;
      }
    }
    .recent {
      flex: 1 1 52px;
      max-width: max-content;
    }
    .recent + .recent {
      display: none;
    }
  }
  :global([data-squeeze~='capped']) ul {
    max-height: 72px;
    overflow: auto;
  }
</style>
