<script lang="ts">
  import {
    ABILITIES,
    ABILITY_NAMES,
    CLASS_NAMES,
    keyAbilityOf,
    type ClassName,
  } from '@shared/campaign/classes';
  import type { Edition } from '@shared/campaign/edition';
  import type { NewBook } from '@shared/rules/table/casters';
  import { SCHOOLS } from '@shared/spells/spell';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';

  let {
    book = $bindable(),
    edition,
    open = false,
  }: { book: NewBook; edition: Edition; open?: boolean } = $props();

  function choose(name: ClassName) {
    book = { ...book, class: name, key: keyAbilityOf(name, edition), school: undefined };
  }
</script>

<div class="fields">
  {#if !open}
    <Select
      label="Class"
      bind:value={() => book.class, choose}
      options={CLASS_NAMES.map((name) => [name, capitalised(name)] as const)}
    />
  {/if}
  <NumberField label={open ? `${capitalised(book.class)} level` : 'Level'} bind:value={book.level} min={1} />
  <Select
    label="Key ability"
    bind:value={book.key}
    options={ABILITIES.map((each) => [each, ABILITY_NAMES[each]] as const)}
  />
  {#if book.class === 'wizard' || book.school}
    <Select
      label="Specialist"
      bind:value={book.school}
      options={[[undefined, 'No'], ...SCHOOLS.map((each) => [each, capitalised(each)] as const)]}
    />
  {/if}
</div>
