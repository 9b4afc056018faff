<!-- A creature or a table that can be renamed or left out. -->
<script lang="ts">
  import type { Choices } from '@shared/import/plan';
  import { LIMITS } from '@shared/limits';
  import type { Snippet } from 'svelte';

  let {
    key,
    name,
    choices = $bindable(),
    children,
  }: { key: string; name: string; choices: Choices; children: Snippet } = $props();
</script>

<div class="offered" role="group" aria-label={name}>
  <input
    type="checkbox"
    aria-label="Import {name}"
    bind:checked={() => !choices.leftOut[key], (taken) => (choices.leftOut[key] = !taken)}
  />
  <input
    class="name"
    aria-label="Name"
    autocomplete="off"
    spellcheck="false"
    maxlength={LIMITS.nameLength}
    disabled={choices.leftOut[key]}
    bind:value={() => choices.names[key] ?? name, (next) => (choices.names[key] = next)}
  />
  <div class="about">{@render children()}</div>
</div>

<style>
  .offered {
    display: grid;
    grid-template-columns: auto 210px minmax(0, 1fr);
    gap: 10px;
    align-items: start;

    @media (width < 640px) {
      grid-template-columns: auto minmax(0, 1fr);
    }
  }
  [type='checkbox'] {
    margin-top: 9px;
  }
  .name {
    font-weight: 650;
    text-overflow: ellipsis;
  }
  .about {
    grid-column: -2;
    padding-top: 7px;
  }
</style>
