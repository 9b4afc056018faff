/** The page's side of the host's API. Every failure is an error whose message can be shown to the GM. */
import type { JournalEnd, Mark } from '@shared/log/journal';
import type { LogRecord } from '@shared/log/records';

const ANSWER_TIMEOUT_MS = 60_000;
const STALE_APPEND = 409;

async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch((cause: unknown) => {
    throw new Error('Spell Ledger is not answering. If it has stopped, start it again.', { cause });
  });
  if (!response.ok && response.status !== STALE_APPEND) throw new Error(await response.text());
  return response;
}

async function ask<T>(path: string, init?: RequestInit): Promise<T> {
  return (await request(path, { ...init, signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) })).json();
}

const journal = (campaignId: string) => `journals/${encodeURIComponent(campaignId)}`;

export const host = {
  describe: () => ask<{ database: string; dataDir: string }>('host'),

  campaignIds: () => ask<string[]>('journals'),

  end: (campaignId: string) => ask<JournalEnd>(`${journal(campaignId)}/end`),

  /** Writes nothing unless the journal ends at `after`. Either way, returns where it ends now. */
  append: (campaignId: string, after: Mark | undefined, records: LogRecord[]) =>
    ask<JournalEnd>(`${journal(campaignId)}/records`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ after, records }),
    }),

  /** Returns the path that the file was moved to. */
  setAside: (campaignId: string) => ask<string>(`${journal(campaignId)}/set-aside`, { method: 'POST' }),

  async *lines(campaignId: string): AsyncGenerator<string> {
    const { body } = await request(journal(campaignId));
    if (!body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    try {
      let unfinished = '';
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const lines = chunk.value.split('\n');
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        yield* lines;
      }
      yield unfinished;
    } finally {
      await reader.cancel();
    }
  },
};
