<script lang="ts">
  import { CLASS_NAMES } from '@shared/campaign/classes';
  import { minimumsOf, readMinimums, setMinimums, writeMinimums } from '@shared/rules/limited-magic/minimums';
  import { capitalised } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';

  let { frame, initial }: FormProps<typeof setMinimums> = $props();
  const start = opening(() => initial);
  const inPlay = opening(() =>
    Object.values(frame.campaign.creatures).flatMap(({ books }) => books.map((book) => book.class)),
  );
  let name = $state(start.class ?? 'paladin');
  let text = $derived(
    writeMinimums((name === start.class && start.levels) || minimumsOf(frame.campaign, { class: name })),
  );
  const levels = $derived(readMinimums(text));
  const intent = $derived(
    levels || !text.trim()
      ? setMinimums.intent({ class: name, levels })
      : 'Give levels such as “-/4/7/10/13”.',
  );
</script>

<Form {frame} verb="Save" {intent}>
  <Select
    label="Class"
    bind:value={name}
    options={[...new Set([...CLASS_NAMES, ...inPlay])].map((each) => [each, capitalised(each)] as const)}
  />
  <TextField label="Minimum caster levels, from spell level 0" bind:value={text} placeholder="as printed" />
</Form>
