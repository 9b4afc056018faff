<script lang="ts">
  import type { PlayersView } from '@shared/players/view';
  import { capitalised } from '@shared/words/english';
  import { fitting } from './fitting';

  let { surges }: { surges: PlayersView['surges'] } = $props();
  const TITLES = { surge: 'Wild surge', mishap: 'The dice have spoken' };
</script>

<div class={{ shown: surges.length > 0 }} role="status" {@attach fitting(surges)}>
  {#each surges as { kind, caster, text }, index (`${index} ${text}`)}
    <section>
      <h2><span aria-hidden="true">✦</span> {TITLES[kind]}{caster ? ` · ${caster}` : ''}</h2>
      <p class="serif">{capitalised(text)}</p>
    </section>
  {/each}
</div>

<style>
  div {
    position: absolute;
  }
  .shown {
    position: static;
    flex: none;
    max-height: 32vh;
    border: 1px solid var(--note-text);
    border-radius: 0.7em;
    background: radial-gradient(
        70% 140% at 50% 0,
        color-mix(in srgb, var(--note-text) 22%, transparent),
        transparent
      )
      var(--note-fill);
    text-align: center;
    overflow: hidden;
  }
  section {
    padding: 0.8em 1.5em 0.9em;
    animation: surge 500ms ease-out;
  }
  section + section {
    padding-top: 0;
  }
  h2 {
    color: var(--note-text);
    font-family: inherit;
    font-size: 0.85em;
    font-weight: 600;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  p {
    margin-top: 0.2em;
    font-size: 1.9em;
    font-weight: 500;
    text-wrap: balance;
  }
  @keyframes surge {
    from {
      opacity: 0;
      filter: blur(0.3em);
    }
  }
</style>
