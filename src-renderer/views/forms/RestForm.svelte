<script lang="ts">
  import { activeCreatures } from '@shared/campaign/state';
  import { formatSpan, readSpan, SPAN_EXAMPLES } from '@shared/campaign/time';
  import { refTo } from '@shared/rules/action-kind';
  import { FULL_REST, rest } from '@shared/rules/table/clock';
  import Check from '../../ui/Check.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import SpanField from './SpanField.svelte';

  let { frame, initial }: FormProps<typeof rest> = $props();
  const start = opening(() => initial);
  let span = $state(
    formatSpan(
      start.seconds ?? FULL_REST,
      opening(() => frame.campaign),
    ),
  );
  let rows = $state(
    activeCreatures(opening(() => frame.campaign)).map((caster) => ({
      caster: refTo(caster),
      rests: start.casters?.some(({ id }) => id === caster.id) ?? true,
    })),
  );

  const intent = $derived.by(() => {
    const seconds = readSpan(span, frame.campaign);
    if (!seconds) return `Give ${SPAN_EXAMPLES}.`;
    const casters = rows.filter((row) => row.rests).map((row) => row.caster);
    if (casters.length === rows.length) return rest.intent({ seconds });
    return casters.length > 0 ? rest.intent({ seconds, casters }) : 'Choose who rests.';
  });
</script>

<Form {frame} verb="Rest" {intent}>
  <SpanField bind:value={span} usual={['1 h', '8 h', '9 h']} />
  <fieldset aria-label="Who rests">
    {#each rows as row (row.caster.id)}<Check label={row.caster.name} bind:checked={row.rests} />{/each}
  </fieldset>
</Form>
