import type { Campaign } from '../campaign/state';
import { changeOrdered, pastAt, positionNamed } from '../correction/change';
import { correctionOf, planCorrection } from '../correction/plan';
import type { Draft, Intent } from '../log/entry';
import { advance, headOf, recordAfter, type Head } from '../log/head';
import { LogReader } from '../log/reader';
import type { LogRecord, RecordBody } from '../log/records';
import { MemoryStore } from '../log/store';
import { draftOf, giving, overrulingAll, rolling, settlingAll, tried, type Given } from '../rules/draft';
import type { Resolution } from '../rules/resolve';
import { beginsAnother, setCampaign } from '../rules/table/campaign';
import type { World } from '../world';
import type { CorrectionOrder } from './command';
import { readLine, withoutComment } from './parse';
import { CommandError } from './words';

function refuseUnlessDone(resolution: Resolution | undefined): void {
  if (resolution?.status === 'impossible') throw new CommandError(resolution.reason);
  if (resolution?.status !== 'warns') return;
  const reasons = resolution.open.map(({ reason }) => reason).join(' ');
  throw new CommandError(`${reasons} End the line with “anyway” to overrule.`);
}

function orRefuse<Value extends object>(result: Value | string): Value {
  if (typeof result === 'string') throw new CommandError(result);
  return result;
}

/** Plays command lines into a log held in memory, rolling any dice that are not given. */
export class ScriptRunner {
  private constructor(
    readonly store: MemoryStore,
    readonly reader: LogReader,
    public head: Head,
    private readonly world: World,
  ) {}

  static async open(world: World, records: LogRecord[] = []): Promise<ScriptRunner> {
    const store = new MemoryStore(records);
    const reader = new LogReader(store);
    return new ScriptRunner(store, reader, await headOf(reader, await reader.timeline()), world);
  }

  /** Stops at the first line that is refused, naming it. */
  async runScript(script: string): Promise<void> {
    for (const [index, line] of script.split(/\r\n|\r|\n/).entries()) {
      try {
        await this.runLine(withoutComment(line));
      } catch (error) {
        throw error instanceof CommandError ? new CommandError(`Line ${index + 1}: ${error.message}`) : error;
      }
    }
  }

  async runLine(line: string): Promise<void> {
    const { order, error, anyway } = readLine(this.head.state, line);
    if (error) throw new CommandError(error);
    switch (order?.kind) {
      case 'action':
        return this.act(order.intent, order.given, anyway);
      case 'correct':
        return this.#correct(order, anyway);
      case 'undo':
      case 'redo': {
        const step = this.head[order.kind] ?? orRefuse<never>(`There is nothing to ${order.kind}.`);
        return this.commit({ kind: order.kind, of: step.seq });
      }
      case 'resume':
        throw new CommandError('Nothing is ever parked in a script.');
      case 'theme':
        throw new CommandError('A theme means nothing in a script.');
      case 'show':
        throw new CommandError(`“${order.place}” is a page of the app, and means nothing in a script.`);
    }
  }

  async act(intent: Intent, given: Given = {}, anyway = false): Promise<void> {
    if (beginsAnother(this.head.state, intent))
      throw new CommandError('A script plays one campaign, and this one has begun.');
    if (this.head.timeline.seq === 0 && intent.type !== setCampaign.type) {
      await this.act(setCampaign.intent({ edition: 'pathfinder' }));
    }
    const { state } = this.head;
    const declared = orRefuse(giving(state, draftOf(this.world.newId(), intent), given, this.world.dice));
    const { resolution } = tried(state, this.#rolled(state, declared), anyway);
    refuseUnlessDone(resolution);
    if (resolution.status === 'done') await this.commit({ kind: 'entry', entry: resolution.entry });
  }

  async commit(body: RecordBody): Promise<void> {
    const record = recordAfter(this.head.timeline.seq, body, {
      id: this.world.newId(),
      at: this.world.now(),
    });
    this.store.records.push(record);
    this.head = await advance(this.reader, this.head, record);
  }

  #rolled(state: Campaign, start: Draft): Draft {
    return settlingAll(state, start, (next, question) => rolling(next, question, this.world.dice));
  }

  /** "anyway" keeps every conflict as played. */
  async #correct(order: CorrectionOrder, anyway: boolean): Promise<void> {
    const { timeline } = this.head;
    const past = orRefuse(await pastAt(this.reader, timeline, positionNamed(order, timeline)));
    const change = orRefuse(changeOrdered(past, order, this.world.newId(), this.world.dice));
    if (change.kind !== 'void') {
      const draft = this.#rolled(past.state, change.draft);
      change.draft = anyway ? overrulingAll(past.state, draft) : draft;
    }
    const plan = orRefuse(await planCorrection(this.reader, timeline, change));
    refuseUnlessDone(plan.played);
    const [first, ...others] = plan.rows.filter((row) => row.conflict);
    if (first && !anyway) {
      const more = others.length > 0 ? ` Later conflicts: ${others.length}.` : '';
      const needs = `Entry ${first.after.position + 1} needs a ruling: ${first.conflict?.reasons.join(' ')}${more}`;
      throw new CommandError(`${needs} End the line with “anyway” to keep all as played.`);
    }
    if (plan.revisions.length > 0) await this.commit(correctionOf(plan, order.reason));
  }
}
