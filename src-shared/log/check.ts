import { actionKind, eventKind } from '../rules/systems';
import { z } from '../schema';
import type { Entry, Intent } from './entry';
import type { LogRecord } from './records';

function problemWith(schema: z.ZodType, value: unknown): string | undefined {
  if (z.validate(schema, value)) return undefined;
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return undefined;
  const field = issue.path.findLast((step) => typeof step === 'string') ?? 'value';
  const name = field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const unit = 'origin' in issue && issue.origin === 'string' ? ' characters' : '';
  if (issue.code === 'too_big')
    return `The ${name} can be at most ${issue.maximum.toLocaleString('en')}${unit}.`;
  if (issue.code === 'too_small') {
    return issue.origin === 'number'
      ? `The ${name} must be at least ${issue.minimum}.`
      : `The ${name} is missing.`;
  }
  const wanted = issue.code === 'invalid_type' && ['int', 'number'].includes(issue.expected);
  return wanted ? `The ${name} must be a whole number.` : `The ${name} is not valid (${issue.message}).`;
}

/** Why an intent is outside the limits, if it is. */
export const problemWithIntent = (intent: Intent): string | undefined =>
  problemWith(actionKind(intent.type).schema, intent);

function checkEntry(entry: Entry): void {
  const problem =
    problemWithIntent(entry.intent) ??
    entry.events.map((event) => problemWith(eventKind(event.type).schema, event)).find(Boolean);
  if (problem) throw new Error(problem);
}

/** Throws unless this version knows the record's actions and events, and their fields are sound. */
export function checkRecord(record: LogRecord): void {
  if (record.kind === 'entry') checkEntry(record.entry);
  if (record.kind === 'correction') for (const { entry } of record.revisions) checkEntry(entry);
}
