<!-- Ticks some of a list of spells. -->
<script lang="ts">
  import { choicesOf, matching } from '@shared/commands/match';
  import { capitalised } from '@shared/words/english';
  import Check from '../../../ui/Check.svelte';
  import TextField from '../../../ui/TextField.svelte';

  let {
    all,
    chosen = $bindable(),
    noteOf,
  }: { all: readonly string[]; chosen: string[]; noteOf: (page: string) => string } = $props();
  let text = $state('');
  const shown = $derived(matching(text, choicesOf(all)).map(({ name }) => name));
  const choose = (page: string, on: boolean) =>
    (chosen = all.filter((each) => (each === page ? on : chosen.includes(each))));
</script>

<div class="row end">
  <TextField label="Search" bind:value={text} />
  <button type="button" class="small" onclick={() => (chosen = [...all])}>All</button>
  <button type="button" class="small" onclick={() => (chosen = [])}>None</button>
</div>
<ul>
  {#each shown as page (page)}
    <li class="row">
      <Check
        label={capitalised(page)}
        bind:checked={() => chosen.includes(page), (on) => choose(page, on)}
      /><span class="muted push">{noteOf(page)}</span>
    </li>
  {/each}
</ul>

<style>
  .end {
    align-items: end;
  }
  ul {
    height: 36dvh;
    padding: 2px 8px 2px 2px;
    overflow: auto;
  }
</style>
