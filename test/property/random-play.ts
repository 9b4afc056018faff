import fc from 'fast-check';
import { foldEntry } from '@shared/campaign/reducer';
import { emptyCampaign } from '@shared/campaign/state';
import { ScriptRunner } from '@shared/commands/script';
import { CommandError } from '@shared/commands/words';
import { blankDraft, declaredBy, draftFrom, pastAt } from '@shared/correction/change';
import { correctionOf, planCorrection } from '@shared/correction/plan';
import { seededDice } from '@shared/dice/seeded';
import { lengthOf } from '@shared/log/timeline';
import { overrulingAll, rolling, settlingAll } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { RULEBOOK } from '@shared/rules/systems';
import { seededWorld } from '../support/play';
import { MOVES } from './moves';

const OPENING =
  'add Ilse wizard 7 int 18\nadd Odo cleric 6 wis 16\nadd Pim psion 5 int 16\nadd Tam cleric 5 wis 16 slots';

const needed = (conflict) => conflict?.accepted?.questions.find((met) => met.open);

/** A GM who plays at random, from a seed. */
export class RandomTable {
  runner;
  die;
  #inserted = 0;

  static async open(seed) {
    const table = new RandomTable();
    table.die = seededDice(seed);
    table.runner = await ScriptRunner.open(seededWorld(seed));
    await table.runner.runScript(OPENING);
    return table;
  }

  get head() {
    return this.runner.head;
  }

  pick = (items) => items[this.die(items.length) - 1];

  /** A command line, or an intent for what cannot be typed. */
  moveFor(state) {
    const casters = Object.values(state.creatures);
    if (casters.length === 0) return 'wait 1 min';
    const caster = this.pick(casters);
    const effect = state.effects.length > 0 && this.pick(state.effects);
    const scene = {
      pick: this.pick,
      die: this.die,
      rules: RULEBOOK,
      state,
      caster: caster.name,
      book: caster.books.length > 0 ? this.pick(caster.books).class : '',
      other: this.pick(casters).name,
      effect: effect && { name: effect.name, caster: state.creatures[effect.caster].name },
    };
    return this.pick(MOVES)(scene) || 'wait 1 round';
  }

  lineFor(state) {
    const move = this.moveFor(state);
    return typeof move === 'string' ? move : 'wait 1 round';
  }

  /** A line that makes no sense in the present state is refused, as it would be at the table. */
  async attempt(line) {
    await this.runner.runLine(line).catch((error) => {
      if (!(error instanceof CommandError)) throw error;
    });
  }

  async play(count) {
    for (let step = 0; step < count; step++) {
      const move = this.moveFor(this.head.state);
      await (typeof move === 'string' ? this.attempt(`${move} anyway`) : this.runner.act(move));
    }
  }

  /** Play with undos, redos and stacked corrections, some kept as played and some accepted. */
  async playRoughly(count) {
    for (let step = 0; step < count; step++) {
      const roll = this.die(20);
      if (roll <= 3) await this.attempt(roll === 1 ? 'redo' : 'undo');
      else if (roll === 4) await this.correct(this.pick(['keep', 'accept', 'void']));
      else await this.play(1);
    }
  }

  /** A change to a random entry, with every warning overruled and every die given. */
  async randomChange(reach = 40) {
    const length = lengthOf(this.head.timeline);
    const anywhere = () => length - this.die(Math.min(reach, Math.max(1, length - 1)));
    const position = Math.min(anywhere(), anywhere());
    const { state, entry } = await pastAt(this.runner.reader, this.head.timeline, position);
    const kind = this.pick(['void', 'void', 'dice', 'redeclare', 'insert', 'level']);
    if (kind === 'void') return { kind, position };
    // Another level changes dice, DCs and pools at once, so it raises the most conflicts.
    const caster = kind === 'level' && this.pick(Object.values(state.creatures).concat(undefined));
    const line = caster ? `${caster.name} reaches level ${this.die(12)}` : this.lineFor(state);

    const inserts = kind === 'insert' || kind === 'level';
    const start = inserts ? blankDraft(`einserted${++this.#inserted}`) : draftFrom(entry);
    const declared = kind === 'dice' ? { ...start, answers: [] } : declaredBy(state, start, line, this.die);
    if (typeof declared === 'string') return { kind: 'void', position };
    const rolled = settlingAll(state, declared, (draft, question) => rolling(draft, question, this.die));
    return { kind: inserts ? 'insert' : 'amend', position, draft: overrulingAll(state, rolled) };
  }

  /** Plans the change, choosing `choice` wherever it is offered and rolling any die that this needs. */
  async plan(change, choice) {
    const decisions = {};
    for (;;) {
      const plan = await planCorrection(this.runner.reader, this.head.timeline, change, decisions);
      if (typeof plan === 'string') return undefined;
      const open = plan.rows.find(
        ({ conflict }) =>
          needed(conflict) || (conflict?.choices.includes(choice) && conflict.choice !== choice),
      );
      if (!open) return plan;
      const met = needed(open.conflict);
      decisions[open.after.id] = {
        choice,
        draft: met && rolling(open.conflict.accepted.draft, met.question, this.die),
      };
    }
  }

  /** Returns the change and its plan, if there was anything to store. */
  async correct(choice, reach) {
    const change = await this.randomChange(reach);
    const plan = await this.plan(change, choice);
    if (!plan?.revisions.length) return undefined;
    await this.runner.commit(correctionOf(plan, ''));
    return { change, plan };
  }

  async entries() {
    const { timeline } = this.head;
    return (await this.runner.reader.versions(timeline, 0, lengthOf(timeline))).map(({ entry }) => entry);
  }
}

/** Undo and corrections worked out the slow and obvious way, to check the timeline against. */
export function entriesInEffect(records) {
  const done = [];
  const undone = [];
  for (const record of records) {
    if (record.kind === 'undo') undone.push(done.pop());
    else done.push(record.kind === 'redo' ? undone.pop() : record);
  }
  const slots = [];
  for (const record of done) {
    if (record.kind === 'entry') slots.push({ at: `${record.seq},0`, entry: record.entry });
    for (const [index, { op, at, entry }] of (record.revisions ?? []).entries()) {
      const place = slots.findIndex((slot) => slot.at === String(at));
      slots.splice(place, op === 'replace' ? 1 : 0, { at: `${record.seq},${index}`, entry });
    }
  }
  return slots.map(({ entry }) => entry);
}

export function replay(entries) {
  const state = emptyCampaign();
  for (const entry of entries) foldEntry(state, entry);
  return state;
}

/** Runs the rules afresh on each entry's inputs. One that stands against the rules has only its events. */
export function playInputs(entries) {
  const state = emptyCampaign();
  for (const entry of entries.filter(({ voided }) => !voided)) {
    const stands = entry.rulings.some(({ kind }) => kind === 'stand');
    const resolution = stands ? { status: 'done', entry } : resolve(state, entry);
    if (resolution.status !== 'done')
      throw new Error(`${entry.id} is ${resolution.status} when played from the start.`);
    foldEntry(state, resolution.entry);
  }
  return state;
}

/** Checks `property` on tables from fixed seeds. PROPERTY_RUNS asks for more of them. */
export function forRandomTables(runs, property) {
  return fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.integer())), async (seed) =>
      property(await RandomTable.open(seed)),
    ),
    { seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? runs) },
  );
}
