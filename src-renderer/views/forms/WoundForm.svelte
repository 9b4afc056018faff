<script lang="ts">
  import { SEVERITIES, WOUND_KINDS } from '@shared/campaign/condition';
  import { giveWound } from '@shared/rules/dire-casting';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { NamedTargets } from './named-targets.svelte';
  import TargetsField from './TargetsField.svelte';

  let { frame, initial }: FormProps<typeof giveWound> = $props();
  const start = opening(() => initial);
  const who = new NamedTargets(() => frame.campaign, [start.target]);
  let { kind = 'fire', severity = 'mild', damage } = $state(start);
  const intent = $derived(
    typeof who.one === 'string' ? who.one : giveWound.intent({ target: who.one, kind, severity, damage }),
  );
</script>

<Form {frame} verb="Wound" {intent}>
  <TargetsField campaign={frame.campaign} bind:text={who.text} label="Who" />
  <div class="fields">
    <Select
      label="Severity"
      bind:value={severity}
      options={SEVERITIES.map((each) => [each, capitalised(each)] as const)}
    />
    <Select
      label="Kind"
      bind:value={kind}
      options={WOUND_KINDS.map((each) => [each, capitalised(each)] as const)}
    />
    <NumberField label="Damage of the hit" bind:value={damage} min={0} />
  </div>
</Form>
