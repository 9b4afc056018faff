<script lang="ts">
  import { messageOf } from '@shared/words/errors';
  import { Jobs } from '../projections/jobs';
  import { Library } from '../projections/library';
  import { noteInput } from '../projections/lull';
  import JobDialog from './files/JobDialog.svelte';
  import Shell from './Shell.svelte';

  const jobs = new Jobs();
  const starting = Library.start(jobs);
</script>

<svelte:window onkeydowncapture={noteInput} oninputcapture={noteInput} onpointerdowncapture={noteInput} />

{#await starting}
  <main class="waiting" aria-busy="true">
    <h1>Spell Ledger</h1>
    <p class="muted">Reading your campaigns…</p>
  </main>
{:then library}
  <Shell {library} />
{:catch error}
  <main>
    <h1>Spell Ledger could not start</h1>
    <p class="problem" role="alert">{messageOf(error)}</p>
    <p class="muted">Nothing has been changed or deleted.</p>
    <button onclick={() => location.reload()}>Try again</button>
  </main>
{/await}
<JobDialog {jobs} />

<style>
  main {
    display: grid;
    gap: 12px;
    place-content: center;
    justify-items: center;
    height: 100%;
  }
  .waiting {
    animation: appear 200ms 300ms both;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
