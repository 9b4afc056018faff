/** Below this height there is no room for a dialog and the command bar both. */
const LEAST_HEIGHT = 560;

export const commandBar = (): HTMLElement | null => document.querySelector('[data-command-bar]');

export const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** Where the focus last was in each dialog. */
const places = new WeakMap<Element, HTMLElement>();

/** Opens a dialog over everything but the command bar, so that another player's action need not wait. Returns its closing. */
export function openBesideBar(dialog: HTMLDialogElement): () => void {
  const bar = innerHeight >= LEAST_HEIGHT && commandBar();
  const covered =
    bar && bar.parentElement === dialog.parentElement
      ? [...(dialog.parentElement?.children ?? [])]
      : undefined;
  const stilled = (covered ?? []).filter(
    (each) => each !== dialog && each !== bar && each.role !== 'alert' && !each.hasAttribute('inert'),
  );
  for (const each of stilled) each.toggleAttribute('inert', true);
  dialog.addEventListener('focusin', ({ target }) => places.set(dialog, target as HTMLElement));
  if (covered) dialog.show();
  else dialog.showModal();
  return () => {
    dialog.close();
    for (const each of stilled) each.removeAttribute('inert');
  };
}

/** From a dialog to the command bar, and back. */
export function switchFocus(): void {
  const dialog = commandBar()?.contains(document.activeElement) && document.querySelector('dialog[open]');
  if (!dialog) return commandBar()?.querySelector('input')?.focus();
  const place = places.get(dialog);
  (place?.isConnected
    ? place
    : dialog.querySelector<HTMLElement>('input, select, textarea, button')
  )?.focus();
}
