<!-- The options of a cast that most casts do without. -->
<script lang="ts" module>
  import type { CastIntent } from '@shared/rules/cast/intent';
  import type { Chosen } from './frame';
  import VariantOptions, { type Variants } from './VariantOptions.svelte';

  type Numbers =
    | 'heighten'
    | 'slot'
    | 'overcast'
    | 'augment'
    | 'resistance'
    | 'cost'
    | 'casterLevelChange'
    | 'saveDcChange';

  export interface Options {
    variants: Variants;
    metamagic: NonNullable<CastIntent['metamagic']>;
    numbers: Pick<CastIntent, Numbers>;
    draining?: boolean;
    cause?: NonNullable<CastIntent['distraction']>['cause'];
    amount?: number;
    ago: string;
    dice: string;
    counter: Chosen;
    /** Empty for the same spell. */
    counterSpell: string;
  }
</script>

<script lang="ts">
  import { classOf } from '@shared/campaign/classes';
  import type { Subject } from '@shared/campaign/state';
  import { CAUSES, DISTRACTIONS } from '@shared/rules/cast/distractions';
  import { isDraining } from '@shared/rules/magic-points/casting';
  import type { Spell } from '@shared/spells/spell';
  import type { Snippet } from 'svelte';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import MetamagicChecks from './MetamagicChecks.svelte';
  import Who from './Who.svelte';

  interface Props {
    options: Options;
    subject: Subject;
    spell: Spell | undefined;
    /** More fields to set by hand. */
    children: Snippet;
  }
  let { options = $bindable(), subject, spell, children }: Props = $props();
  const { state: campaign, book } = $derived(subject);
  const asks = $derived(options.cause && DISTRACTIONS[options.cause].asks);
</script>

<div class="stack options">
  <div>
    <MetamagicChecks {campaign} bind:metamagic={options.metamagic} />
    {#if book.engine === 'points'}
      <Check
        label="Draining"
        bind:checked={
          () =>
            spell ? isDraining(campaign, { spell, draining: options.draining }) : Boolean(options.draining),
          (on) => (options.draining = on)
        }
      />
    {/if}
  </div>
  <div class="fields">
    <Select
      label="Concentration"
      bind:value={options.cause}
      options={[[undefined, 'No check'], ...CAUSES.map((each) => [each, DISTRACTIONS[each].label] as const)]}
    />
    {#if asks}<NumberField label={asks} bind:value={options.amount} />{/if}
    <NumberField label="Heighten to level" bind:value={options.numbers.heighten} min={1} />
    {#if book.engine === 'points'}<NumberField
        label="Overcast by"
        bind:value={options.numbers.overcast}
        min={0}
      />{/if}
    {#if book.engine === 'slots'}<NumberField
        label="Higher slot"
        bind:value={options.numbers.slot}
        min={0}
      />{/if}
    {#if classOf(book)?.magic === 'psionic'}<NumberField
        label="Augment by"
        bind:value={options.numbers.augment}
        min={0}
      />{/if}
    <NumberField label="Targets’ SR" bind:value={options.numbers.resistance} min={0} />
    <TextField label="Cast how long ago" bind:value={options.ago} placeholder="now" />
    <Who {campaign} bind:who={options.counter} label="Countered by" nobody="Nobody" />
    {#if options.counter.caster}<TextField
        label="Countered with"
        bind:value={options.counterSpell}
        placeholder="the same spell"
      />{/if}
  </div>
  <VariantOptions bind:variants={options.variants} {subject} {spell} />
  <p class="eyebrow">By hand, for this cast</p>
  <div class="fields by-hand">
    {@render children()}
    <TextField label="Dice" bind:value={options.dice} />
    {#if book.engine !== 'slots'}<NumberField label="Cost" bind:value={options.numbers.cost} min={0} />{/if}
    <NumberField label="CL change" bind:value={options.numbers.casterLevelChange} />
    <NumberField label="DC change" bind:value={options.numbers.saveDcChange} />
  </div>
</div>

<style>
  .options {
    margin-top: 8px;
  }
  .by-hand {
    grid-template-columns: repeat(auto-fit, minmax(72px, 1fr));
    margin-top: -6px;
  }
</style>
