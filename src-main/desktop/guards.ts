import type { Session, WebContents } from 'electron';
import type { Handler } from '../host/handler';

/** The scheme and host locate the page's database, so they never change. */
export const SCHEME = 'app';
const HOST = 'spell-ledger';
export const PAGE = `${SCHEME}://${HOST}/`;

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
  const allows = (permission: string, address: string) =>
    permission === 'clipboard-sanitized-write' && isOwn(address);
  session.setPermissionCheckHandler((_contents, permission, origin) => allows(permission, origin));
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allows(permission, requestingUrl)),
  );
  // The spellchecker downloads dictionaries.
  session.setSpellCheckerEnabled(false);
}

export function guardContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    // `location.reload()` counts as a navigation.
    if (event.url !== contents.getURL()) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
