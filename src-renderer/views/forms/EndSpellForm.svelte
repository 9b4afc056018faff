<script lang="ts">
  import { effectOf, nameOf } from '@shared/campaign/state';
  import { effectRef, endSpell } from '@shared/rules/table/effects';
  import Select from '../../ui/Select.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof endSpell> = $props();
  const { campaign } = opening(() => frame);
  let id = $state(opening(() => initial.effect) ?? campaign.effects[0]?.id);
  let how = $state(opening(() => initial.how) ?? 'released');
  const effect = $derived(effectOf(campaign, id ?? ''));
</script>

<Form
  {frame}
  verb="End"
  intent={effect ? endSpell.intent({ ...effectRef(campaign, effect), how }) : 'Choose a running spell.'}
>
  <div class="fields">
    <Select
      label="Spell"
      bind:value={id}
      options={campaign.effects.map(
        (each) => [each.id, `${nameOf(campaign, each.caster)}’s ${each.name}`] as const,
      )}
    />
    <Select
      label="How"
      bind:value={how}
      options={[
        ['released', 'Dismissed'],
        ['dispelled', 'Dispelled'],
        ['lost', 'Used up'],
      ] as const}
    />
  </div>
</Form>
