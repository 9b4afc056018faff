<script lang="ts">
  import { refTo } from '@shared/rules/action-kind';
  import { attachTable } from '@shared/rules/roll-tables/actions';
  import { RULEBOOK } from '@shared/rules/systems';
  import { capitalised } from '@shared/words/english';
  import Select from '../../ui/Select.svelte';
  import CreatureSelect from './CreatureSelect.svelte';
  import Form from './Form.svelte';
  import { opening, type FormProps } from './frame';
  import TableSelect from './TableSelect.svelte';

  let { frame, initial }: FormProps<typeof attachTable> = $props();
  const start = opening(() => initial);
  let { table, use = RULEBOOK.tableUses[0]?.id ?? '' } = $state(start);
  let id = $state(start.caster?.id);
  const intent = $derived.by(() => {
    const caster = frame.campaign.creatures[id ?? ''];
    const name = RULEBOOK.tableUses.find((each) => each.id === use)?.name ?? use;
    return attachTable.intent({ use, name, table, caster: caster && refTo(caster) });
  });
</script>

<Form {frame} verb="Attach" {intent}>
  <TableSelect campaign={frame.campaign} bind:table none="The usual one" />
  <div class="fields">
    <Select
      label="Use it for"
      bind:value={use}
      options={RULEBOOK.tableUses.map(({ id, name }) => [id, capitalised(name)] as const)}
    />
    <CreatureSelect campaign={frame.campaign} label="Whose" bind:id />
  </div>
</Form>
