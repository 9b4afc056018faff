import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serveOnLoopback } from '../../../src-main/host/loopback';
import { secretOf } from '../../../src-main/host/secret';
import { hostScene } from './scene';

async function served() {
  const { handler, folder } = hostScene();
  const { server, port } = await serveOnLoopback(handler, folder, 0);
  onTestFinished(() => void server.close());
  const ask = async (path: string, headers = {}) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers, agent: false }), 'response');
    return response.resume();
  };
  const entry = await ask(`/?secret=${await secretOf(folder)}`);
  return { server, port, ask, entry, cookie: entry.headers['set-cookie'][0].split(';')[0] };
}

test('the printed address trades its secret for a cookie that scripts cannot read', async () => {
  const { server, port, ask, entry, cookie } = await served();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(entry.headers).toMatchObject({ location: '/', 'set-cookie': [expect.stringContaining('HttpOnly')] });
  expect((await ask('/api/host', { cookie, origin: `http://127.0.0.1:${port}` })).statusCode).toBe(200);
});

test('a request without the secret is turned away', async () => {
  const { ask, cookie } = await served();
  for (const path of ['/', '/api/host', '/?secret=', '/?secret=guess']) {
    expect((await ask(path)).statusCode).toBe(401);
  }
  expect((await ask('/', { cookie: `${cookie}0` })).statusCode).toBe(401);
});

test('a foreign Host or Origin is turned away, even with the secret', async () => {
  const { port, ask, cookie } = await served();
  const foreign = [
    { host: `elsewhere.test:${port}` },
    { origin: 'https://elsewhere.test' },
    { origin: `http://127.0.0.1:${port + 1}` },
    { origin: 'null' },
  ];
  for (const headers of foreign)
    expect((await ask('/api/host', { cookie, ...headers })).statusCode).toBe(403);
});
