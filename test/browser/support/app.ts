import { mkdtemp, readdir, readFile, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect, type BrowserContext, type Page } from '@playwright/test';
import { BUILT_CLI, startProgram } from './cli-process';

export { expect };

const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 10 });

/** The built app in the browser shell, with a data folder and a browser profile of its own. */
export class App {
  /** A new page after each restart. */
  page!: Page;
  address!: string;
  readonly dataDir: string;
  /** Page errors, CSP violations and requests to anywhere else. Any left here at the end fail the test. */
  readonly faults: string[] = [];

  readonly #profile: string;
  #port = '0';
  #host?: ReturnType<typeof startProgram>;
  #context?: BrowserContext;

  constructor(folder: string) {
    this.dataDir = join(folder, 'data');
    this.#profile = join(folder, 'profile');
  }

  /** `wrapper` is a command that ends by becoming the host. Returns the process id. */
  async startHost(wrapper: string[] = []) {
    const options = ['--browser', '--no-open', '--port', this.#port, '--data-dir', this.dataDir];
    this.#host = startProgram([...wrapper, process.execPath, BUILT_CLI, ...options]);
    this.address = await this.#host.address();
    this.#port = new URL(this.address).port;
    return this.#host.pid;
  }

  async killHost() {
    await this.#host?.kill();
  }

  async start() {
    await this.startHost();
    await this.startBrowser();
  }

  async startBrowser() {
    this.#context = await chromium.launchPersistentContext(this.#profile, {
      executablePath: process.env.CHROME_PATH,
      viewport: { width: 1366, height: 768 },
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    this.#context.on('weberror', (fault) => this.faults.push(fault.error().stack || fault.error().message));
    this.#context.on('request', (request) => {
      const { origin, protocol } = new URL(request.url());
      if (/^(http|ws)/.test(protocol) && origin !== new URL(this.address).origin)
        this.faults.push(`A request went to ${request.url()}`);
    });
    await this.#context.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
        reportError(new Error(`CSP violation: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)),
      );
    });
    this.page = this.#context.pages()[0] ?? (await this.#context.newPage());
    await this.page.goto(this.address);
  }

  /** A power cut: neither the host nor the browser gets to tidy up. */
  async restart({ wipeProfile = false } = {}) {
    await Promise.all([this.killHost(), this.killBrowser()]);
    if (wipeProfile) await remove(this.#profile);
    await this.start();
  }

  /** The paths of the files in one of the data folder's folders. */
  async filesIn(folder: string) {
    const names = await readdir(join(this.dataDir, folder)).catch(() => []);
    return names.sort().map((name) => join(this.dataDir, folder, name));
  }

  /** The text of every file in one of them. */
  async textsIn(folder: string) {
    return Promise.all((await this.filesIn(folder)).map((path) => readFile(path, 'utf8')));
  }

  async stop() {
    await this.#context?.close();
    await this.killHost();
  }

  async killBrowser() {
    const session = await this.#context!.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = this.#context!.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch (error: any) {
        // A child can go down with its parent first.
        if (error.code !== 'ESRCH') throw error;
      }
    }
    await closed;
  }
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function freshApp({}, use) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'spell-ledger-')));
  const app = new App(folder);
  try {
    await app.start();
    await use(app);
  } finally {
    await app.stop();
    await remove(folder);
  }
  expect(app.faults, 'page errors, CSP violations and requests to anywhere else').toEqual([]);
}

/** `laptop` is a second computer, started only for a test that names it. */
export const test = base.extend<{ app: App; laptop: App }>({ app: freshApp, laptop: freshApp });
