<script lang="ts">
  import type { Snippet } from 'svelte';
  import { openBesideBar } from './unblocking';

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
    const close = openBesideBar(dialog);
    const first =
      dialog.querySelector<HTMLElement>('[data-first]') ??
      dialog.querySelector<HTMLElement>('input, select, textarea');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => {
      const within = dialog.contains(document.activeElement) || document.activeElement === document.body;
      close();
      if (within && opener instanceof HTMLElement) opener.focus();
    };
  }

  /** Only a modal dialog is cancelled by the browser. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLDialogElement }) {
    const { key, defaultPrevented, currentTarget: dialog } = event;
    if (
      key === 'Escape' &&
      !defaultPrevented &&
      !dialog.matches(':modal') &&
      !dialog.querySelector(':popover-open, dialog[open]')
    )
      onclose();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} oncancel={onclose} {onkeydown} tabindex="-1" {@attach modal}>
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
    &:not(:modal) {
      position: fixed;
      inset: 0;
      z-index: 1;
      max-height: calc(100dvh - 112px);
      margin-top: 12px;
      overflow: auto;
      box-shadow:
        0 24px 60px var(--shadow),
        0 0 0 100vmax var(--veil);
    }
    &:focus-visible {
      outline: 0;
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
