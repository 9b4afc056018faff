import { Readable } from 'node:stream';
import { CampaignId, Mark } from '@shared/log/journal';
import { LogRecord } from '@shared/log/records';
import { z } from '@shared/schema';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { DataFolder } from './data-folder';
import { Journals } from './journals';

const MAX_APPEND_BYTES = 256 * 2 ** 20;

const Append = z
  .object({ after: Mark.optional(), records: z.array(LogRecord).min(1) })
  .refine(
    ({ after, records }) => records.every(({ seq }, index) => seq === (after?.seq ?? 0) + index + 1),
    'The records must follow `after` without a gap',
  );

const DISK_FAULTS: Record<string, string> = {
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EROFS: 'The disk is read-only.',
  EACCES: 'Spell Ledger may not use its data folder.',
  EPERM: 'Spell Ledger may not use its data folder.',
};

/** An error's body is a sentence that the page can show. */
export function createApi(folder: DataFolder): Hono {
  const journals = new Journals(folder.path);
  const api = new Hono();

  api.get('/host', (c) => c.json({ database: folder.id, dataDir: folder.path }));

  api.get('/journals', async (c) => c.json(await journals.campaignIds()));

  api.use('/journals/:id/*', async (c, next) =>
    CampaignId.safeParse(c.req.param('id')).success ? next() : c.text('That is not a campaign id.', 400),
  );

  api.get('/journals/:id', async (c) => {
    const bytes = await journals.read(c.req.param('id'));
    if (!bytes) return c.text('That campaign has no journal.', 404);
    return c.body(Readable.toWeb(bytes) as ReadableStream, 200, { 'Content-Type': 'application/jsonl' });
  });

  api.get('/journals/:id/end', async (c) => c.json(await journals.end(c.req.param('id'))));

  api.post(
    '/journals/:id/records',
    bodyLimit({ maxSize: MAX_APPEND_BYTES, onError: tooLarge }),
    async (c) => {
      const { data, error } = Append.safeParse(await c.req.json().catch(() => undefined));
      if (!data) return c.text(`The journal refused a record. ${z.prettifyError(error)}`, 400);
      const { written, end } = await journals.append(c.req.param('id'), data.after, data.records);
      return c.json(end, written ? 200 : 409);
    },
  );

  api.post('/journals/:id/set-aside', async (c) => {
    const path = await journals.setAside(c.req.param('id'));
    return path ? c.json(path) : c.text('That journal is missing or from a newer version.', 422);
  });

  api.onError((error: NodeJS.ErrnoException, c) =>
    c.text(DISK_FAULTS[error.code ?? ''] ?? error.message, 500),
  );

  return api;
}

function tooLarge(): Response {
  return new Response('That is more than the journal takes at once.', { status: 413 });
}
