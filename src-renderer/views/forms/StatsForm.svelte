<script lang="ts">
  import { changedFields } from '@shared/rules/table/casters';
  import { noteStats } from '@shared/rules/table/noted';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import StatFields from './StatFields.svelte';

  let { frame, initial }: FormProps<typeof noteStats> = $props();
  let stats = $state({ ...opening(() => initial.stats) });
  const intent = $derived(
    initial.target
      ? noteStats.intent({ target: initial.target, stats: changedFields(stats, {}) ?? {} })
      : 'Nobody is named.',
  );
</script>

<Form {frame} verb="Note" {intent}><StatFields bind:stats /></Form>
