/**
 * Decides what becomes of one entry that follows a corrected one, by resolving it against the state as it
 * was (`old`) and as it would now be (`now`).
 *
 * Invariants:
 * - No die is rolled here, and no answer is dropped.
 * - With `keep`, the entry's outcomes are exactly those that were stored.
 * - An entry that resolves alike in both states is left alone, even if today's rules disagree with it.
 */
import { dequal } from 'dequal';
import type { Campaign } from '../campaign/state';
import { notation } from '../dice/dice';
import type { Draft, Entry, Outcome } from '../log/entry';
import { overrulingAll, settlingAll, withoutRuling, withRuling } from '../rules/draft';
import type { Met } from '../rules/question';
import { resolve, type Played, type Resolution } from '../rules/resolve';

export type Choice = 'keep' | 'accept' | 'void';

export interface Decision {
  choice: Choice;
  /** With `accept`: the entry's draft with the answers that the GM has given since. */
  draft?: Draft;
}

export interface Conflict {
  reasons: string[];
  choices: Choice[];
  choice: Choice;
  /** With `accept`: the questions that the entry did not have answers for. It cannot be stored while one is open. */
  accepted?: { draft: Draft; questions: Met[] };
}

export interface Followed {
  entry: Entry;
  conflict?: Conflict;
}

const leadsTo = (resolution: Resolution, entry: Entry): boolean =>
  resolution.status === 'done' &&
  dequal(resolution.entry.events, entry.events) &&
  dequal(resolution.entry.outcomes, entry.outcomes);

function alike(a: Resolution, b: Resolution): boolean {
  if (a.status === 'impossible' || b.status === 'impossible') return a.status === b.status;
  const open = ({ warnings, questions }: Played) => [
    warnings.filter((warning) => !warning.overruled).map(({ key }) => key),
    questions.filter((met) => met.open).map(({ question }) => question.key),
  ];
  return dequal(a.entry, b.entry) && dequal(open(a), open(b));
}

const standing = (entry: Entry): Entry => ({
  ...entry,
  ...withRuling(entry, { kind: 'stand', key: 'entry' }),
});

/** What the table saw that would now be different, or that now needs a roll. */
function differences(stored: Entry, played: Played): string[] {
  const asked = played.questions.filter((met) => met.open).map((met) => met.question);
  const changed = Object.entries(played.entry.outcomes).flatMap(([key, value]) => {
    const was = stored.outcomes[key];
    return was === value
      ? []
      : [`${played.outcomeLabels[key]} would be ${value}${was === undefined ? '' : `, not ${was}`}.`];
  });
  const needed = asked.map((question) => {
    if (!('dice' in question)) return `It now asks: ${question.label}`;
    const rolled = stored.answers.find((answer) => answer.key === question.key);
    const before = rolled && 'dice' in rolled ? `, and ${rolled.dice} was rolled` : '';
    return `${question.label} now needs ${notation(question.dice)}${before}.`;
  });
  const reasons = [...changed, ...needed];
  const gone = reasons.length === 0 && !dequal(played.entry.outcomes, stored.outcomes);
  return gone ? ['Part of what the table saw would no longer happen.'] : reasons;
}

/** Pins, one at a time, each outcome that has drifted, since an early one can bring the later ones back. */
function keptAsPlayed(now: Campaign, stored: Entry, start: Draft): Entry {
  const seen = (key: string): Outcome | undefined => stored.outcomes[key];
  const pinning = (draft: Draft, key: string, value: Outcome) =>
    withRuling(draft, { kind: 'pin', key, value, kept: true });
  for (let draft = start; ;) {
    const played = resolve(now, draft);
    if (played.status === 'impossible') return standing(stored);
    for (const { key } of played.status === 'warns' ? played.open : [])
      draft = withRuling(draft, { kind: 'overrule', key, kept: true });
    const drifted = Object.keys(played.outcomeLabels).find(
      (key) => seen(key) !== undefined && seen(key) !== played.entry.outcomes[key],
    );
    const value = drifted === undefined ? undefined : seen(drifted);
    if (drifted !== undefined && value !== undefined) {
      if (
        draft.rulings.some(
          (ruling) => ruling.kind === 'pin' && ruling.key === drifted && ruling.value === value,
        )
      )
        return standing(stored);
      draft = pinning(draft, drifted, value);
      continue;
    }
    const skipped = settlingAll(now, draft, (next, { key }) => withRuling(next, { kind: 'skip', key }));
    const kept = resolve(now, skipped);
    return kept.status === 'done' && dequal(kept.entry.outcomes, stored.outcomes)
      ? kept.entry
      : standing(stored);
  }
}

function accept(
  now: Campaign,
  stored: Entry,
  start: Draft,
): Pick<Followed, 'entry'> & Pick<Conflict, 'accepted'> {
  const draft = overrulingAll(now, start);
  const played = resolve(now, draft);
  if (played.status === 'impossible') return { entry: standing(stored) };
  const settledBefore = ({ question, answer }: Met): boolean =>
    answer
      ? stored.answers.some((each) => dequal(each, answer))
      : stored.rulings.some(({ kind, key }) => kind !== 'overrule' && key === question.key);
  return {
    entry: played.entry,
    accepted: { draft, questions: played.questions.filter((met) => !settledBefore(met)) },
  };
}

export function follow(old: Campaign, now: Campaign, stored: Entry, decision?: Decision): Followed {
  if (stored.voided) return { entry: stored };
  const draft = withoutRuling(stored, 'entry');
  const stood = draft.rulings.length < stored.rulings.length;
  const after = resolve(now, draft);
  if (!stood && after.status === 'done' && dequal(after.entry, stored)) return { entry: stored };
  const before = resolve(old, draft);
  if (alike(before, after)) return { entry: stored };

  const conflict = (reasons: string[], choices: Choice[], keep: () => Entry): Followed => {
    const choice = decision && choices.includes(decision.choice) ? decision.choice : 'keep';
    if (choice === 'keep') return { entry: keep(), conflict: { reasons, choices, choice } };
    if (choice === 'void')
      return { entry: { ...stored, voided: true }, conflict: { reasons, choices, choice } };
    const { entry, accepted } = accept(now, stored, decision?.draft ?? draft);
    return { entry, conflict: { reasons, choices, choice, accepted } };
  };

  if (after.status === 'impossible') {
    return stood ? { entry: stored } : conflict([after.reason], ['keep', 'void'], () => standing(stored));
  }
  if (leadsTo(after, stored)) return { entry: after.entry };
  const reasons = differences(stored, after);
  if (before.status !== 'impossible' && !leadsTo(before, stored)) {
    const changed = ['The rules have changed since this was played.', ...reasons];
    return stood ? { entry: stored } : conflict(changed, ['keep', 'accept'], () => standing(stored));
  }

  const warnings = after.status === 'warns' ? after.open.map(({ reason }) => reason) : [];
  if (warnings.length + reasons.length === 0) return { entry: after.entry };
  const choices: Choice[] = ['keep'];
  if (reasons.length > 0) choices.push('accept');
  if (warnings.length > 0) choices.push('void');
  return conflict([...warnings, ...reasons], choices, () => keptAsPlayed(now, stored, draft));
}
