import { synopsisOf } from '@shared/log/shelf';
import { verifyJournal } from '@shared/log/verify';
import { plural } from '@shared/words/english';
import { journalLines, withFile } from './files';

/** Keeps text outside the heap, which a journal can outgrow. */
const inBuffer = (text: string) => Buffer.from(text);

export async function check(path: string): Promise<void> {
  const { timeline, state } = await withFile(path, 'r', (file) =>
    verifyJournal(journalLines(file, path), inBuffer),
  );
  console.log(`${path} is sound: ${plural(timeline.seq, 'record')}.`);
  console.log(`${state.name} · ${synopsisOf(state)}`);
}
