<script lang="ts">
  import { formatSpan, MINUTE, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { wait } from '@shared/rules/table/clock';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import SpanField from './SpanField.svelte';

  let { frame, initial }: FormProps<typeof wait> = $props();
  let span = $state(
    formatSpan(
      opening(() => initial).seconds ?? 10 * MINUTE,
      opening(() => frame.campaign),
    ),
  );
  const seconds = $derived(readSpan(span, frame.campaign));
</script>

<Form {frame} verb="Wait" intent={seconds ? wait.intent({ seconds }) : `Give ${SPAN_EXAMPLES}.`}>
  <SpanField bind:value={span} usual={['1 round', '1 min', '10 min', '1 h', '4 h', '1 day']} />
</Form>
