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

{#await openEntry(screen.ledger, position) then opened}
  <Correction {opened} {die} {order} />
{:catch error}
  <Dialog title="Correct an entry" onclose={screen.close}>
    <p class="problem" role="alert">{messageOf(error)}</p>
  </Dialog>
{/await}
