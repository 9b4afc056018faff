<script lang="ts">
  import { ABILITIES, ABILITY_NAMES } from '@shared/campaign/classes';
  import { SPAN_EXAMPLES } from '@shared/campaign/time';
  import { CONDITIONS, giveCondition, readLasting, writeLasting } from '@shared/rules/table/conditions';
  import { abilityChange } from '@shared/spells/spell';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { NamedTargets } from './named-targets.svelte';
  import TargetsField from './TargetsField.svelte';

  let { frame, initial }: FormProps<typeof giveCondition> = $props();
  const start = opening(() => initial);
  const id = $props.id();
  const who = new NamedTargets(() => frame.campaign, start.targets);
  let name = $state(start.change ? '' : (start.name ?? ''));
  let ability = $state(start.change?.ability);
  let amount = $state(start.change?.amount);
  let span = $state(
    writeLasting(
      start,
      opening(() => frame.campaign),
    ),
  );

  const intent = $derived.by(() => {
    const [targets, lasting] = [who.all, readLasting(span, frame.campaign)];
    if (typeof targets === 'string') return targets;
    if (targets.length === 0) return 'Say who.';
    if (span.trim() && !lasting) return `Give ${SPAN_EXAMPLES}.`;
    if (!ability)
      return name.trim()
        ? giveCondition.intent({ targets, name: name.trim().toLowerCase(), ...lasting })
        : 'Name the condition.';
    return amount
      ? giveCondition.intent({
          targets,
          ...abilityChange(ability, amount),
          ...lasting,
        })
      : 'Give the change, such as −4.';
  });
</script>

<Form {frame} verb="Apply" {intent}>
  <TargetsField campaign={frame.campaign} bind:text={who.text} label="Who" first={!start.targets} />
  <div class="fields">
    <Select
      label="Kind"
      bind:value={ability}
      options={[[undefined, 'A condition'], ...ABILITIES.map((each) => [each, ABILITY_NAMES[each]] as const)]}
    />
    {#if ability}
      <NumberField label="Change" bind:value={amount} placeholder="-4" />
    {:else}
      <TextField
        label="Condition"
        bind:value={name}
        list={id}
        placeholder="dazed"
        data-first={start.targets ? '' : undefined}
      />
      <datalist {id}>
        {#each CONDITIONS as condition (condition)}<option value={condition}></option>{/each}
      </datalist>
    {/if}
    <TextField label="For how long" bind:value={span} placeholder="until it is ended" />
  </div>
</Form>
