<script lang="ts">
  import { defineSpell } from '@shared/rules/cast/spellbook';
  import { DISMISSIBLE, readSpellFields, SPELL_FIELDS, writeSpellFields } from '@shared/spells/editing';
  import { DISCIPLINES, SCHOOLS, type Spell } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof defineSpell> = $props();
  const { spell: start, was } = opening(() => initial);
  const { name = '', school, attack, resistance, dismissible = false } = start ?? {};
  let plain = $state<Pick<Spell, 'name' | 'school' | 'attack' | 'resistance'> & { dismissible: boolean }>({
    name,
    school,
    attack,
    resistance,
    dismissible,
  });
  let texts = $state(writeSpellFields(start));

  const intent = $derived.by(() => {
    if (!plain.name.trim()) return 'Give the spell a name.';
    const read = readSpellFields(texts);
    if (typeof read === 'string') return read;
    return defineSpell.intent({
      spell: {
        ...start,
        ...read,
        ...plain,
        name: plain.name.trim(),
        dismissible: plain.dismissible || DISMISSIBLE.test(texts.duration) || undefined,
      },
      was,
    });
  });
</script>

<Form {frame} verb="Save" {intent}>
  <div class="pairs">
    <TextField label="Name" bind:value={plain.name} />
    <Select
      label="School"
      bind:value={plain.school}
      options={[
        [undefined, 'None'],
        ...([...SCHOOLS, 'universal', ...DISCIPLINES] as const).map(
          (each) => [each, capitalised(each)] as const,
        ),
      ]}
    />
    {#each SPELL_FIELDS as { key, label, example } (key)}<TextField
        {label}
        bind:value={texts[key]}
        placeholder={example}
      />{/each}
    <Select
      label="Touch attack"
      bind:value={plain.attack}
      options={[
        [undefined, 'None'],
        ['melee', 'Melee'],
        ['ranged', 'Ranged'],
      ] as const}
    />
    <Select
      label="Spell resistance"
      bind:value={plain.resistance}
      options={[
        [undefined, 'No'],
        ['yes', 'Yes'],
        ['harmless', 'Yes (harmless)'],
      ] as const}
    />
  </div>
  <Check label="Dismissible" bind:checked={plain.dismissible} />
</Form>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px 12px;
  }
</style>
