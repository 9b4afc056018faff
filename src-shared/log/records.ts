import { z } from '../schema';
import { Entry, Text } from './entry';

export const FORMAT_VERSION = 1;

/** The most entries that one correction can revise. */
export const MAX_REVISIONS = 2 ** 21;

const Seq = z.int().min(1);

/** Where one version of an entry is stored: its record's number, and its place among that record's revisions. */
const Source = z.tuple([Seq, z.int().min(0)]);
export type Source = z.infer<typeof Source>;

/** A new version of the entry at `at`, or a forgotten entry that goes before it. */
const Revision = z.object({
  op: z.enum(['replace', 'insert']),
  at: Source,
  entry: Entry,
  /** What the log said before, where that has changed. */
  was: z.string().optional(),
});
export type Revision = z.infer<typeof Revision>;

const Envelope = z.object({
  v: z.literal(FORMAT_VERSION),
  /** Counts from 1 without gaps. */
  seq: Seq,
  /** Unique, so that a retry cannot double the record. */
  id: z.string().min(1).max(64),
  /** The real time, as ISO 8601. */
  at: z.iso.datetime(),
});

export const LogRecord = z.discriminatedUnion('kind', [
  Envelope.extend({ kind: z.literal('entry'), entry: Entry }),
  /** The first revision is the GM's change; the rest, in timeline order, follow from it. */
  Envelope.extend({
    kind: z.literal('correction'),
    reason: Text.optional(),
    revisions: z.array(Revision).min(1).max(MAX_REVISIONS),
  }),
  Envelope.extend({ kind: z.enum(['undo', 'redo']), of: Seq }),
]);
export type LogRecord = z.infer<typeof LogRecord>;

type WithoutEnvelope<R> = R extends unknown ? Omit<R, keyof z.infer<typeof Envelope>> : never;
export type RecordBody = WithoutEnvelope<LogRecord>;
