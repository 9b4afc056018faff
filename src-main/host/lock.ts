/**
 * One host holds a data folder at a time. The lock is a listening local socket, because the system releases that
 * however the process ends: a process id can be reused after a restart, and a heartbeat stops while a laptop sleeps.
 */
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from '@shared/schema';
import type { DataFolder } from './data-folder';

/** Any user of the machine can ask, so this never holds the secret. */
const Holder = z.discriminatedUnion('shell', [
  z.object({ shell: z.literal('desktop') }),
  z.object({ shell: z.literal('browser'), port: z.int() }),
]);
export type Holder = z.infer<typeof Holder>;

const ANSWER_TIMEOUT_MS = 10_000;

const SOCKET_IS_FILE = process.platform !== 'win32' && process.platform !== 'linux';

function socketOf({ id }: DataFolder): string {
  if (SOCKET_IS_FILE) return join(tmpdir(), `${id}.sock`);
  return process.platform === 'win32' ? `\\\\.\\pipe\\${id}` : `\0${id}`;
}

export async function findHolder(folder: DataFolder): Promise<Holder | undefined> {
  try {
    const socket = connect({ path: socketOf(folder), signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    return Holder.parse(JSON.parse(await text(socket)));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED' || code === 'ENOENT') return undefined;
    throw new Error(`Another Spell Ledger holds ${folder.path} and does not answer. Close it first.`, {
      cause,
    });
  }
}

/**
 * Takes the folder until the process ends, or returns who has it.
 * `introduce` is called for each later launch, and tells it where to go.
 */
export async function takeFolder(
  folder: DataFolder,
  introduce: () => Holder | Promise<Holder>,
): Promise<Holder | undefined> {
  const server = createServer(async (socket) => {
    socket.on('error', () => socket.destroy());
    socket.end(JSON.stringify(await introduce()));
  }).unref();
  const listen = () => once(server.listen(socketOf(folder)), 'listening');

  try {
    await listen();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    const holder = await findHolder(folder);
    if (holder) return holder;
    if (SOCKET_IS_FILE) await rm(socketOf(folder), { force: true });
    await listen();
  }
  return undefined;
}
