import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import { secureHeaders } from 'hono/secure-headers';
import { createApi } from './api';
import type { DataFolder } from './data-folder';

export type Handler = (request: Request) => Response | Promise<Response>;

export interface HostOptions {
  folder: DataFolder;
  rendererDir: string;
  /** Vite's address, from which the page then comes. */
  devServer?: string;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Svelte and virtua set computed styles through the CSSOM, which needs no `unsafe-inline`. */
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  fontSrc: SELF,
  connectSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: NONE,
};

/** Vite injects style elements, and reloads over a socket that a worker watches. */
const devPolicy = (devServer: string) => ({
  ...POLICY,
  styleSrc: [...SELF, "'unsafe-inline'"],
  connectSrc: [...SELF, devServer.replace('http', 'ws')],
  workerSrc: ['blob:'],
});

/** Everything outside the page. Each shell mounts this behind its own check of who is asking. */
export function createHandler({ folder, rendererDir, devServer }: HostOptions): Handler {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: devServer ? devPolicy(devServer) : POLICY,
      strictTransportSecurity: false,
      // Under `no-referrer`, some browsers send the page's own posts with `Origin: null`.
      referrerPolicy: 'same-origin',
    }),
  );
  app.use(async (c, next) => {
    await next();
    // An asset's name holds its hash. Kept, it also keeps the browser's compiled code.
    const lasting = c.res.ok && c.req.path.startsWith('/assets/');
    c.header('Cache-Control', lasting ? 'private, max-age=31536000, immutable' : 'no-store');
  });
  app.route('/api', createApi(folder));

  if (devServer) {
    app.get('*', (c) => {
      const { pathname, search } = new URL(c.req.url);
      return proxy(devServer + pathname + search, { headers: { Accept: c.req.header('Accept') } });
    });
  } else {
    app.get('*', serveStatic({ root: rendererDir }));
  }
  return (request) => app.fetch(request);
}
