<script lang="ts">
  import { formatSpan, HOUR, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { remind } from '@shared/rules/table/timers';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof remind> = $props();
  let text = $state(opening(() => initial.text) ?? '');
  let span = $state(
    formatSpan(
      opening(() => initial.seconds) ?? HOUR,
      opening(() => frame.campaign),
    ),
  );
  const seconds = $derived(readSpan(span, frame.campaign));
  const intent = $derived(
    !text.trim()
      ? 'A wait stops for it, and a rest asks whether it is broken.'
      : seconds
        ? remind.intent({ text: text.trim(), seconds })
        : `Give ${SPAN_EXAMPLES}.`,
  );
</script>

<Form {frame} verb="Schedule" {intent}>
  <TextField label="What happens" bind:value={text} placeholder="The tide turns" />
  <TextField label="In how long" bind:value={span} />
</Form>
