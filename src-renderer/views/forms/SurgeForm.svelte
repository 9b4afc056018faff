<script lang="ts">
  import { forceSurge } from '@shared/rules/wild-magic/by-hand';
  import Flag from '../../ui/Flag.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { NamedTargets } from './named-targets.svelte';
  import TableSelect from './TableSelect.svelte';
  import TargetsField from './TargetsField.svelte';

  let { frame, initial }: FormProps<typeof forceSurge> = $props();
  const start = opening(() => initial);
  const who = new NamedTargets(() => frame.campaign, [start.target]);
  const targets = new NamedTargets(() => frame.campaign, start.targets);
  let { level = 1, table, surgeModifier, hiddenSurge } = $state(start);
  const intent = $derived.by(() => {
    if (typeof who.one === 'string') return who.one;
    if (typeof targets.all === 'string') return targets.all;
    return forceSurge.intent({
      target: who.one,
      targets: targets.all,
      level: level ?? 1,
      table,
      surgeModifier,
      hiddenSurge,
    });
  });
</script>

<Form {frame} verb="Surge" {intent} plain>
  <TargetsField campaign={frame.campaign} bind:text={who.text} label="Who sets it off" />
  <div class="fields">
    <NumberField label="Spell level" bind:value={level} min={0} />
    <TableSelect campaign={frame.campaign} bind:table none="The usual one" />
    <NumberField label="Modifier" bind:value={surgeModifier} />
  </div>
  <TextField label="Targets, if any" bind:value={targets.text} />
  <Flag label="Hide it from the players" bind:value={hiddenSurge} />
</Form>
