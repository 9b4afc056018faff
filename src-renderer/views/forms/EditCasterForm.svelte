<script lang="ts">
  import { refTo } from '@shared/rules/action-kind';
  import { bookChange, changedFields, editCaster, type NewBook } from '@shared/rules/table/casters';
  import Check from '../../ui/Check.svelte';
  import TextField from '../../ui/TextField.svelte';
  import BookFields from './BookFields.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TraitFields from './TraitFields.svelte';

  let { frame, initial }: FormProps<typeof editCaster> = $props();
  const start = opening(() => initial);
  const { edition, creatures } = opening(() => frame.campaign);
  const caster = creatures[start.caster?.id ?? ''];

  let name = $state(start.name ?? caster?.name ?? '');
  let shelved = $state(start.shelved ?? caster?.shelved ?? false);
  let traits = $state({
    abilities: { ...caster?.abilities, ...start.abilities },
    feats: { ...caster?.feats, ...start.feats },
  });
  let books = $state<NewBook[]>(
    (caster?.books ?? []).map((book) => {
      const { school = book.school, ...change } = start.books?.find((each) => each.book === book.id) ?? {};
      return { ...book, ...change, school: school === 'none' ? undefined : school };
    }),
  );
  let another = $state(start.newBook !== undefined);
  let newBook = $state<NewBook>({
    class: 'cleric',
    level: 1,
    engine: 'points',
    key: 'wis',
    ...start.newBook,
  });

  const keys = $derived([...books, ...(another ? [newBook] : [])].map(({ key }) => key));
  const intent = $derived.by(() => {
    if (!caster) return 'That caster is not in the campaign at this point.';
    const changes = caster.books.flatMap((book, index) => bookChange(book, books[index] ?? book) ?? []);
    return editCaster.intent({
      caster: refTo(caster),
      ...changedFields({ name: name.trim(), shelved }, caster),
      abilities: changedFields(traits.abilities, caster.abilities),
      feats: changedFields(traits.feats, caster.feats),
      books: changes.length > 0 ? changes : undefined,
      newBook: another ? newBook : undefined,
    });
  });
</script>

<Form {frame} verb="Save" {intent}>
  <TextField label="Name" bind:value={name} />
  {#each books as book, index (index)}
    <BookFields bind:book={() => book, (next) => (books[index] = next)} {edition} open />
  {/each}
  <div>
    <Check label="Another class" bind:checked={another} /><Check label="Shelved" bind:checked={shelved} />
  </div>
  {#if another}<BookFields bind:book={newBook} {edition} />{/if}
  <TraitFields bind:traits wanted={edition === '3.5' ? [...keys, 'con'] : keys} />
</Form>
