<script lang="ts">
  import { timeOf } from '@shared/campaign/state';
  import { DAY, dayOf, formatHour, readHour } from '@shared/campaign/time';
  import { setClock } from '@shared/rules/table/clock';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof setClock> = $props();
  const start = opening(() => initial.time ?? timeOf(frame.campaign));
  let day = $state<number | undefined>(dayOf(start));
  let hour = $state(formatHour(start));
  const seconds = $derived(readHour(hour));
  const intent = $derived(
    day && day > 0 && seconds !== undefined
      ? setClock.intent({ time: (day - 1) * DAY + seconds })
      : 'Give a day from 1, and a time such as 14:05.',
  );
</script>

<Form {frame} verb="Set the clock" {intent}>
  <p class="muted">This only relabels the time. To let spells run out, wait instead.</p>
  <div class="fields">
    <NumberField label="Day" bind:value={day} min={1} />
    <TextField label="Time" bind:value={hour} />
  </div>
</Form>
