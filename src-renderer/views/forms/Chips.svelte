<script lang="ts" generics="Value extends string">
  import { capitalised } from '@shared/words/english';
  import Check from '../../ui/Check.svelte';

  let {
    label,
    all,
    chosen = $bindable(),
  }: { label: string; all: readonly Value[]; chosen: Value[] | undefined } = $props();

  function choose(value: Value, on: boolean) {
    const next = all.filter((each) => (each === value ? on : chosen?.includes(each)));
    chosen = next.length > 0 ? next : undefined;
  }
</script>

<details>
  <summary>{label}: {chosen?.join(', ') ?? 'none'}</summary>
  {#each all as value (value)}
    <Check
      label={capitalised(value)}
      bind:checked={() => chosen?.includes(value) ?? false, (on) => choose(value, on)}
    />
  {/each}
</details>
