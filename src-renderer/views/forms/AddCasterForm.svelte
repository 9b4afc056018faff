<script lang="ts">
  import { addCaster, changedFields, type NewBook } from '@shared/rules/table/casters';
  import TextField from '../../ui/TextField.svelte';
  import BookFields from './BookFields.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TraitFields from './TraitFields.svelte';

  let { frame, initial }: FormProps<typeof addCaster> = $props();
  const start = opening(() => initial);
  let name = $state(start.name ?? '');
  let book = $state<NewBook>({ class: 'wizard', level: 1, engine: 'points', key: 'int', ...start.book });
  let traits = $state({ abilities: { ...start.abilities }, feats: { ...start.feats } });

  const intent = $derived(
    name.trim()
      ? addCaster.intent({
          name: name.trim(),
          book,
          abilities: changedFields(traits.abilities, {}),
          feats: changedFields(traits.feats, {}),
        })
      : 'Give the caster a name.',
  );
</script>

<Form {frame} verb="Add caster" {intent}>
  <TextField label="Name" bind:value={name} />
  <BookFields bind:book edition={frame.campaign.edition} />
  <TraitFields bind:traits wanted={frame.campaign.edition === '3.5' ? [book.key, 'con'] : [book.key]} />
</Form>
