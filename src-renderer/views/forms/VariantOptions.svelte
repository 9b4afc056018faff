<!-- The options of a cast that come with the optional rules, each shown while its rule is on. -->
<script lang="ts" module>
  import type { CastIntent } from '@shared/rules/cast/intent';

  export type Variants = Pick<
    CastIntent,
    'overclock' | 'boost' | 'wild' | 'surge' | 'surgeModifier' | 'hiddenSurge' | 'distance' | 'mending'
  >;

  export const variantsOf = ({
    overclock,
    boost,
    wild,
    surge,
    surgeModifier,
    hiddenSurge,
    distance,
    mending,
  }: Variants): Variants => ({
    ...{ overclock, boost, wild, surge, surgeModifier, hiddenSurge, distance, mending },
  });
</script>

<script lang="ts">
  import type { Subject } from '@shared/campaign/state';
  import { metamagicOf } from '@shared/rules/cast/metamagic';
  import { OVERCLOCKING } from '@shared/rules/overclocking';
  import { under } from '@shared/rules/system';
  import { WILD_MAGIC } from '@shared/rules/wild-magic/settings';
  import { WILD_SURGES } from '@shared/rules/wild-surges';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised, ordinal } from '@shared/words/english';
  import Flag from '../../ui/Flag.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';

  let {
    variants = $bindable(),
    subject,
    spell,
  }: { variants: Variants; subject: Subject; spell: Spell | undefined } = $props();
  const wild = $derived(
    under(WILD_MAGIC)(subject) || variants.boost !== undefined || variants.surge !== undefined,
  );
  const fourDice = $derived(under(WILD_SURGES)(subject) || variants.wild);
  const boosts = $derived(
    new Map<string, Variants['boost']>([
      ['None', undefined],
      ...metamagicOf(subject.state).map((feat) => [capitalised(feat.adjective), feat] as const),
      ...Array.from({ length: 9 }, (_, index) => [`Heightened to ${ordinal(index + 1)}`, index + 1] as const),
    ]),
  );
  const nameOfBoost = ({ boost }: Variants) =>
    typeof boost === 'object'
      ? capitalised(boost.adjective)
      : boost
        ? `Heightened to ${ordinal(boost)}`
        : 'None';
</script>

<div class="fields variants">
  {#if under(OVERCLOCKING)(subject) || variants.overclock}
    <Select
      label="Overclock"
      bind:value={variants.overclock}
      options={[
        [undefined, 'No'],
        ['casterLevel', 'Caster level'],
        ['saveDc', 'Save DC'],
      ] as const}
    />
  {/if}
  {#if wild}
    <Select
      label="Boost"
      bind:value={() => nameOfBoost(variants), (name) => (variants.boost = boosts.get(name))}
      options={[...boosts.keys()].map((name) => [name, name] as const)}
    />
    <Select
      label="Surge"
      bind:value={variants.surge}
      options={[
        [undefined, 'By the rules'],
        ['forced', 'Forced'],
        ['waived', 'Waived'],
      ] as const}
    />
    <NumberField label="Surge modifier" bind:value={variants.surgeModifier} />
  {/if}
  {#if fourDice}<NumberField label="Distance in feet" bind:value={variants.distance} min={0} />{/if}
</div>
<div class="variants">
  {#if wild}<Flag label="Hide the surge" bind:value={variants.hiddenSurge} />{/if}
  {#if fourDice}<Flag label="Spend a wild magic point" bind:value={variants.wild} />{/if}
  {#if spell?.amount?.kind === 'healing'}<Flag label="Aim it at a wound" bind:value={variants.mending} />{/if}
</div>

<style>
  .variants:not(:has(:global(*))) {
    display: none;
  }
</style>
