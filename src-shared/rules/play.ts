import { produce, type EventKind } from '../campaign/event-kind';
import type { Figure } from '../campaign/figure';
import { subjectOf, type Campaign, type Creature, type Subject } from '../campaign/state';
import { notation } from '../dice/dice';
import type { Answer, Draft, Event, Outcome, Roll, Term } from '../log/entry';
import type { Ref } from './action-kind';
import type { Odds } from './odds';
import type { Met, Question, ReplyQuestion, RollQuestion, Warning } from './question';
import type { Rulebook } from './rulebook';

/**
 * One run of the rules over one draft.
 *
 * A run never stops half-way. A warning is noted and play goes on, and an unanswered question counts as
 * skipped. So each rule has to cope with a missing roll, and in return one run yields the preview, every
 * warning and every question that can be known so far.
 */
export class Play {
  readonly events: Event[] = [];
  readonly outcomes: Record<string, Outcome> = {};
  readonly outcomeLabels: Record<string, string> = {};
  readonly trace: Record<string, Term[]> = {};
  readonly warnings: Warning[] = [];
  readonly questions: Met[] = [];
  /** Short facts for the preview. They are not stored. */
  readonly facts: string[] = [];
  /** Likewise what the GM should not miss, such as a surge that is coming or the row that was rolled. */
  readonly notices: string[] = [];
  readonly odds: Odds[] = [];
  impossible?: string;

  #scope = '';
  #secret = false;
  #state: Campaign;
  #unfolded: ((state: Campaign) => void)[] = [];

  constructor(
    readonly rules: Rulebook,
    readonly before: Campaign,
    readonly draft: Draft,
  ) {
    this.#state = before;
  }

  /** The state with this entry's events so far. Most runs never ask, so they are folded on demand. */
  get state(): Campaign {
    if (this.#unfolded.length > 0) {
      const steps = this.#unfolded.splice(0);
      this.#state = produce(this.#state, (state) => steps.forEach((step) => step(state)));
    }
    return this.#state;
  }

  emit<Data extends object>(kind: EventKind<Data>, given: Data): void {
    const data = this.#secret ? { ...given, secret: true } : given;
    this.events.push({ type: kind.type, ...data });
    if (kind.evolve) this.#unfolded.push((state) => kind.evolve?.(state, data));
  }

  /** A rule says no. The GM can overrule it. */
  warn(name: string, reason: string): void {
    const key = this.#scope + name;
    const overruled = this.draft.rulings.some((ruling) => ruling.kind === 'overrule' && ruling.key === key);
    this.warnings.push({ key, reason, overruled });
  }

  /** The action has no meaning in this state, such as a cast by someone who is not there. */
  cannot(reason: string): undefined {
    this.impossible ??= reason;
  }

  caster(ref: Ref): Creature | undefined {
    return this.state.creatures[ref.id] ?? this.cannot(`${ref.name} is not in the campaign.`);
  }

  subject(ref: Ref, book: string): Subject | undefined {
    const caster = this.caster(ref);
    if (!caster) return undefined;
    return (
      subjectOf(this.state, { caster: ref.id, book }) ??
      this.cannot(`${caster.name} does not have that class, item or ability.`)
    );
  }

  roll(question: RollQuestion): Roll | undefined {
    const dice = notation(question.dice);
    return this.#meet(question, (answer): answer is Roll => 'dice' in answer && answer.dice === dice);
  }

  /** The dice and what they come to with the bonus, which a ruling can pin. Nothing when they are skipped. */
  total(question: RollQuestion): { roll?: number; total: number } | undefined {
    const roll = this.roll(question)?.total;
    const found = roll === undefined ? undefined : roll + question.bonus;
    const total = this.outcome(question.key, question.label, found);
    if (typeof total !== 'number') return undefined;
    return total === found ? { roll, total } : { total };
  }

  ask(question: ReplyQuestion): string | undefined {
    const fits = (answer: Answer): answer is Exclude<Answer, Roll> =>
      'reply' in answer && question.accepts(answer.reply);
    return this.#meet(question, fits)?.reply;
  }

  #meet<Fit extends Answer>(asked: Question, fits: (answer: Answer) => answer is Fit): Fit | undefined {
    const question = { ...asked, key: this.#scope + asked.key };
    const answer = this.draft.answers.filter(fits).find(({ key }) => key === question.key);
    const ruled = this.draft.rulings.some(({ kind, key }) => kind !== 'overrule' && key === question.key);
    this.questions.push({ question, answer, open: !answer && !ruled });
    return answer;
  }

  /** Something the table sees. Returns what the rules found, unless a ruling pins another value. */
  outcome<Value extends Outcome | undefined>(key: string, label: string, found: Value): Value {
    const pin = this.draft.rulings.find((ruling) => ruling.kind === 'pin' && ruling.key === key);
    const value = pin?.kind === 'pin' ? (pin.value as Value) : found;
    if (value !== undefined) this.outcomes[key] = value;
    this.outcomeLabels[key] = label;
    return value;
  }

  /** Something the table sees that no ruling can pin. If a correction would change it, the entry can only stand whole. */
  witness(key: string, label: string, found: Outcome): void {
    this.outcomes[key] = found;
    this.outcomeLabels[key] = label;
  }

  /** Records how a number came about, and returns it. */
  explain(label: string, figure: Figure): number {
    this.trace[this.#scope ? `${label} (${this.#scope.slice(0, -1)})` : label] = figure.terms;
    return figure.value;
  }

  /** Runs a second caster's share of the entry, with its warnings, questions and numbers kept apart. Its events are marked as hers. */
  within(scope: string, who: string, work: () => void): void {
    const [facts, events] = [this.facts.length, this.events.length];
    this.#scope = `${scope}/`;
    work();
    this.#scope = '';
    this.facts.length = facts;
    for (const event of this.events.slice(events)) event['aside'] = who;
  }

  get isSecret(): boolean {
    return this.#secret;
  }

  /** When `secret`, the events of `work` are for the GM alone. */
  secretly<Result>(secret: boolean, work: () => Result): Result {
    const was = this.#secret;
    this.#secret ||= secret;
    const result = work();
    this.#secret = was;
    return result;
  }

  /** An id for something this entry creates, which is the same after a correction. */
  idFor(thing: string): string {
    return `${this.draft.id}.${thing}`;
  }

  /** The same, for one of several things that only free text tells apart. */
  idAbout(thing: string, text: string): string {
    const hash = [...text].reduce((so, letter) => (so * 31 + (letter.codePointAt(0) ?? 0)) % 36 ** 6, 0);
    return this.idFor(thing + hash.toString(36));
  }
}
