<script lang="ts">
  import { SOURCE_KINDS } from '@shared/campaign/book';
  import { spellChoices } from '@shared/commands/spell-names';
  import { refTo } from '@shared/rules/action-kind';
  import { spellNamed } from '@shared/rules/cast/spellbook';
  import { giveSource } from '@shared/rules/sources/actions';
  import { isDaily, namedAbility, unitOf, usualSource } from '@shared/rules/sources/source';
  import type { Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import { SpellSearch } from './spell-search.svelte';
  import SpellPicker from './SpellPicker.svelte';

  let { frame, initial }: FormProps<typeof giveSource> = $props();
  const campaign = opening(() => frame.campaign);
  const { source: start, caster: ref } = opening(() => initial);
  const caster = campaign.creatures[ref?.id ?? ''];
  const choices = caster ? spellChoices(campaign, caster, []) : [];
  const search = new SpellSearch(() => choices, spellNamed(campaign, start?.spells[0]?.spell ?? ''));

  let kind = $state(start?.kind ?? 'wand');
  let held = $state(start?.kind === 'staff' ? start.spells.map((each) => ({ ...each })) : []);
  let given = $state({
    name: start?.name ?? '',
    casterLevel: start?.casterLevel,
    uses: start?.uses,
    saveDc: start?.saveDc,
  });
  let atWill = $state(start !== undefined && start.uses === undefined);

  const defines = $derived(
    isDaily(kind) && search.text.trim() && search.matches.length === 0
      ? namedAbility(search.text.trim(), given.saveDc)
      : undefined,
  );
  const spells = $derived(
    (kind === 'staff'
      ? held.map(({ spell }) => spellNamed(campaign, spell))
      : [search.chosen ?? defines]
    ).filter((spell) => spell !== undefined),
  );
  const usual = $derived(usualSource(campaign.edition, kind, spells));
  const intent = $derived.by(() => {
    if (!caster) return 'That creature is not in the campaign at this point.';
    if (spells.length === 0) return 'Choose a spell.';
    const source = {
      ...usual,
      ...(kind === 'staff' && { spells: held }),
      name: given.name.trim() || usual.name,
      casterLevel: given.casterLevel ?? usual.casterLevel,
      uses: atWill && isDaily(kind) ? undefined : (given.uses ?? usual.uses),
      saveDc: given.saveDc,
    };
    return giveSource.intent({ caster: refTo(caster), source, defines });
  });

  function add({ name }: Spell) {
    if (!held.some(({ spell }) => spell === name)) held.push({ spell: name, charges: 1 });
    search.type('');
  }
</script>

<Form {frame} verb="Give" {intent}>
  <div class="fields">
    <Select
      label="Kind"
      bind:value={kind}
      options={SOURCE_KINDS.map(
        (each) => [each, capitalised(each) + (isDaily(each) ? ' ability' : '')] as const,
      )}
    />
  </div>
  <SpellPicker {search} onadd={kind === 'staff' ? add : undefined} first />
  {#if kind === 'staff' && held.length > 0}
    <div class="fields">
      {#each held as each (each.spell)}
        <NumberField
          label="Charges for {each.spell}"
          min={0}
          bind:value={() => each.charges, (charges) => (each.charges = charges ?? 1)}
        />
      {/each}
    </div>
    <div><button type="button" class="small" onclick={() => held.pop()}>Remove the last spell</button></div>
  {/if}
  <TextField label="Name" bind:value={given.name} placeholder={spells.length > 0 ? usual.name : ''} />
  <div class="fields">
    <NumberField
      label="Caster level"
      bind:value={given.casterLevel}
      min={1}
      placeholder={String(usual.casterLevel)}
    />
    {#if !(atWill && isDaily(kind))}
      <NumberField
        label={isDaily(kind) ? 'Uses a day' : `${capitalised(unitOf(kind))}s`}
        bind:value={given.uses}
        min={0}
        placeholder={String(usual.uses)}
      />
    {/if}
    <NumberField label="Save DC" bind:value={given.saveDc} placeholder="by the rules" />
  </div>
  {#if isDaily(kind)}<Check label="At will" bind:checked={atWill} />{/if}
</Form>
