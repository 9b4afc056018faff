<script lang="ts">
  import type { MenuItem } from './menu';

  let { items }: { items: MenuItem[] } = $props();
  const buttons: HTMLButtonElement[] = $state([]);

  function onkeydown(event: KeyboardEvent, index: number) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((index + step) % items.length)?.focus();
  }

  $effect(() => buttons[0]?.focus());
</script>

<ul>
  {#each items as { label, choose }, index (label)}
    <li>
      <button
        type="button"
        bind:this={buttons[index]}
        onclick={choose}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {label}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: -5px -7px;
  }
  button {
    width: 100%;
    border: 0;
    text-align: start;
    white-space: normal;

    &:hover {
      background: var(--line);
    }
  }
</style>
