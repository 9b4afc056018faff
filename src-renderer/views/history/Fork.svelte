<script lang="ts">
  import { LIMITS } from '@shared/limits';
  import type { History } from '@shared/log/history';
  import { messageOf } from '@shared/words/errors';
  import { Cancelled } from '../../projections/jobs';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { useScreen } from '../screen.svelte';

  let { history, position, onclose }: { history: History; position: number; onclose: () => void } = $props();
  const { library, ledger } = useScreen();
  let name = $state(`${ledger.head.state.name.slice(0, LIMITS.nameLength - 10)} (what if)`);
  let copying = $state(false);
  let problem = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    copying = true;
    await library
      .fork(history, position, name.trim())
      .catch((error: unknown) => error instanceof Cancelled || (problem = messageOf(error)));
    copying = false;
  }
</script>

<Dialog
  title="Start a new campaign from here"
  subtitle="It begins with everything up to entry {position + 1}. This campaign stays as it is."
  {onclose}
>
  <form class="stack" {onsubmit}>
    <TextField label="Name" bind:value={name} maxlength={LIMITS.nameLength} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button type="button" class="push" disabled={copying} onclick={onclose}>Cancel</button>
      <button class="primary" disabled={copying || !name.trim()}>Start it</button>
    </div>
  </form>
</Dialog>
