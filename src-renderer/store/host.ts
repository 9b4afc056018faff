/** The page's side of the host's API. Every failure is an error whose message can be shown to the GM. */
import type { JournalEnd, Mark } from '@shared/log/journal';
import { linesIn } from '@shared/log/journal-text';
import type { Binned, CopyOrder, DatedCopy, Label } from '@shared/log/shelf';
import { textIn } from './streams';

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

const post = <T = void>(path: string, body: object = {}) =>
  ask<T>(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });

export const host = {
  describe: () => ask<{ database: string; dataDir: string }>('host'),

  campaignIds: () => ask<string[]>('journals'),

  end: (id: string) => ask<JournalEnd>(`journals/${id}/end`),

  /** Writes nothing unless the journal ends at `after`. Either way, returns where it ends now. */
  append: (id: string, after: Mark | undefined, lines: string[]) =>
    post<JournalEnd>(`journals/${id}/records`, { after, lines }),

  /** Returns the path that the file was moved to. */
  setAside: (id: string) => post<string>(`journals/${id}/set-aside`),

  async *lines(id: string): AsyncGenerator<string> {
    const { body } = await request(`journals/${id}`);
    if (body) yield* linesIn(textIn(body));
  },

  bin: {
    list: () => ask<Binned[]>('bin'),
    put: (id: string, label: Label) => post(`bin/${id}`, label),
    putBack: (id: string) => post(`bin/${id}/put-back`),
    erase: (id: string) => post(`bin/${id}/erase`),
    /** Whether the history that ends at `mark` was deleted whole. */
    covers: (id: string, { seq, id: recordId }: Mark) =>
      post<boolean>(`bin/${id}/covers`, { seq, id: recordId }),
  },

  copies: {
    list: (id: string) => ask<DatedCopy[]>(`copies/${id}`),
    write: (id: string, order: CopyOrder) => post(`copies/${id}`, order),
    read: async (id: string, { fileName }: DatedCopy) =>
      new File([await (await request(`copies/${id}/${fileName}`)).blob()], fileName),
  },
};
