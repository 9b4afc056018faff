import { synopsisOf } from '@shared/log/shelf';
import { verified } from '@shared/log/verify';
import { plural } from '@shared/words/english';
import { journalIn, withFile } from './files';

export function check(path: string): Promise<void> {
  return withFile(path, 'r', async (file) => {
    const journal = await journalIn(file, path);
    const state = await verified(journal);
    console.log(`${path} is sound: ${plural(journal.timeline.seq, 'record')}.`);
    console.log(`${state.name} · ${synopsisOf(state)}`);
  });
}
