<!-- Keeps a fault inside one view. The view is drawn afresh on request, and whenever `retryOn` changes. -->
<script lang="ts">
  import { messageOf } from '@shared/words/errors';
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    /** Such as "The log". */
    name: string;
    retryOn?: unknown;
    /** Ways out, beside trying again. */
    actions?: Snippet;
    children: Snippet;
  }
  let { name, retryOn, actions, children }: Props = $props();
  let retry: (() => void) | undefined;

  function onerror(error: unknown, reset: () => void) {
    console.error(error);
    retry = () => ((retry = undefined), reset());
  }

  $effect(() => {
    void retryOn;
    untrack(() => retry?.());
  });
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed(error)}
    <div class="fault" role="alert">
      <p><b>{name} could not be shown.</b> Nothing has been lost.</p>
      <p class="muted">{messageOf(error)}</p>
      <div class="row">
        <button onclick={() => retry?.()}>Try again</button>
        {@render actions?.()}
      </div>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  .fault {
    display: grid;
    gap: 8px;
    align-self: start;
    margin: 12px;
    padding: 12px 14px;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--panel);
    overflow-wrap: anywhere;
  }
</style>
