<script lang="ts">
  import type { Intent } from '@shared/log/entry';
  import { FORMS } from './forms';
  import type { Frame } from './frame';
  import { PLAIN_FORMS } from './plain-forms';
  import PlainForm from './PlainForm.svelte';

  let { frame, initial }: { frame: Frame; initial: Intent } = $props();
  const Fields = $derived(FORMS.get(initial.type));
  const spec = $derived(PLAIN_FORMS[initial.type]);
</script>

{#if Fields}<Fields {frame} {initial} />{:else if spec}<PlainForm {frame} {initial} {spec} />{:else}<div
    class="row"
  >
    <button class="push" onclick={frame.oncancel}>Cancel</button>
  </div>{/if}
