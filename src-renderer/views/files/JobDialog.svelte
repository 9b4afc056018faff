<script lang="ts">
  import type { Jobs } from '../../projections/jobs';
  import Dialog from '../../ui/Dialog.svelte';

  let { jobs }: { jobs: Jobs } = $props();
  const job = $derived(jobs.shown$);
  const cancel = () => $job?.cancel();
</script>

{#if $job}
  <Dialog title={$job.title} subtitle="Cancelling loses nothing." onclose={cancel}>
    <div class="row">
      <progress aria-label="Progress" max="100" value={$job.percent}></progress>
      <span class="muted">{$job.percent}%</span>
      <button data-first onclick={cancel}>Cancel</button>
    </div>
  </Dialog>
{/if}

<style>
  progress {
    flex: 1;
  }
  span {
    width: 5ch;
  }
</style>
