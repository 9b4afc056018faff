import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSpent } from '@shared/campaign/book';
import { activeCreatures, currentCombatant } from '@shared/campaign/state';
import { readLine } from '@shared/commands/parse';
import { ScriptRunner } from '@shared/commands/script';
import { CommandError } from '@shared/commands/words';
import { seededDice } from '@shared/dice/seeded';
import { asCorrected } from '@shared/log/history';
import { headerLine, recordLine } from '@shared/log/journal';
import { lengthOf, PAGE } from '@shared/log/timeline';
import { draftOf } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { evenings } from './evenings';

/** Older records are only on disk, so that a campaign of any length fits in memory. */
const REMEMBERED = 10_000;
const RECENT = 6000;

/** Plays one ever longer campaign through the rules, and writes it down as a journal and as a script. */
export class Generator {
  #runner;
  #files;
  #seed;
  #evenings;
  #unwritten = [];
  #written = 0;
  #tried = 0;
  #played = 0;

  static async open(folder, seed) {
    let count = 0;
    const generator = new Generator();
    generator.#seed = seed;
    generator.#files = { journal: join(folder, 'campaign.jsonl'), script: join(folder, 'campaign.txt') };
    generator.#evenings = evenings(generator, seededDice(seed + 1));
    generator.#runner = await ScriptRunner.open({
      dice: seededDice(seed),
      // As long as the app's own ids.
      newId: () => `e${(++count).toString(36).padStart(14, '0')}`,
      now: () => new Date(Date.UTC(2020, 0) + count * 30_000).toISOString(),
    });
    await appendFile(generator.#files.journal, headerLine('campaign'));
    return generator;
  }

  get state() {
    return this.#runner.head.state;
  }

  get lines() {
    return this.#runner.head.lines;
  }

  get length() {
    return lengthOf(this.#runner.head.timeline);
  }

  get acting() {
    return currentCombatant(this.state)?.name;
  }

  isArmed(name) {
    return activeCreatures(this.state).some((each) => each.name === name && !each.sources.every(isSpent));
  }

  async playUpTo(entries) {
    while (this.length < entries) {
      await this.#attempt(this.#evenings.next().value);
      if (this.#unwritten.length >= 1000) await this.#write();
    }
    await this.#write();
    const { reader, head } = this.#runner;
    const recent = await asCorrected(reader, head.timeline).lines(Math.max(0, entries - RECENT), entries);
    return { ...this.#files, seed: this.#seed, entries, state: this.state, recent };
  }

  /** The GM passes over what the rules refuse or warn against, before any die is rolled for it. */
  async #attempt(line) {
    if (++this.#tried > 1000 + 2 * this.#played)
      throw new Error(`Most lines are refused, such as “${line}”.`);
    const { order, anyway } = readLine(this.state, line);
    if (order?.kind === 'action') {
      const { status } = resolve(this.state, draftOf('etrial', order.intent));
      if (status === 'impossible' || (status === 'warns' && !anyway)) return;
      await this.#runner.act(order.intent, order.given, true);
    } else if (!(await this.#taken(`${line} anyway`))) return;
    this.#played += 1;
    this.#unwritten.push(anyway || /^(note|session|campaign) /.test(line) ? line : `${line} anyway`);
  }

  async #taken(line) {
    try {
      await this.#runner.runLine(line);
      return true;
    } catch (error) {
      if (error instanceof CommandError) return false;
      throw error;
    }
  }

  async #write() {
    const { records, caches } = this.#runner.store;
    await appendFile(this.#files.journal, records.slice(this.#written).map(recordLine).join(''));
    await appendFile(
      this.#files.script,
      this.#unwritten
        .splice(0)
        .map((line) => `${line}\n`)
        .join(''),
    );
    this.#written = records.length;
    records.fill(undefined, 0, Math.max(0, records.length - REMEMBERED));
    for (const key of [...caches.keys()].slice(0, -REMEMBERED / PAGE)) caches.delete(key);
  }
}
