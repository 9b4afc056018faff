import type { Campaign } from '../campaign/state';
import { bestOf, choicesOf, matching } from '../commands/match';
import { notation, readThrow, throwDice, withoutLowest, type DiceSource, type Throw } from '../dice/dice';
import type { Answer, Draft, Intent, Roll, Ruling } from '../log/entry';
import { signed } from '../words/english';
import { verdictsOf, type Met, type Question, type RollQuestion, type Warning } from './question';
import { resolve, type Played, type Resolution } from './resolve';
import { asStored } from './stored';

export const draftOf = (id: string, intent: Intent): Draft => ({
  id,
  intent: asStored(intent),
  answers: [],
  rulings: [],
});

export const withoutRuling = (draft: Draft, key: string): Draft => ({
  ...draft,
  rulings: draft.rulings.filter((ruling) => ruling.key !== key),
});

export function withRuling(draft: Draft, ruling: Ruling): Draft {
  return { ...draft, rulings: [...withoutRuling(draft, ruling.key).rulings, ruling] };
}

const diceOf = (answer: Answer): string | undefined => ('dice' in answer ? answer.dice : undefined);

/** Replaces the answer and any ruling for the same question. A roll of other dice is kept, in case they come back. */
export function withAnswer(draft: Draft, answer: Answer): Draft {
  const place = draft.answers.findIndex((each) => each.key === answer.key && diceOf(each) === diceOf(answer));
  const answers = place < 0 ? [...draft.answers, answer] : draft.answers.with(place, answer);
  return { ...withoutRuling(draft, answer.key), answers };
}

export const overruling = (draft: Draft, warnings: readonly Warning[]): Draft =>
  warnings.reduce((next, { key }) => withRuling(next, { kind: 'overrule', key }), draft);

export function unanswering(draft: Draft, { key }: Question): Draft {
  return { ...withoutRuling(draft, key), answers: draft.answers.filter((answer) => answer.key !== key) };
}

export const skipping = (draft: Draft, question: Question): Draft =>
  withRuling(unanswering(draft, question), { kind: 'skip', key: question.key });

/** The app's own roll. A question without dice has nothing to roll, and is skipped. */
export function rolling(
  draft: Draft,
  question: Question,
  source: DiceSource,
  given: Pick<Roll, 'bonus' | 'dc'> = {},
): Draft {
  if (!('dice' in question)) return skipping(draft, question);
  const thrown = throwDice(question.dice, source);
  return withAnswer(draft, {
    key: question.key,
    dice: notation(question.dice),
    ...(question.dropsLowest ? withoutLowest(thrown) : thrown),
    ...given,
    by: 'app',
  });
}

/** Applies what the GM typed for a question. Returns the reason when it is no answer. */
export function answering(
  draft: Draft,
  question: Question,
  typed: string,
  source: DiceSource,
): Draft | string {
  const text = typed.trim().replace(/[−–]/g, '-');
  const word = text.toLowerCase();
  if (word === 'skip' || ('dice' in question && word === question.skipping)) return skipping(draft, question);
  if (word === '' || word === 'roll') return rolling(draft, question, source);
  if ('dice' in question) return answeringRoll(draft, question, word, source);
  const [option, another] = bestOf(matching(text, choicesOf(question.options ?? [])));
  const reply = option && !another ? option.value : text;
  return question.accepts(reply)
    ? withAnswer(draft, { key: question.key, reply })
    : `“${text}” was not understood. Try “${question.example}”.`;
}

/** Every face, apart or run together, or else the total of those that count. */
function readKept({ dice }: RollQuestion, text: string): Throw | string {
  const spaced = /^\d+$/.test(text) && text.length === dice.count ? [...text].join(' ') : text;
  const thrown = readThrow(/[\s,]/.test(spaced) ? dice : { ...dice, count: dice.count - 1 }, spaced);
  return typeof thrown === 'string' ? thrown : withoutLowest(thrown);
}

function answeringRoll(
  draft: Draft,
  question: RollQuestion,
  text: string,
  source: DiceSource,
): Draft | string {
  const { key, dice, check } = question;
  const verdict = verdictsOf(question).find((each) => each.startsWith(text));
  if (verdict) return withRuling(draft, { kind: 'pin', key, value: verdict });

  const [, ruled] = /^= ?(\d{1,4})$/.exec(text) ?? [];
  if (ruled !== undefined && !question.percentile) {
    const value = check ? check.verdicts[Number(ruled) >= check.dc ? 0 : 1] : Number(ruled);
    return withRuling(draft, { kind: 'pin', key, value });
  }

  const [, faces = text, bonus, dc] =
    (check && /^(\d*) ?([+-] ?\d{1,4})?(?: ?vs ?(\d{1,4}))?$/.exec(text)) || [];
  // Correcting "14+3" to "9" changes the die, not the bonus.
  const earlier = draft.answers.find((answer): answer is Roll => answer.key === key && 'dice' in answer);
  const given = asStored({
    bonus: bonus === undefined ? earlier?.bonus : Number(bonus.replace(' ', '')),
    dc: dc === undefined ? earlier?.dc : Number(dc),
  });
  if (faces === '') return rolling(draft, question, source, given);
  const thrown = question.dropsLowest ? readKept(question, faces) : readThrow(dice, faces);
  if (typeof thrown === 'string')
    return check && Number(faces) > dice.sides ? `${thrown} For a total, type “=${faces}”.` : thrown;
  return withAnswer(draft, { key, dice: notation(dice), ...thrown, ...given, by: 'table' });
}

/** Settles each open question in turn, including those that earlier answers raise. */
export function settlingAll(
  state: Campaign,
  start: Draft,
  settle: (draft: Draft, question: Question) => Draft,
): Draft {
  for (let draft = start; ;) {
    const resolution = resolve(state, draft);
    const open =
      resolution.status === 'impossible' ? undefined : resolution.questions.find((met) => met.open);
    if (!open) return draft;
    draft = settle(draft, open.question);
  }
}

/** Rolls for the creatures whose dice the app rolls, up to the first question that is the table's. */
export function rollingOwn(state: Campaign, start: Draft, source: DiceSource): Draft {
  for (let draft = start; ;) {
    const resolution = resolve(state, draft);
    if (resolution.status !== 'needs' || state.creatures[resolution.question.roller ?? '']?.dice !== 'app')
      return draft;
    draft = rolling(draft, resolution.question, source);
  }
}

export function overrulingAll(state: Campaign, draft: Draft): Draft {
  const resolution = resolve(state, draft);
  return resolution.status === 'warns' ? overruling(draft, resolution.open) : draft;
}

/** How the draft resolves; with `anyway`, once its warnings are overruled. */
export function tried(
  state: Campaign,
  draft: Draft,
  anyway: boolean,
): { draft: Draft; resolution: Resolution } {
  const resolution = resolve(state, draft);
  if (!anyway || resolution.status !== 'warns') return { draft, resolution };
  return tried(state, overruling(draft, resolution.open), false);
}

/** The rolls on tables that have been made, or are still to be. */
export const tableRollsIn = ({ questions }: Played): (Met & { question: RollQuestion })[] =>
  questions.filter(
    (met): met is Met & { question: RollQuestion } => 'dice' in met.question && met.question.onTable === true,
  );

/** The d% surges, which the GM can waive or hide. */
export const surgesIn = (played: Played): Question[] =>
  tableRollsIn(played).flatMap(({ question, open, answer }) =>
    question.skipping === 'waive' && (open || answer) ? question : [],
  );

export const hidingSurges = (draft: Draft): Draft => ({
  ...draft,
  intent: { ...draft.intent, hiddenSurge: true },
});

/** How a settled question was answered, as the GM would type it. */
export function typedFor(draft: Draft, { question, answer }: Met): string {
  const ruling = draft.rulings.find(({ kind, key }) => kind !== 'overrule' && key === question.key);
  if (ruling?.kind === 'pin')
    return typeof ruling.value === 'number' ? `=${ruling.value}` : String(ruling.value);
  if (!answer) return ruling ? 'skip' : '';
  if ('reply' in answer) return answer.reply;
  const { total, bonus, dc } = answer;
  return `${total}${bonus === undefined ? '' : signed(bonus)}${dc === undefined ? '' : ` vs ${dc}`}`;
}

/** Answers typed on a command line, by the first part of their questions' keys, in the order asked. */
export type Given = Record<string, string[]>;

/** Applies the answers given. `-` leaves a question as it is. Returns the reason when one does not fit. */
export function giving(state: Campaign, start: Draft, given: Given, source: DiceSource): Draft | string {
  const left = new Map(Object.entries(given).map(([purpose, texts]) => [purpose, [...texts]]));
  const seen = new Set<string>();
  const purposeOf = ({ key }: Question): string => key.split('/')[0] ?? key;
  let draft = start;
  while ([...left.values()].some((texts) => texts.length > 0)) {
    const resolution = resolve(state, draft);
    if (resolution.status === 'impossible') return resolution.reason;
    const question = resolution.questions
      .map((met) => met.question)
      .find((each) => !seen.has(each.key) && left.get(purposeOf(each))?.length);
    if (!question) {
      const [purpose, texts] = [...left].find(([, each]) => each.length > 0) ?? [];
      return `Nothing here asks for “${texts?.[0]}” (${purpose}).`;
    }
    seen.add(question.key);
    const text = left.get(purposeOf(question))?.shift() ?? '-';
    const next = text === '-' ? draft : answering(draft, question, text, source);
    if (typeof next === 'string') return `${question.label}: ${next}`;
    draft = next;
  }
  return draft;
}
