<script lang="ts">
  import type { BookSpec } from '@shared/campaign/book';
  import {
    ABILITIES,
    ABILITY_NAMES,
    CLASS_NAMES,
    isSpontaneous,
    keyAbilityOf,
    modelOf,
    RATED_CLASSES,
  } from '@shared/campaign/classes';
  import type { Edition } from '@shared/campaign/edition';
  import { domainsOf } from '@shared/spells/domains';
  import { SCHOOLS } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Chips from './Chips.svelte';
  import { opening } from './frame';

  /** `open` for a book that exists, whose class stays as it is. */
  let {
    book = $bindable(),
    edition,
    open = false,
  }: { book: BookSpec; edition: Edition; open?: boolean } = $props();
  const names = opening(() =>
    edition === 'becmi' ? [...RATED_CLASSES, ...CLASS_NAMES] : [...CLASS_NAMES, ...RATED_CLASSES],
  );
  const classes = names.map((name) => [name, capitalised(name)] as const);
  let other = $state(opening(() => !names.includes(book.class) && book.engine !== 'rating'));
  let slots = $state(opening(() => book.slots?.join('/') ?? ''));

  function choose(name: string) {
    other = name === '';
    slots = '';
    book = {
      class: name,
      level: book.level,
      engine: RATED_CLASSES.includes(name)
        ? 'rating'
        : other
          ? 'slots'
          : book.engine === 'rating'
            ? 'points'
            : book.engine,
      key: keyAbilityOf({ class: name }, edition),
    };
  }

  function typeSlots(text: string) {
    slots = text;
    book.slots = text.trim()
      ? text
          .trim()
          .split(/[\s/,]+/)
          .map(Number)
      : undefined;
  }
</script>

<div class="fields">
  {#if !open}
    <Select
      label="Class"
      bind:value={() => (other ? '' : book.class), choose}
      options={[...classes, ['', 'Another class']]}
    />
    {#if other}<TextField
        label="Class name"
        bind:value={() => book.class, (name) => (book.class = name.toLowerCase())}
      />{/if}
  {/if}
  <NumberField label={open ? `${capitalised(book.class)} level` : 'Level'} bind:value={book.level} min={1} />
  {#if book.engine !== 'rating'}
    <Select
      label="Casts with"
      bind:value={book.engine}
      options={[
        ['points', 'Magic Points'],
        ['slots', 'Slots'],
      ] as const}
    />
    <Select
      label="Key ability"
      bind:value={book.key}
      options={ABILITIES.map((each) => [each, ABILITY_NAMES[each]] as const)}
    />
  {/if}
  {#if modelOf(book) === 'wizard' || book.school}
    <Select
      label="Specialist"
      bind:value={book.school}
      options={[[undefined, 'No'], ...SCHOOLS.map((each) => [each, capitalised(each)] as const)]}
    />
  {/if}
  {#if other}
    <Select
      label="Spell list of"
      bind:value={book.like}
      options={[[undefined, 'Any spell'], ...CLASS_NAMES.map((name) => [name, capitalised(name)] as const)]}
    />
  {/if}
  {#if book.engine === 'slots'}
    <TextField
      label="Slots, from level 0"
      bind:value={() => slots, typeSlots}
      placeholder={other ? '4/3/2' : 'by class'}
    />
    <NumberField label="Caster level" bind:value={book.casterLevel} min={1} placeholder="by class" />
  {/if}
</div>
{#if other}<Check
    label="Casts spontaneously"
    bind:checked={() => isSpontaneous(book), (on) => (book.spontaneous = on)}
  />{/if}
{#if book.school}<Chips
    label="Opposed schools"
    all={SCHOOLS.filter((school) => school !== book.school)}
    bind:chosen={book.opposed}
  />{/if}
{#if ['cleric', 'priest'].includes(book.class)}
  <Chips label="Domains" all={domainsOf(edition).map(({ name }) => name)} bind:chosen={book.domains} />
  <Check
    label="Turns spells into inflict, not cure"
    bind:checked={() => book.inflicts ?? false, (on) => (book.inflicts = on || undefined)}
  />
{/if}
