<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, subtitle, wide = false, onclose, children }: Props = $props();
  const id = $props.id();

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const first =
      dialog.querySelector<HTMLElement>('[data-first]') ??
      dialog.querySelector<HTMLElement>('input, select, textarea');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} oncancel={onclose} {@attach modal}>
  <header>
    <h2 {id}>{title}</h2>
    {#if subtitle}<p class="muted">{subtitle}</p>{/if}
  </header>
  {@render children()}
  <button class="plain close" aria-label="Close" onclick={onclose}>×</button>
</dialog>

<style>
  dialog {
    width: min(560px, 100vw - 32px);
    max-height: calc(96dvh - 12px);
    margin: 4dvh auto auto;
    scroll-padding-bottom: 150px;
    padding: 22px 24px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 24px 60px var(--shadow);

    &[open] {
      display: flex;
      flex-direction: column;
      gap: 14px;
    }
    &::backdrop {
      background: var(--veil);
    }
  }
  .wide {
    width: min(880px, 100vw - 32px);
  }
  h2 {
    padding-right: 28px;
    font-size: 23px;
  }
  p {
    margin-top: 4px;
  }
  .close {
    position: absolute;
    top: 16px;
    right: 16px;
    width: 28px;
    color: var(--muted);
    font-size: 20px;
    text-align: center;
  }
</style>
