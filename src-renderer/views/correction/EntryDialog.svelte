<script lang="ts">
  import type { CorrectionOrder } from '@shared/commands/command';
  import { openEntry } from '../../projections/corrector';
  import { messageOf } from '@shared/words/errors';
  import Dialog from '../../ui/Dialog.svelte';
  import { useScreen } from '../screen.svelte';
  import Correction from './Correction.svelte';

  let { position, die, order }: { position: number; die?: string; order?: CorrectionOrder } = $props();
  const screen = useScreen();
</script>

{#snippet failed(reason: string)}
  <Dialog title="Correct an entry" onclose={screen.close}>
    <p class="problem" role="alert">{reason}</p>
  </Dialog>
{/snippet}

{#await openEntry(screen.ledger, position) then opened}
  {#if opened}<Correction {opened} {die} {order} />{:else}{@render failed(
      `There is no entry ${position + 1}.`,
    )}{/if}
{:catch error}
  {@render failed(messageOf(error))}
{/await}
