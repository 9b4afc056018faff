<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import type { Intent } from '@shared/log/entry';
  import Dialog from '../../ui/Dialog.svelte';
  import { useScreen } from '../screen.svelte';
  import ActionForm from './ActionForm.svelte';

  let {
    campaign,
    title,
    initial,
    pending,
  }: { campaign: Campaign; title: string; initial: Intent; pending?: true } = $props();
  const screen = useScreen();

  function onsubmit(intent: Intent, anyway: boolean) {
    void screen.desk[pending ? 'redeclare' : 'begin']($state.snapshot(intent), anyway);
    screen.close();
  }
</script>

<Dialog {title} onclose={screen.close}>
  <ActionForm frame={{ campaign, onsubmit, oncancel: screen.close }} {initial} />
</Dialog>
