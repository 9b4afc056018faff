<script lang="ts">
  import type { BookSpec } from '@shared/campaign/book';
  import { refTo } from '@shared/rules/action-kind';
  import { editBetween, specOf } from '@shared/rules/table/books';
  import { editCaster } from '@shared/rules/table/casters';
  import { statsOf } from '@shared/rules/table/noted';
  import Check from '../../ui/Check.svelte';
  import TextField from '../../ui/TextField.svelte';
  import BookFields from './BookFields.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TraitFields from './TraitFields.svelte';
  import { changedTraits, NO_TRAITS, traitsWith } from './traits';

  let { frame, initial }: FormProps<typeof editCaster> = $props();
  const start = opening(() => initial);
  const campaign = opening(() => frame.campaign);
  const caster = campaign.creatures[start.caster?.id ?? ''];
  const was = traitsWith(NO_TRAITS, caster ? { ...caster, stats: statsOf(campaign, caster) } : {});

  let name = $state(start.name ?? caster?.name ?? '');
  let traits = $state(traitsWith(was, start));
  let books = $state(
    (caster?.books ?? []).map((book) =>
      specOf(book, start.books?.find((each) => each.book === book.id)?.change),
    ),
  );
  let another = $state(start.newBook !== undefined);
  let newBook = $state<BookSpec>({
    class: 'cleric',
    level: 1,
    engine: 'points',
    key: 'wis',
    ...start.newBook,
  });

  const intent = $derived.by(() => {
    if (!caster) return 'That caster is not in the campaign at this point.';
    const changes = caster.books.flatMap((book, index) => {
      const change = editBetween(specOf(book), $state.snapshot(books[index]) ?? specOf(book));
      return change ? [{ book: book.id, change }] : [];
    });
    return editCaster.intent({
      caster: refTo(caster),
      name: name.trim() === caster.name ? undefined : name.trim(),
      ...changedTraits(traits, was),
      books: changes.length > 0 ? changes : undefined,
      newBook: another ? newBook : undefined,
    });
  });
</script>

<Form {frame} verb="Save" {intent}>
  <TextField label="Name" bind:value={name} />
  {#each books as book, index (index)}
    <BookFields bind:book={() => book, (next) => (books[index] = next)} edition={campaign.edition} open />
  {/each}
  <Check label="Add a class" bind:checked={another} />
  {#if another}<BookFields bind:book={newBook} edition={campaign.edition} />{/if}
  <TraitFields bind:traits keys={[...books, ...(another ? [newBook] : [])].map(({ key }) => key)} />
</Form>
