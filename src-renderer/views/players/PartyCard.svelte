<script lang="ts">
  import type { ShownCaster } from '@shared/players/view';
  import { allOf } from '@shared/words/english';
  import Tokens from '../../ui/Tokens.svelte';
  import Badges from './Badges.svelte';

  let { caster }: { caster: ShownCaster } = $props();
</script>

<article class={{ acting: caster.acting }} aria-label={caster.name}>
  <div class="who">
    <h2 class="clip">{caster.name}</h2>
    <Badges badges={caster.badges} />
  </div>
  {#each caster.books as { title, casterLevel, fullCasterLevel, piles }, index (index)}
    <p class="book">
      <span class="muted clip">{title}</span>
      <b class="push">CL {casterLevel}</b>
      {#if casterLevel !== fullCasterLevel}<span class="muted">of {fullCasterLevel}</span>{/if}
    </p>
    <dl class={{ many: piles.length > 5 }}>
      {#each piles as { label, token, count, gone } (label)}
        <div>
          <dt class="muted">{label}</dt>
          <dd><b>{count}</b><Tokens kind={token} count={Math.max(0, count)} {gone} /></dd>
        </div>
      {/each}
    </dl>
  {/each}
  <ul>
    {#each caster.tallies as { name, text } (name)}
      <li><span class="clip">{name}</span><span class="push left">{text}</span></li>
    {/each}
    {#each caster.spells as { name, left, ending }, index (index)}
      <li><span class="clip">{name}</span><span class={['push left', { ending }]}>{left}</span></li>
    {/each}
    {#if caster.under.length > 0}<li class="muted under">Under {allOf(caster.under)}</li>{/if}
  </ul>
</article>

<style>
  article {
    min-width: 0;
    padding: 0.75em 1em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--panel);
    transition: border-color 200ms;
  }
  .acting {
    border-color: var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 13%, var(--panel)), var(--panel) 60%);
    box-shadow: inset 0 0 0 0.06em var(--accent);
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
  }
  h2 {
    font-size: 1.9em;
  }
  .book {
    display: flex;
    gap: 0.3em;
    margin-bottom: 0.35em;
    white-space: nowrap;
  }
  dl {
    margin-bottom: 0.45em;
  }
  .many {
    columns: 2;
  }
  dl div,
  dd {
    display: flex;
    break-inside: avoid;
  }
  dl div {
    padding-block: 0.1em;
  }
  dt {
    flex: none;
    width: 5.4em;
  }
  .many dt {
    width: 2.2em;
  }
  dd b {
    flex: none;
    width: 1.8em;
    font-variant-numeric: tabular-nums;
  }
  article dl dd :global(.tokens) {
    --size: 0.85em;
    gap: 0.22em;
    padding-block: 0.22em;

    :global(i) {
      border-width: 0.09em;
    }
  }
  li {
    display: flex;
    gap: 0.6em;
    padding-block: 0.25em;
    border-top: 1px solid var(--line);
  }
  .left {
    color: var(--muted);
    white-space: nowrap;
  }
  .ending {
    color: var(--used);
    font-weight: 650;
  }
  .under {
    font-size: 0.88em;
  }
</style>
