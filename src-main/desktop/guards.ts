import type { Session, WebContents, WebPreferences } from 'electron';
import type { Handler } from '../host/handler';

/** The scheme and host locate the page's database, so they never change. */
export const SCHEME = 'app';
const HOST = 'spell-ledger';
export const PAGE = `${SCHEME}://${HOST}/`;

const PLAYERS_PAGE = `${PAGE}#players`;

/** Copying a log, and filling a second screen. Printing and downloads need no permission. */
const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

export const SANDBOXED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
} satisfies WebPreferences;

/** Node gives every `app:` address the origin "null", so the parts are compared. */
function isOwn(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

export function guardHandler(handler: Handler): Handler {
  return (request) => (isOwn(request.url) ? handler(request) : new Response(null, { status: 403 }));
}

/** Electron grants every permission unless both handlers are set. */
export function guardSession(session: Session): void {
  const allows = (permission: string, address: string) => PERMISSIONS.includes(permission) && isOwn(address);
  session.setPermissionCheckHandler((_contents, permission, origin) => allows(permission, origin));
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allows(permission, requestingUrl)),
  );
  // The spellchecker downloads dictionaries.
  session.setSpellCheckerEnabled(false);
}

export function guardContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    // `location.reload()` counts as a navigation, and so may a new window's first page.
    const [from, to] = [contents.getURL(), event.url];
    const arrives = to === PLAYERS_PAGE && ['', 'about:blank'].includes(from);
    if (to !== from && !arrives) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

/** For the GM's window alone. The players' has no preload and no menu, and closes with hers. */
export function allowPlayersScreen(contents: WebContents): void {
  contents.setWindowOpenHandler(({ url }) => {
    if (url !== PLAYERS_PAGE) return { action: 'deny' };
    const overrideBrowserWindowOptions = {
      name: 'players',
      windowStatePersistence: true,
      // It is watched from across the table while the GM's window has the focus.
      webPreferences: { ...SANDBOXED, backgroundThrottling: false },
    };
    return { action: 'allow', overrideBrowserWindowOptions };
  });
  contents.on('did-create-window', (window) => window.removeMenu());
}
