import type { MenuCommand } from '@shared/menu-command';
import { nextTurn } from '@shared/rules/combat/actions';
import { switchFocus } from '../ui/unblocking';
import { PAGES, type Screen } from './screen.svelte';

export const SHORTCUTS = [
  ['Any letter', 'Go to the command bar'],
  ['Tab', 'Complete a name'],
  ['↑ ↓', 'Choose a completion, or an earlier line'],
  ['Enter', 'Act; at a roll, let the app roll'],
  ['Esc', 'Clear the line, or park a half-entered action'],
  ['.', 'At a roll or a warning: she casts it, move on'],
  ['Ctrl+K', 'From a dialog to the command bar, and back'],
  ['Alt+N', 'Next turn'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Y', 'Redo (also Ctrl+Shift+Z)'],
  ['Alt+1 to 5', 'Table, History, Spells, Rules, Pictures'],
  ['Ctrl+S', 'Save the whole campaign to a file'],
  ['← →', 'In History: one entry back or on'],
  ['PgUp PgDn', 'In History: to the last or next session, rest or fight'],
  ['Space', 'In History: play or pause'],
] as const;

export function textFieldOf(element: EventTarget | null): HTMLInputElement | HTMLTextAreaElement | undefined {
  if (element instanceof HTMLTextAreaElement) return element;
  return element instanceof HTMLInputElement && !['checkbox', 'radio', 'range'].includes(element.type)
    ? element
    : undefined;
}

/** Undo belongs to the text being typed if there is any, and otherwise to the campaign. */
export function runMenuCommand(screen: Screen, command: MenuCommand): void {
  if (command === 'save') return screen.saveToFile();
  if (command !== 'undo' && command !== 'redo') return screen.show(command);
  if (textFieldOf(document.activeElement)?.value || document.activeElement?.closest('dialog'))
    document.execCommand(command);
  else void screen.desk[command]();
}

export function onShortcut(screen: Screen, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const page =
    event.altKey &&
    !event.ctrlKey &&
    !screen.overlay &&
    PAGES[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  if (page) screen.show(page);
  else if (event.altKey && !event.ctrlKey && event.code === 'KeyN' && !screen.overlay)
    screen.act(nextTurn, {});
  else if ((event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || key === 'y')) {
    runMenuCommand(screen, key === 'y' || event.shiftKey ? 'redo' : 'undo');
  } else if ((event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && key === 's') {
    if (!event.repeat) screen.saveToFile();
  } else if ((event.ctrlKey || event.metaKey) && key === 'k') switchFocus();
  else return;
  event.preventDefault();
}
