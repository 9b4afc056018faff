<script lang="ts">
  import { rollTable } from '@shared/rules/roll-tables/actions';
  import NumberField from '../../ui/NumberField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { NamedTargets } from './named-targets.svelte';
  import TableSelect from './TableSelect.svelte';
  import TargetsField from './TargetsField.svelte';

  let { frame, initial }: FormProps<typeof rollTable> = $props();
  const start = opening(() => initial);
  const who = new NamedTargets(() => frame.campaign, [start.target]);
  let { table, level, modifier } = $state(start);
  const intent = $derived.by(() => {
    const target = who.text.trim() ? who.one : undefined;
    if (typeof target === 'string') return target;
    return table ? rollTable.intent({ table, target, level, modifier }) : 'Choose a table.';
  });
</script>

<Form {frame} verb="Roll" {intent} plain>
  <div class="fields">
    <TableSelect campaign={frame.campaign} bind:table />
    <NumberField label="Modifier" bind:value={modifier} />
    <NumberField label="Spell level" bind:value={level} min={0} placeholder="1" />
  </div>
  <TargetsField campaign={frame.campaign} bind:text={who.text} label="Whom the row acts on, if anyone" />
</Form>
