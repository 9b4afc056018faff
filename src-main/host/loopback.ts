import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { DataFolder } from './data-folder';
import type { Handler } from './handler';
import { LOOPBACK, secretOf } from './secret';

const COOKIE_SECONDS = 365 * 86_400;

/** Other users of the machine lack the secret; other sites in the browser have the wrong Host or Origin. */
function guard(handler: Handler, own: URL, cookie: string, secret: string): Hono {
  return new Hono().all('*', async (c) => {
    if (c.req.header('Host') !== own.host || (c.req.header('Origin') ?? own.origin) !== own.origin) {
      return c.text('Spell Ledger answers only its own page.', 403);
    }
    const offered = c.req.query('secret');
    if (!(await timingSafeEqual(offered ?? getCookie(c, cookie) ?? '', secret))) {
      return c.text('Open the address that Spell Ledger printed when it started.', 401);
    }
    if (offered === undefined) return handler(c.req.raw);

    // The redirect takes the secret out of the address bar. `Strict` would lose the cookie on it after a link.
    setCookie(c, cookie, secret, { httpOnly: true, sameSite: 'Lax', maxAge: COOKIE_SECONDS });
    return c.redirect('/');
  });
}

export async function serveOnLoopback(
  handler: Handler,
  folder: DataFolder,
  wantedPort: number,
): Promise<{ server: Server; port: number }> {
  const secret = await secretOf(folder);
  const server = createServer();
  try {
    await once(server.listen(wantedPort, LOOPBACK), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const why = code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${message})`;
    throw new Error(`Port ${wantedPort} ${why}. Choose another with --port.`, { cause });
  }
  const { port } = server.address() as AddressInfo;
  // Cookies are shared between ports, so each folder's has its own name.
  const guarded = guard(handler, new URL(`http://${LOOPBACK}:${port}`), folder.id, secret);
  server.on('request', getRequestListener(guarded.fetch, { overrideGlobalObjects: false }));
  return { server, port };
}
