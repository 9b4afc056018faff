import { Readable } from 'node:stream';
import { CampaignId, JournalFault, Mark, parseRecord } from '@shared/log/journal';
import { CopyOrder, Label } from '@shared/log/shelf';
import { z } from '@shared/schema';
import { Mutex } from 'async-mutex';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { Bin } from './bin';
import { Copies } from './copies';
import type { DataFolder } from './data-folder';
import { Journals } from './journals';
import { Places } from './places';

const MAX_BODY_BYTES = 400 * 2 ** 20;

function isRecord(text: string, seq: number): boolean {
  const record = parseRecord(text);
  return !text.includes('\n') && !(record instanceof JournalFault) && record.seq === seq;
}

/** Records travel as their text, so that the journal and the database hold the same bytes. */
const Append = z
  .object({ after: Mark.optional(), lines: z.array(z.string()).min(1) })
  .refine(
    ({ after, lines }) => lines.every((text, index) => isRecord(text, (after?.seq ?? 0) + index + 1)),
    'Each line must be a record, and they must follow `after` without a gap',
  );

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EROFS: 'The disk is read-only.',
  EIO: 'The disk is failing, or was unplugged.',
  EACCES: 'Spell Ledger may not use its data folder.',
  EPERM: 'Spell Ledger may not use its data folder.',
};

async function bodyOf<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await c.req.json().catch(() => undefined));
  if (error) throw new HTTPException(400, { message: `The request was refused. ${z.prettifyError(error)}` });
  return data;
}

function download(c: Context, bytes: Readable | undefined, type: string): Response {
  if (!bytes) return c.text('That file is no longer there.', 404);
  return c.body(Readable.toWeb(bytes) as ReadableStream, 200, { 'Content-Type': type });
}

/** An error's body is a sentence that the page can show. */
export function createApi(folder: DataFolder): Hono {
  const places = new Places(folder.path);
  const [journals, bin, copies] = [new Journals(places), new Bin(places), new Copies(places)];
  const api = new Hono();

  const onError = (c: Context) => c.text('That is more than the journal takes at once.', 413);
  api.post('*', bodyLimit({ maxSize: MAX_BODY_BYTES, onError }));
  api.use('/:shelf/:id/*', async (c, next) =>
    CampaignId.safeParse(c.req.param('id')).success ? next() : c.text('That is not a campaign id.', 400),
  );
  // Copies have their own queue, so that zipping a long journal holds up no append.
  const [journalTurns, copyTurns] = [new Mutex(), new Mutex()];
  api.use('/journals/*', (_c, next) => journalTurns.runExclusive(next));
  api.use('/bin/*', (_c, next) => copyTurns.runExclusive(() => journalTurns.runExclusive(next)));
  api.use('/copies/*', (_c, next) => copyTurns.runExclusive(next));

  api.get('/host', (c) => c.json({ database: folder.id, dataDir: folder.path }));

  api.get('/journals', async (c) => c.json(await places.idsIn('journal')));
  api.get('/journals/:id', async (c) =>
    download(c, await journals.read(c.req.param('id')), 'application/jsonl'),
  );
  api.get('/journals/:id/end', async (c) => c.json(await journals.end(c.req.param('id'))));
  api.post('/journals/:id/records', async (c) => {
    const { after, lines } = await bodyOf(c, Append);
    const { written, end } = await journals.append(c.req.param('id'), after, lines);
    return c.json(end, written ? 200 : 409);
  });
  api.post('/journals/:id/set-aside', async (c) => {
    const path = await journals.setAside(c.req.param('id'));
    return path ? c.json(path) : c.text('That journal is missing or from a newer version.', 422);
  });

  const done = (c: Context) => () => c.json(null);
  api.get('/bin', async (c) => c.json(await bin.list()));
  api.post('/bin/:id', async (c) => bin.put(c.req.param('id'), await bodyOf(c, Label)).then(done(c)));
  api.post('/bin/:id/put-back', (c) => bin.putBack(c.req.param('id')).then(done(c)));
  api.post('/bin/:id/erase', (c) => bin.erase(c.req.param('id')).then(done(c)));
  api.post('/bin/:id/covers', async (c) =>
    c.json(await bin.covers(c.req.param('id'), await bodyOf(c, Mark))),
  );

  api.get('/copies/:id', async (c) => c.json(await copies.list(c.req.param('id'))));
  api.post('/copies/:id', async (c) =>
    copies.write(c.req.param('id'), await bodyOf(c, CopyOrder)).then(done(c)),
  );
  api.get('/copies/:id/:name', (c) =>
    download(c, copies.read(c.req.param('id'), c.req.param('name')), 'application/gzip'),
  );

  api.onError((error: NodeJS.ErrnoException, c) =>
    c.text(
      DISK_FAULTS[error.code ?? ''] ?? error.message,
      error instanceof HTTPException ? error.status : 500,
    ),
  );

  return api;
}
