<!-- Long work: its progress and a way to stop it, and once stopped a way to start again. -->
<script lang="ts">
  interface Props {
    label: string;
    share: number;
    stopped: boolean;
  }
  let { label, share, stopped = $bindable() }: Props = $props();
</script>

<div class={['working', { stopped }]}>
  {#if stopped}
    <p class="muted" role="status">Cancelled.</p>
  {:else}
    <p class="muted">{label}… {Math.floor(share * 100)}%</p>
    <progress value={share} aria-label={label}></progress>
  {/if}
  <button onclick={() => (stopped = !stopped)}>{stopped ? 'Start again' : 'Cancel'}</button>
</div>

<style>
  .working {
    display: grid;
    gap: 10px;
    place-content: center;
    justify-items: center;
    height: 100%;
    min-height: 160px;
    font-variant-numeric: tabular-nums;

    /* Short work ends before this is seen. */
    &:not(.stopped) {
      animation: appear 0s 200ms both;
    }
  }
  progress {
    width: 260px;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
