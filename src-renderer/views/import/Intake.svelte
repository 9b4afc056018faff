<!-- Opens the import dialog for what is dropped or pasted on the table. The readers are loaded only then. -->
<script lang="ts">
  import type { Campaign } from '@shared/campaign/state';
  import { messageOf } from '@shared/words/errors';
  import Dialog from '../../ui/Dialog.svelte';
  import { useScreen } from '../screen.svelte';
  import { textFieldOf } from '../shortcuts';

  let { campaign }: { campaign: Campaign } = $props();
  const screen = useScreen();
  const overlay = $derived(screen.overlay?.kind === 'import' ? screen.overlay : undefined);

  /** Left alone, a dropped file would replace the page. */
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function ondrop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    screen.overlay ??= { kind: 'import', files };
  }

  /** One line is a command, and any field but the command bar keeps what is pasted into it. */
  function onpaste(event: ClipboardEvent) {
    const field = textFieldOf(event.target);
    if (screen.overlay || (field && (field.ariaLabel !== 'Command' || field.value))) return;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    if (/[\n\r]/.test(text.trim())) screen.overlay = { kind: 'import', text };
    else if (files.length > 0) screen.overlay = { kind: 'import', files };
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {ondragover} {ondrop} {onpaste} />

{#if overlay}
  {#await import('./Import.svelte') then { default: Import }}
    <Import {campaign} text={overlay?.text} files={overlay?.files} />
  {:catch error}
    <Dialog title="Import" onclose={screen.close}>
      <p class="problem" role="alert">
        The importer could not be loaded. Reload the page. ({messageOf(error)})
      </p>
    </Dialog>
  {/await}
{/if}
