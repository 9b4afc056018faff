<script lang="ts">
  import type { BookSpec } from '@shared/campaign/book';
  import { addCaster } from '@shared/rules/table/casters';
  import Check from '../../ui/Check.svelte';
  import TextField from '../../ui/TextField.svelte';
  import BookFields from './BookFields.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TraitFields from './TraitFields.svelte';
  import { changedTraits, NO_TRAITS, traitsWith } from './traits';

  let { frame, initial }: FormProps<typeof addCaster> = $props();
  const start = opening(() => initial);
  let name = $state(start.name ?? '');
  let classless = $state(start.name !== undefined && !start.book);
  let book = $state<BookSpec>({
    ...(opening(() => frame.campaign.edition) === 'becmi'
      ? { class: 'magic-user', engine: 'rating' }
      : { class: 'wizard', engine: 'points' }),
    level: 1,
    key: 'int',
    ...start.book,
  });
  let traits = $state(traitsWith(NO_TRAITS, start));

  const intent = $derived(
    name.trim()
      ? addCaster.intent({
          name: name.trim(),
          book: classless ? undefined : book,
          ...changedTraits(traits, NO_TRAITS),
        })
      : 'Give a name.',
  );
</script>

<Form {frame} verb="Add" {intent}>
  <TextField label="Name" bind:value={name} />
  <Check label="No spellcasting class: a fighter, or a monster with abilities" bind:checked={classless} />
  {#if !classless}<BookFields bind:book edition={frame.campaign.edition} />{/if}
  <TraitFields bind:traits keys={classless ? ['cha'] : [book.key]} />
</Form>
