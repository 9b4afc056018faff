import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { MENU_CHANNEL } from '../../../src-main/desktop/menu-channel';
import { onMenuCommand } from '../../../src-renderer/shell';

test('the built preload needs only electron, and carries menu commands and nothing else', () => {
  const window: any = {};
  const ipcRenderer = new EventEmitter();
  const contextBridge = { exposeInMainWorld: (name: string, api: unknown) => (window[name] = api) };
  const require = vi.fn(() => ({ contextBridge, ipcRenderer }));
  runInNewContext(readFileSync(new URL('../../../out/preload/preload.cjs', import.meta.url), 'utf8'), {
    require,
  });
  expect(require.mock.calls).toEqual([['electron']]);
  expect(window).toEqual({ spellLedgerShell: { onMenuCommand: expect.anything() } });

  vi.stubGlobal('window', window);
  const listener = vi.fn();
  const stop = onMenuCommand(listener);
  ipcRenderer.emit(MENU_CHANNEL, { sender: ipcRenderer }, 'undo');
  stop();
  ipcRenderer.emit(MENU_CHANNEL, { sender: ipcRenderer }, 'redo');
  expect(listener.mock.calls).toEqual([['undo']]);
});

test('in a browser, listening to the menu does nothing', () => {
  vi.stubGlobal('window', {});
  expect(onMenuCommand(vi.fn())).not.toThrow();
});
