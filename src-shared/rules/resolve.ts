import type { Campaign } from '../campaign/state';
import type { Draft, Entry } from '../log/entry';
import type { Odds } from './odds';
import { Play } from './play';
import type { Met, Question, Warning } from './question';
import { asStored } from './stored';
import { actionKind, RULEBOOK } from './systems';

interface Run {
  /** Provisional unless the status is `done`: as it would be with warnings overruled and questions skipped. */
  entry: Entry;
  warnings: readonly Warning[];
  questions: readonly Met[];
  facts: readonly string[];
  notices: readonly string[];
  odds: readonly Odds[];
  outcomeLabels: Readonly<Record<string, string>>;
}

export type Played = Run &
  ({ status: 'done' } | { status: 'warns'; open: Warning[] } | { status: 'needs'; question: Question });
export type Resolution = Played | { status: 'impossible'; reason: string };

/** Runs the rules. Pure: the caller adds an answer or a ruling to the draft and calls it again. */
export function resolve(state: Campaign, { id, intent, answers, rulings }: Draft): Resolution {
  const draft = { id, intent, answers, rulings };
  const play = new Play(RULEBOOK, state, draft);
  actionKind(intent.type).resolve(play, intent);
  if (play.impossible) return { status: 'impossible', reason: play.impossible };
  for (const system of RULEBOOK.systems) system.afterwards?.(play);

  const { events, outcomes, trace, warnings, questions, facts, notices, odds, outcomeLabels } = play;
  const overruled = warnings.filter((warning) => warning.overruled).map((warning) => warning.reason);
  const entry = {
    ...draft,
    ...asStored({ events, outcomes, trace }),
    ...(overruled.length > 0 && { overruled }),
  };
  const run = { entry, warnings, questions, facts, notices, odds, outcomeLabels };

  const open = warnings.filter((warning) => !warning.overruled);
  if (open.length > 0) return { ...run, status: 'warns', open };
  const question = questions.find((met) => met.open)?.question;
  return question ? { ...run, status: 'needs', question } : { ...run, status: 'done' };
}
