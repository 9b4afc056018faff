import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { chromium } from '@playwright/test';
import { startCli } from '../../browser/support/cli-process';
import { tableOf } from '../../browser/support/table';
import { installStopwatch } from './stopwatch';

export const TABLE = { selector: 'body:has(article) [aria-label=Command]:focus' };

/** The built app in the browser shell, on a data folder and a profile that outlast its processes. */
export class Shell {
  page;
  table;
  address;
  faults = [];

  #folder;
  #patienceMs;
  #port = '0';
  #host;
  #context;

  constructor(folder, entries) {
    // Only a guard against hangs: the slowest steps take a fraction of a millisecond for each entry.
    this.#patienceMs = 30_000 + 2 * entries;
    this.#folder = folder;
  }

  async receive(journal) {
    const journals = join(this.#folder, 'data', 'journals');
    await mkdir(journals, { recursive: true });
    await copyFile(journal, join(journals, basename(journal)));
  }

  /** A new host and a new browser, on a blank page. */
  async start() {
    const dataDir = join(this.#folder, 'data');
    this.#host = startCli(['--browser', '--no-open', '--port', this.#port, '--data-dir', dataDir]);
    this.address = await this.#host.address();
    this.#port = new URL(this.address).port;
    this.#context = await chromium.launchPersistentContext(join(this.#folder, 'profile'), {
      executablePath: process.env.CHROME_PATH,
      viewport: { width: 1366, height: 768 },
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    this.#context.on('weberror', (fault) => this.faults.push(fault.error()));
    this.page = this.#context.pages()[0] ?? (await this.#context.newPage());
    this.table = tableOf(this.page);
  }

  async stop() {
    await this.#context?.close();
    await this.#host?.kill();
  }

  /** Milliseconds from the start of the page to `sight`. */
  async load(sight) {
    await this.page.addInitScript(installStopwatch, sight);
    await this.page.goto(this.address);
    return this.#read('sinceStart', sight);
  }

  /** Milliseconds from the first `trigger` event that `gesture` causes to `sight`. */
  async time(trigger, gesture, sight) {
    await this.page.evaluate((watch) => window.stopwatch.arm(...watch), [sight, trigger]);
    await gesture();
    return this.#read('sinceTrigger', sight);
  }

  press(key, sight) {
    return this.time('keydown', () => this.page.keyboard.press(key), sight);
  }

  click(button, sight) {
    return this.time('click', () => button.click(), sight);
  }

  /** The time runs from Enter, after the pause in which a GM reads the preview. */
  async enter(line, sight) {
    await this.table.bar.fill(line);
    await this.pause();
    return this.press('Enter', sight);
  }

  /** Until the last action is saved, and the page has nothing to do. */
  pause() {
    return this.page.evaluate(async () => {
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('header > [aria-busy=true]'));
      await new Promise((resolve) => requestIdleCallback(resolve));
    });
  }

  #read(dial, sight) {
    let timer;
    const hung = new Promise((_, reject) => {
      timer = setTimeout(
        reject,
        this.#patienceMs,
        new Error(`The page never showed ${JSON.stringify(sight)}.`),
      );
    });
    const time = this.page.evaluate((name) => window.stopwatch[name], dial);
    return Promise.race([time, hung]).finally(() => clearTimeout(timer));
  }
}
