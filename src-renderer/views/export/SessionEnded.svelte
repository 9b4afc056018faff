<!-- Offers what a GM wants of the session that has just ended, without standing in her way. -->
<script lang="ts">
  import { useScreen } from '../screen.svelte';
  import type { Choice } from './choice';

  const screen = useScreen();
  const { head$: head } = screen.ledger;
  /** The offer lasts as long as nothing has been played in the new session. */
  const opening = $derived($head.lines.findLast(({ topic }) => topic !== 'session'));
  const ended = $derived(opening && opening.session < $head.state.session.number ? opening : undefined);
  let dismissed = $state<string>();

  const offer = (initial: Partial<Choice>) => () =>
    (screen.overlay = { kind: 'export', initial: { what: ended?.session, ...initial } });
</script>

{#if ended && ended.id !== dismissed}
  <section class="row" aria-label="The session that ended">
    <p role="status"><b>Session {ended.session} has ended.</b></p>
    <button class="small" onclick={offer({ part: 'sheet', format: 'html' })}>Carry-over sheet…</button>
    <button class="small" onclick={offer({ format: 'md' })}>Your log for Obsidian…</button>
    <button class="small" onclick={offer({ format: 'discord', players: true })}>
      The players’ log for Discord…
    </button>
    <button class="small push" onclick={() => (dismissed = ended?.id)}>Not now</button>
  </section>
{/if}

<style>
  section {
    padding: 6px 16px;
    background: var(--note-fill);
  }
  p {
    margin-right: 8px;
  }
</style>
