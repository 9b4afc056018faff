<!-- A button that opens a small panel beside itself. A click on a button in the panel closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    children: Snippet;
    panel: Snippet;
  }
  let { children, panel, ...button }: Props = $props();
  const id = $props.id();
  let open = $state(false);

  function closing(element: HTMLElement) {
    const close = ({ target }: Event) => (target as Element).closest('button') && element.hidePopover();
    element.addEventListener('click', close, { capture: true });
    return () => element.removeEventListener('click', close, { capture: true });
  }
</script>

<button type="button" class="plain" popovertarget={id} {...button}>{@render children()}</button>
<div
  {id}
  popover
  onbeforetoggle={({ newState }) => newState === 'open' && (open = true)}
  ontoggle={({ newState }) => (open = newState === 'open')}
  {@attach closing}
>
  {#if open}{@render panel()}{/if}
</div>

<style>
  [popover] {
    inset: auto;
    position-area: block-end span-inline-end;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
    min-width: 190px;
    max-width: 320px;
    margin: 4px 0;
    padding: 10px 12px;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--raised);
    color: var(--text);
    font:
      400 13px/1.4 'Inter Variable',
      system-ui,
      sans-serif;
    white-space: normal;
    box-shadow: 0 10px 30px var(--shadow);

    @supports not (position-area: block-end) {
      inset: 0;
      margin: auto;
    }
  }
</style>
