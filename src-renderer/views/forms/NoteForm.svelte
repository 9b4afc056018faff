<script lang="ts">
  import { addNote } from '@shared/rules/table/campaign';
  import Check from '../../ui/Check.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof addNote> = $props();
  let text = $state(opening(() => initial.text) ?? '');
  let shared = $state(opening(() => initial.shared) ?? false);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
  }
</script>

<Form
  {frame}
  verb="Add note"
  intent={text.trim()
    ? addNote.intent({ text: text.trim(), shared: shared || undefined })
    : 'Anything that belongs in the log. Ctrl+Enter adds it.'}
>
  <Field label="Note">
    {#snippet children(id)}<textarea {id} rows="4" bind:value={text} {onkeydown}></textarea>{/snippet}
  </Field>
  <Check label="Put it in the players’ log too" bind:checked={shared} />
</Form>
