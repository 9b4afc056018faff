<script lang="ts">
  import { activeCreatures, subjectOf } from '@shared/campaign/state';
  import { refTo } from '@shared/rules/action-kind';
  import { RULEBOOK } from '@shared/rules/systems';
  import { adjust } from '@shared/rules/table/adjustments';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Terms from '../../ui/Terms.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import Who from './Who.svelte';

  let { frame, initial }: FormProps<typeof adjust> = $props();
  const start = opening(() => initial);
  const first = opening(
    () => frame.campaign.creatures[start.caster?.id ?? ''] ?? activeCreatures(frame.campaign)[0],
  );
  let who = $state({ caster: first?.id, book: start.book ?? first?.books[0]?.id });
  let figure = $state(start.figure ?? 'available');
  let how = $state(start.how ?? 'to');
  let amount = $state(start.amount);
  let note = $state(start.note ?? '');

  const subject = $derived(subjectOf(frame.campaign, { caster: who.caster ?? '', book: who.book ?? '' }));
  const adjustable = $derived(RULEBOOK.adjustables.find(({ id }) => id === figure));
  const intent = $derived.by(() => {
    if (!subject || !adjustable) return 'Add a caster first.';
    if (amount === undefined && how !== 'reset') return 'Give a number.';
    const { caster, book } = subject;
    return adjust.intent({
      caster: refTo(caster),
      book: book.id,
      figure,
      name: adjustable.name,
      how,
      amount: amount ?? 0,
      note: note.trim(),
    });
  });
</script>

<Form {frame} verb="Adjust" {intent}>
  <div class="fields">
    <Who campaign={frame.campaign} bind:caster={who.caster} bind:book={who.book} withBook />
    <Select
      label="Number"
      bind:value={figure}
      options={RULEBOOK.adjustables.map(({ id, name }) => [id, capitalised(name)] as const)}
    />
  </div>
  {#if subject && adjustable}<Terms
      label="At present"
      terms={adjustable.read(subject, RULEBOOK).terms}
    />{/if}
  <div class="fields">
    <Select
      label="Change"
      bind:value={how}
      options={[
        ['to', 'Set it to'],
        ['by', 'Add or subtract'],
        ['reset', 'Clear what was set by hand'],
      ] as const}
    />
    {#if how !== 'reset'}<NumberField label="Value" bind:value={amount} data-first />{/if}
  </div>
  <TextField label="Note" bind:value={note} placeholder="Why, for the log" />
</Form>
