<script lang="ts">
  import type { ZoneSpec } from '@shared/campaign/zone';
  import { setZone } from '@shared/rules/wild-magic/zones';
  import Flag from '../../ui/Flag.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TableSelect from './TableSelect.svelte';

  let { frame, initial }: FormProps<typeof setZone> = $props();
  const { name = '', table, modifier, fourDice, hidden } = opening(() => initial.spec) ?? {};
  let spec = $state<ZoneSpec>({ name, table, modifier, fourDice, hidden });
  const intent = $derived(
    spec.name.trim()
      ? setZone.intent({ zone: initial.zone, spec: { ...spec, name: spec.name.trim() } })
      : 'Name the place. Every spell cast from inside it surges.',
  );
</script>

<Form {frame} verb="Save" {intent}>
  <TextField label="Place" bind:value={spec.name} placeholder="the altar" />
  <div class="fields">
    <Select
      label="Surge"
      bind:value={spec.fourDice}
      options={[
        [undefined, 'd% on a table'],
        [true, '4d6 on caster level'],
      ] as const}
    />
    {#if !spec.fourDice}
      <TableSelect campaign={frame.campaign} bind:table={spec.table} none="The usual one" />
      <NumberField label="Modifier" bind:value={spec.modifier} />
    {/if}
  </div>
  <Flag label="Hidden from the players, with its surges" bind:value={spec.hidden} />
</Form>
