import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect } from './app';
import { startCli } from './cli-process';

export const recordsIn = (journal: string) =>
  journal
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));

export const notesIn = (journal: string): string[] =>
  recordsIn(journal).flatMap(({ entry }) => (entry?.intent.type === 'note' ? [entry.intent.text] : []));

/** A path outside the data folder, which goes when the app does. */
export const besides = (app, name: string) => join(dirname(app.dataDir), name);

/** Waits until the only campaign's journal has this many records. */
export async function journalWith(app, records: number) {
  const count = async () => (await app.textsIn('journals')).map((text) => text.split('\n').length - 2);
  await expect.poll(count, { timeout: 60_000 }).toEqual([records]);
  const [path] = await app.filesIn('journals');
  return { path, text: await readFile(path, 'utf8') };
}

/** Writes a campaign of some size into the data folder: fireballs and rests, and long notes between them. */
export async function writeLongJournal(app, bytes: number) {
  const [script, played] = [besides(app, 'script.txt'), besides(app, 'played.jsonl')];
  const note = 'The tide — ✦ — comes in. '.repeat(150);
  await writeFile(
    script,
    `campaign pathfinder The Long Road\nadd Ilse wizard 7 int 18 points\nIlse casts fireball on orc\nrest\nnote ${note}`,
  );
  expect(await startCli(['play', script, '--json', '--save', played]).ended).toMatchObject({ status: 0 });

  const lines = (await readFile(played, 'utf8')).trim().split('\n');
  const day = lines.splice(3).map((line) => JSON.parse(line));
  for (let size = 0; size < bytes;) {
    for (const record of day) {
      const [seq, id] = [lines.length, `e${lines.length}`];
      const text = JSON.stringify({ ...record, seq, id }).replaceAll(record.entry.id, id);
      size += Buffer.byteLength(text);
      lines.push(text);
    }
  }
  await mkdir(join(app.dataDir, 'journals'), { recursive: true });
  const path = join(app.dataDir, 'journals', 'long.jsonl');
  await writeFile(path, `${lines.join('\n')}\n`);
  return { path, records: lines.length - 1 };
}
