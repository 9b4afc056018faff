import { LIMITS } from '../limits';
import { z } from '../schema';

/** An entry's id, or that of something it created. The first letter keeps it apart from `Object`'s own keys. */
export const Id = z.string().regex(/^e[0-9a-z]{1,32}(\.[0-9a-z]{1,32})*$/);
export const Name = z.string().trim().min(1).max(LIMITS.nameLength);
export const Text = z.string().max(LIMITS.textLength);
export const Whole = z.int().min(-LIMITS.number).max(LIMITS.number);
export const Count = z.int().min(0).max(LIMITS.number);
export const Seconds = z.int().min(0).max(LIMITS.seconds);

const Key = z.string().min(1).max(300);

/** What the GM declared. Each kind of action has a schema for the rest of its fields. */
export const Intent = z.looseObject({ type: z.string() });
export type Intent = z.infer<typeof Intent>;

/** What came of an entry. Each kind of event has a schema for the rest of its fields. */
export const Event = z.looseObject({ type: z.string() });
export type Event = z.infer<typeof Event>;

export const Roll = z.object({
  key: Key,
  dice: z.string().regex(/^\d+d\d+$/),
  /** The dice alone, without any bonus. */
  total: z.int().min(1),
  faces: z.array(z.int().min(1)).max(LIMITS.dice).optional(),
  /** A bonus given with the roll, in place of the one the rules know. */
  bonus: Whole.optional(),
  /** Likewise the number to reach, such as a touch AC. */
  dc: Whole.optional(),
  by: z.enum(['table', 'app']),
});
export type Roll = z.infer<typeof Roll>;

export const Answer = z.union([Roll, z.object({ key: Key, reply: Text })]);
export type Answer = z.infer<typeof Answer>;

export const Outcome = z.union([z.boolean(), z.number(), z.string()]);
export type Outcome = z.infer<typeof Outcome>;

export const Ruling = z.discriminatedUnion('kind', [
  /** Go ahead in spite of the warning with this key. */
  z.object({ kind: z.literal('overrule'), key: Key, kept: z.boolean().optional() }),
  /** Leave the question with this key unanswered. */
  z.object({ kind: z.literal('skip'), key: Key }),
  /** The outcome with this key is `value`, whatever the dice say. `kept` marks one kept as played. */
  z.object({ kind: z.literal('pin'), key: Key, value: Outcome, kept: z.boolean().optional() }),
  /** The stored events stand, although the rules no longer lead to them. */
  z.object({ kind: z.literal('stand'), key: z.literal('entry') }),
]);
export type Ruling = z.infer<typeof Ruling>;

/** Everything that was decided. Outside the log, a half-entered action. */
export const Draft = z.object({ id: Id, intent: Intent, answers: z.array(Answer), rulings: z.array(Ruling) });
export type Draft = z.infer<typeof Draft>;

export const Term = z.object({ label: z.string(), amount: z.number() });
export type Term = z.infer<typeof Term>;

/** One GM action: what was decided, and what came of it. Only `events` are folded. */
export const Entry = Draft.extend({
  events: z.array(Event),
  /** What the table saw, by key. */
  outcomes: z.record(Key, Outcome),
  /** The base and modifiers behind each number, by the number's label. */
  trace: z.record(z.string(), z.array(Term)),
  /** The warnings that the GM overruled, as she read them. */
  overruled: z.array(z.string()).optional(),
  voided: z.literal(true).optional(),
});
export type Entry = z.infer<typeof Entry>;
