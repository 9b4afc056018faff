<script lang="ts">
  import { crossZone } from '@shared/rules/wild-magic/zones';
  import Select from '../../ui/Select.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { NamedTargets } from './named-targets.svelte';
  import TargetsField from './TargetsField.svelte';

  let { frame, initial }: FormProps<typeof crossZone> = $props();
  const start = opening(() => initial);
  const who = new NamedTargets(() => frame.campaign, start.targets);
  let id = $state(start.zone);
  let leaving = $state(start.leaving);
  const intent = $derived.by(() => {
    const zone = frame.campaign.zones.find((each) => each.id === id);
    if (typeof who.all === 'string') return who.all;
    return zone && who.all.length > 0
      ? crossZone.intent({ zone: zone.id, name: zone.name, targets: who.all, leaving })
      : 'Say who, and where.';
  });
</script>

<Form {frame} verb={leaving ? 'Leave' : 'Enter'} {intent}>
  <TargetsField campaign={frame.campaign} bind:text={who.text} label="Who" />
  <div class="fields">
    <Select
      label="Direction"
      bind:value={leaving}
      options={[
        [undefined, 'Enters'],
        [true, 'Leaves'],
      ] as const}
    />
    <Select
      label="Zone"
      bind:value={id}
      options={frame.campaign.zones.map((zone) => [zone.id, zone.name] as const)}
    />
  </div>
</Form>
