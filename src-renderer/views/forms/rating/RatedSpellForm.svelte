<script lang="ts">
  import { UPGRADE_UNITS } from '@shared/campaign/rated';
  import { readDamage, UNIT_NAMES, writeDamage } from '@shared/rules/magic-rating/spells';
  import { defineRatedSpell } from '@shared/rules/magic-rating/study';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Form from '../Form.svelte';
  import { opening, type FormProps } from '../frame';

  let { frame, initial }: FormProps<typeof defineRatedSpell> = $props();
  const { spell: start, was } = opening(() => initial);
  let { name = '', penalty, range = '', lasts = '', imposes = '' } = $state({ ...start });
  let { unit, rate, most } = $state({ ...start?.upgrade });
  let damage = $state(start?.deals ? writeDamage(start.deals) : '');
  let effect = $state(start?.save?.effect);

  const intent = $derived.by(() => {
    if (!name.trim() || penalty === undefined) return 'Give the spell a name and a penalty.';
    const deals = readDamage(damage);
    if (damage.trim() && !deals) return 'Give damage such as “1d6+1”.';
    const more = {
      range: range.trim() || undefined,
      imposes: imposes.trim() || undefined,
      deals,
      save: effect && { ...start?.save, effect },
    };
    const upgrade = unit && { unit, rate: rate ?? 1, most };
    return defineRatedSpell.intent({
      spell: { ...start, name: name.trim(), penalty, lasts: lasts.trim() || 'ask', upgrade, ...more },
      was,
    });
  });
</script>

<Form {frame} verb="Save" {intent}>
  <TextField label="Name" bind:value={name} />
  <div class="fields">
    <NumberField label="Penalty" bind:value={penalty} min={0} step="0.01" />
    <TextField label="Range" bind:value={range} placeholder="self, 60 ft" />
    <TextField label="Duration" bind:value={lasts} placeholder="6 turns" />
  </div>
  <div class="fields">
    <TextField label="Damage" bind:value={damage} placeholder="1d6" />
    <Select
      label="Save"
      bind:value={effect}
      options={[
        [undefined, 'None'],
        ['negates', 'Negates'],
        ['half', 'Half'],
      ] as const}
    />
    <TextField label="Its targets are" bind:value={imposes} placeholder="asleep" />
  </div>
  <div class="fields">
    <Select
      label="Upgrade"
      bind:value={unit}
      options={[
        [undefined, 'None'],
        ...UPGRADE_UNITS.map((each) => [each, capitalised(UNIT_NAMES[each])] as const),
      ]}
    />
    {#if unit}
      <NumberField label="Penalty for each" bind:value={rate} min={0} placeholder="1" />
      <NumberField label="Greatest penalty" bind:value={most} min={0} placeholder="none" />
    {/if}
  </div>
</Form>
