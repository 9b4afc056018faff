<script lang="ts">
  import { effectOf } from '@shared/campaign/state';
  import { formatSpan, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { adjustEffect, effectRef } from '@shared/rules/table/effects';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof adjustEffect> = $props();
  const { campaign } = opening(() => frame);
  const start = opening(() => initial);
  const effect = effectOf(campaign, start.effect ?? '');
  const left = effect?.endsAt === undefined ? undefined : effect.endsAt - campaign.clock;
  const shown = start.seconds ?? left;
  let span = $state(
    shown === undefined
      ? ''
      : formatSpan(
          shown,
          opening(() => frame.campaign),
        ),
  );
  let points = $state(start.points ?? effect?.points);
  let note = $state(start.note ?? '');

  const intent = $derived.by(() => {
    if (!effect) return 'That spell is not running at this point.';
    const seconds = readSpan(span, frame.campaign);
    if (span.trim() && seconds === undefined) return `Give ${SPAN_EXAMPLES}.`;
    const changes = {
      seconds: seconds === left ? undefined : seconds,
      points: points === effect.points ? undefined : points,
    };
    return adjustEffect.intent({ ...effectRef(campaign, effect), ...changes, note: note.trim() });
  });
</script>

<Form {frame} verb="Adjust" {intent}>
  <div class="fields">
    <TextField label="Time left" bind:value={span} placeholder="Until it is ended" />
    <NumberField label="Points held" bind:value={points} min={0} />
  </div>
  <TextField label="Note" bind:value={note} placeholder="Why, for the log" />
</Form>
