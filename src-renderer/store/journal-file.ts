/** A whole campaign to and from a file of the GM's choosing. Neither needs the host. */
import { checkRecord } from '@shared/log/check';
import { headerLine, JournalFault, scanJournal } from '@shared/log/journal';
import { isZipped, linesIn, refuseOversized, withinLimit } from '@shared/log/journal-text';
import type { Progress } from '@shared/log/progress';
import type { Database } from './database';
import type { Intake } from './intake';
import { textIn } from './streams';

export async function journalOf(db: Database, campaignId: string, progress: Progress): Promise<Blob> {
  const length = await db.lengthOf(campaignId);
  const parts = [new Blob([headerLine(campaignId)])];
  for await (const { seq, lines } of db.batchesOf(campaignId)) {
    progress(seq / length);
    parts.push(new Blob([lines.join('\n'), '\n']));
  }
  return new Blob(parts, { type: 'application/jsonl' });
}

/** A zipped file that is cut short or damaged ends in a line that is no record. */
async function* unzipped(bytes: ReadableStream<BufferSource>): AsyncGenerator<string> {
  try {
    yield* textIn(bytes.pipeThrough(new DecompressionStream('gzip')));
  } catch {
    yield '\0';
  }
}

export interface Damage {
  fault: JournalFault;
  /** Whole records that cannot be used, because one before them is lost. */
  stranded: number;
}

/** Takes in every record up to the first damage. Throws if there is none, or if one is beyond this version. */
export async function readInto(intake: Intake, file: File, progress: Progress): Promise<Damage | undefined> {
  refuseOversized(file.size);
  let read = 0;
  const bytes = file.stream().pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform: (piece, next) => ((read += piece.length), next.enqueue(piece)),
    }),
  );
  const lines = linesIn(withinLimit(isZipped(file.name) ? unzipped(bytes) : textIn(bytes)));

  let damage: Damage | undefined;
  for await (const found of scanJournal(lines, { check: checkRecord })) {
    progress(read / file.size);
    if (found instanceof JournalFault) {
      if (found.kind === 'unknown' || intake.length === 0) throw found;
      damage ??= { fault: found, stranded: 0 };
    } else if (damage) damage.stranded += 1;
    else await intake.add(found.record, found.text);
  }
  if (intake.length === 0) throw new Error('this journal has no records.');
  return damage;
}
