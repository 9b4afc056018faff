<script lang="ts">
  import { addNote } from '@shared/rules/table/campaign';
  import Field from '../../ui/Field.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof addNote> = $props();
  let text = $state(opening(() => initial.text) ?? '');

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
  }
</script>

<Form
  {frame}
  verb="Add note"
  intent={text.trim()
    ? addNote.intent({ text: text.trim() })
    : 'Anything that belongs in the log. Ctrl+Enter adds it.'}
>
  <Field label="Note">
    {#snippet children(id)}<textarea {id} rows="4" bind:value={text} {onkeydown}></textarea>{/snippet}
  </Field>
</Form>
