<script lang="ts">
  import { refTo } from '@shared/rules/action-kind';
  import { RULEBOOK } from '@shared/rules/systems';
  import { adjust } from '@shared/rules/table/adjustments';
  import { capitalised } from '@shared/words/english';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import Terms from '../../ui/Terms.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { chosenIn, opening, subjectChosen, type FormProps } from './frame';
  import Who from './Who.svelte';

  let { frame, initial }: FormProps<typeof adjust> = $props();
  const start = opening(() => initial);
  let who = $state(opening(() => chosenIn(frame.campaign, start)));
  let wanted = $state(start.figure ?? 'available');
  let how = $state(start.how ?? 'to');
  let amount = $state(start.amount);
  let note = $state(start.note ?? '');

  const subject = $derived(subjectChosen(frame.campaign, who));
  const adjustables = $derived(subject ? RULEBOOK.adjustablesOf(subject) : []);
  const adjustable = $derived(adjustables.find(({ id }) => id === wanted) ?? adjustables[0]);
  const intent = $derived.by(() => {
    if (!subject || !adjustable) return 'Add a caster first.';
    if (amount === undefined && how !== 'reset') return 'Give a number.';
    const { caster, book } = subject;
    return adjust.intent({
      caster: refTo(caster),
      book: book.id,
      figure: adjustable.id,
      name: adjustable.name,
      how,
      amount: amount ?? 0,
      note: note.trim(),
    });
  });
</script>

<Form {frame} verb="Adjust" {intent}>
  <div class="fields">
    <Who campaign={frame.campaign} bind:who />
    <Select
      label="Number"
      bind:value={() => adjustable?.id ?? '', (id) => (wanted = id)}
      options={adjustables.map(({ id, name }) => [id, capitalised(name)] as const)}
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
