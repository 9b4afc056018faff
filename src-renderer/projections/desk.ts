import type { Campaign } from '@shared/campaign/state';
import type { Order } from '@shared/commands/command';
import { readLine } from '@shared/commands/parse';
import { leftBehind } from '@shared/commands/unfinished';
import { countering, positionNamed, redeclared } from '@shared/correction/change';
import { problemWithIntent } from '@shared/log/check';
import type { Draft, Intent } from '@shared/log/entry';
import { lengthOf, noEntryAt } from '@shared/log/timeline';
import { rememberingLast } from '@shared/remembering';
import {
  answering,
  draftOf,
  giving,
  hidingSurges,
  overrulingAll,
  rolling,
  rollingOwn,
  settlingAll,
  skipping,
  surgesIn,
  tableRollsIn,
  tried,
  unanswering,
  type Given,
} from '@shared/rules/draft';
import { previewOf, type Preview } from '@shared/rules/preview';
import { resolve } from '@shared/rules/resolve';
import { actionKind } from '@shared/rules/systems';
import { beginsAnother } from '@shared/rules/table/campaign';
import { messageOf } from '@shared/words/errors';
import { BehaviorSubject, combineLatest, map, shareReplay, Subject, type Observable } from 'rxjs';
import type { Ledger } from './ledger';
import { world } from './world';

/** A half-entered action, resolved against the present state. */
export interface Pending {
  draft: Draft;
  label: string;
  /** Or the reason why it can no longer be done. */
  preview: Preview | string;
  /** Nothing in the log was done after its last step. */
  isLatest: boolean;
}

/** What a command asks of the screen. */
export type Request =
  Extract<Order, { kind: 'show' | 'theme' | 'correct' }> | { kind: 'campaign'; intent: Intent };

/** The one key for "she casts it, move on": it overrules what is left to overrule, and skips every roll. */
export const MOVE_ON = '.';

const MOST_REMEMBERED = 500;

interface Drafts {
  all: readonly Draft[];
  active?: string;
}

/** Takes the GM's actions from first gesture to commit. Half-entered ones wait here, saved after every answer. */
export class Desk {
  readonly pending$: Observable<{ active?: Pending; parked: Pending[] }>;
  /** Why the last gesture came to nothing. */
  readonly problem$ = new BehaviorSubject<string | undefined>(undefined);
  readonly requests$ = new Subject<Request>();
  /** The commands that have been entered, the latest last. */
  readonly entered: string[] = [];
  /** A line is read for its preview, and not again when it is entered. */
  readonly read = rememberingLast((state: Campaign, line: string) => readLine(state, line, true));

  readonly #drafts$: BehaviorSubject<Drafts>;
  /** For each draft, the log's last action when it was begun and at each of its answers. */
  readonly #marks = new Map<string, number[]>();

  static async open(ledger: Ledger): Promise<Desk> {
    return new Desk(ledger, await ledger.log.drafts());
  }

  private constructor(
    private readonly ledger: Ledger,
    saved: Draft[],
  ) {
    for (const draft of saved) this.#mark(draft);
    this.#drafts$ = new BehaviorSubject<Drafts>({ all: saved, active: saved.at(-1)?.id });
    this.pending$ = combineLatest([ledger.head$, this.#drafts$]).pipe(
      map(([{ state, lines }, { all, active }]) => {
        // A draft leaves the list a moment after its entry arrives.
        const pending = all
          .filter(({ id }) => id !== lines.at(-1)?.id)
          .map((draft) => ({
            draft,
            label: actionKind(draft.intent.type).label(draft.intent),
            preview: previewOf(state, draft),
            isLatest: this.#isLatest(draft),
          }));
        return {
          active: pending.find(({ draft }) => draft.id === active),
          parked: pending.filter(({ draft }) => draft.id !== active),
        };
      }),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    ledger.elsewhere$.subscribe(
      () =>
        void ledger.inTurn(async () =>
          this.#drafts$.next({ ...this.#drafts$.value, all: await ledger.log.drafts() }),
        ),
    );
  }

  /** Each gesture resolves to whether it was taken. */
  begin(intent: Intent, anyway = false): Promise<boolean> {
    return this.#gesture(() => this.#begin(intent, {}, anyway));
  }

  /** A line from the command bar: an answer to the active draft if it is one, and otherwise a command. */
  submit(line: string): Promise<boolean> {
    return this.#gesture(async () => {
      const draft = this.#active;
      const answered = draft && this.#answer(draft, line);
      if (typeof answered === 'function') return answered();
      if (!draft && /^(drop|park|skip|skip all|roll|roll all|anyway|\d+)$/i.test(line.trim()))
        throw new Error('Nothing is half-entered.');
      const { order, error, anyway } = this.read(this.ledger.head.state, line);
      if (order) return this.#carryOut(order, anyway);
      // What begins like a roll was meant as one.
      const problem = /^\s*(\p{L}+\s+\S|\?)/u.test(line) ? (error ?? answered) : (answered ?? error);
      if (problem) throw new Error(problem);
    });
  }

  /** Changes what the active draft declares, and keeps its dice. */
  redeclare(intent: Intent, anyway: boolean): Promise<boolean> {
    return this.#gesture(async () => {
      const draft = redeclared(this.#active ?? draftOf(world.newId(), intent), intent);
      await this.#progress(draft, { anyway });
    });
  }

  remember(line: string): void {
    if (line !== this.entered.at(-1) && this.entered.push(line) > MOST_REMEMBERED) this.entered.shift();
  }

  undo(): Promise<boolean> {
    return this.#gesture(() => this.#carryOut({ kind: 'undo' }));
  }

  redo(): Promise<boolean> {
    return this.#gesture(() => this.#carryOut({ kind: 'redo' }));
  }

  resume(id: string | undefined): void {
    this.problem$.next(undefined);
    this.#drafts$.next({ ...this.#drafts$.value, active: id });
  }

  get #active(): Draft | undefined {
    const { all, active } = this.#drafts$.value;
    return all.find(({ id }) => id === active);
  }

  #gesture(work: () => Promise<void>): Promise<boolean> {
    this.problem$.next(undefined);
    return this.ledger.inTurn(work).then(
      () => true,
      (error: unknown) => (this.problem$.next(messageOf(error)), false),
    );
  }

  async #carryOut(order: Order, anyway = false): Promise<void> {
    if (order.kind === 'action') return this.#begin(order.intent, order.given ?? {}, anyway);
    const draft = this.#active;
    if (order.kind === 'correct' && order.op === 'counter' && draft) {
      const countered = countering(this.ledger.head.state, draft, order.rest, world.dice);
      if (typeof countered === 'string') throw new Error(countered);
      return this.#progress(countered, { anyway });
    }
    if (order.kind === 'correct') {
      const { timeline } = this.ledger.head;
      const position = positionNamed(order, timeline);
      if (position < 0 || position >= lengthOf(timeline)) throw new Error(noEntryAt(position));
    }
    if (order.kind === 'show' || order.kind === 'theme' || order.kind === 'correct')
      return this.requests$.next(order);
    if (order.kind === 'resume') {
      const parked = this.#drafts$.value.all.findLast((each) => each !== draft);
      if (!parked) throw new Error('Nothing is parked.');
      return this.resume(parked.id);
    }
    if (order.kind === 'undo' && draft && this.#isLatest(draft)) return this.#stepBack(draft);
    const step = this.ledger.head[order.kind];
    if (!step) throw new Error(`There is nothing to ${order.kind}.`);
    await this.ledger.commit({ kind: order.kind, of: step.seq });
  }

  async #begin(intent: Intent, given: Given, anyway: boolean): Promise<void> {
    const { state } = this.ledger.head;
    if (beginsAnother(state, intent)) return this.requests$.next({ kind: 'campaign', intent });
    const draft =
      problemWithIntent(intent) ?? giving(state, draftOf(world.newId(), intent), given, world.dice);
    if (typeof draft === 'string') throw new Error(draft);
    const unfinished = !anyway && leftBehind(state, draft, this.#drafts$.value.all);
    if (!unfinished) return this.#progress(draft, { anyway });
    // The line is not handed back for mending, since the next thing to type is that cast's answer.
    this.resume(unfinished.id);
    this.problem$.next(unfinished.advice);
  }

  /** What to do about a line that answers the draft, or the reason why it does not. */
  #answer(draft: Draft, line: string): (() => Promise<void>) | string {
    const { state } = this.ledger.head;
    const word = line.trim().toLowerCase();
    if (word === 'drop') return () => this.#drop(draft);
    if (word === 'park') return async () => this.resume(undefined);

    const resolution = resolve(state, draft);
    const goOn = (next: Draft | string) => (typeof next === 'string' ? next : () => this.#progress(next));
    if (word === MOVE_ON && resolution.status !== 'impossible')
      return goOn(overrulingAll(state, settlingAll(state, draft, skipping)));
    const surges = resolution.status === 'impossible' ? [] : surgesIn(resolution);
    if (word === 'waive' && surges.length > 0) return goOn(surges.reduce(skipping, draft));
    if (word === 'hide' && surges.length > 0) return goOn(hidingSurges(draft));
    switch (resolution.status) {
      case 'impossible':
        return `${resolution.reason} Type “drop”.`;
      case 'done':
        return goOn(word === '' ? draft : 'Press Enter to save it, or type “drop”.');
      case 'warns':
        return goOn(
          /^(anyway|y|yes)$/.test(word)
            ? overrulingAll(state, draft)
            : 'Type “anyway” to overrule, or “drop”.',
        );
      case 'needs':
        if (word === 'roll all')
          return goOn(settlingAll(state, draft, (next, asked) => rolling(next, asked, world.dice)));
        if (word === 'skip all') return goOn(settlingAll(state, draft, skipping));
        if ('free' in resolution.question && readLine(state, line).order) return 'That is a command.';
        return goOn(answering(draft, resolution.question, line, world.dice));
    }
  }

  /** Commits the draft if it is complete, and otherwise saves it as the active one. */
  async #progress(start: Draft, { anyway = false, back = false } = {}): Promise<void> {
    const { state } = this.ledger.head;
    let { draft, resolution } = tried(state, start, anyway);
    if (!back && resolution.status === 'needs')
      resolution = resolve(state, (draft = rollingOwn(state, draft, world.dice)));
    if (resolution.status === 'impossible') throw new Error(resolution.reason);
    // The GM reads a row as she types its roll. One that the app has just rolled waits for her to read it too.
    const known = this.#drafts$.value.all.find(({ id }) => id === draft.id)?.answers ?? [];
    const unread = tableRollsIn(resolution).some(
      ({ answer }) => answer && 'by' in answer && answer.by === 'app' && !known.includes(answer),
    );
    if (resolution.status !== 'done' || unread) {
      await this.ledger.log.saveDraft(draft).finally(() => this.#hold(draft, back));
      return this.ledger.tellOtherWindows();
    }
    try {
      await this.ledger.commit({ kind: 'entry', entry: resolution.entry });
    } catch (error) {
      // The dice are kept, so that trying again costs one key.
      this.#hold(draft);
      throw error;
    }
    this.#release(draft);
  }

  /** A step `back` uncovers the mark of the step before. */
  #mark({ id, answers }: Draft, back = false): void {
    const kept = this.#marks.get(id)?.slice(0, answers.length + Number(back)) ?? [];
    const last = this.ledger.head.undo?.seq ?? 0;
    this.#marks.set(
      id,
      Array.from({ length: answers.length + 1 }, (_, step) => kept[step] ?? last),
    );
  }

  #isLatest({ id }: Draft): boolean {
    return (this.#marks.get(id)?.at(-1) ?? Infinity) >= (this.ledger.head.undo?.seq ?? 0);
  }

  #hold(draft: Draft, back = false): void {
    this.#mark(draft, back);
    const { all } = this.#drafts$.value;
    const known = all.some(({ id }) => id === draft.id);
    this.#drafts$.next({
      all: known ? all.map((each) => (each.id === draft.id ? draft : each)) : [...all, draft],
      active: draft.id,
    });
  }

  /** A draft that was interrupted stays active, so it is the next thing asked. */
  #release({ id }: Draft): void {
    const { all, active } = this.#drafts$.value;
    this.#marks.delete(id);
    if (all.some((each) => each.id === id))
      this.#drafts$.next({ all: all.filter((each) => each.id !== id), active });
  }

  async #drop(draft: Draft): Promise<void> {
    await this.ledger.log.dropDraft(draft.id);
    this.#release(draft);
    this.ledger.tellOtherWindows();
  }

  /** Undo takes back a draft's last answer, and then the draft itself. */
  async #stepBack(draft: Draft): Promise<void> {
    const resolution = resolve(this.ledger.head.state, draft);
    const last = resolution.status === 'needs' && resolution.questions.findLast((met) => !met.open);
    await (last ? this.#progress(unanswering(draft, last.question), { back: true }) : this.#drop(draft));
  }
}
