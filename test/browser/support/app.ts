import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect, type BrowserContext, type Page } from '@playwright/test';
import { startCli } from './cli-process';

export { expect };

const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 10 });

/** The built app in the browser shell, with a data folder and a browser profile of its own. */
export class App {
  /** A new page after each restart. */
  page!: Page;
  address!: string;
  readonly dataDir: string;
  /** Page errors and CSP violations. Any left here at the end fail the test. */
  readonly faults: string[] = [];

  readonly #profile: string;
  #port = '0';
  #host?: ReturnType<typeof startCli>;
  #context?: BrowserContext;

  constructor(folder: string) {
    this.dataDir = join(folder, 'data');
    this.#profile = join(folder, 'profile');
  }

  async startHost() {
    this.#host = startCli(['--browser', '--no-open', '--port', this.#port, '--data-dir', this.dataDir]);
    this.address = await this.#host.address();
    this.#port = new URL(this.address).port;
  }

  async killHost() {
    await this.#host?.kill();
  }

  async start() {
    await this.startHost();
    this.#context = await chromium.launchPersistentContext(this.#profile, {
      executablePath: process.env.CHROME_PATH,
      viewport: { width: 1366, height: 768 },
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    this.#context.on('weberror', (fault) => this.faults.push(fault.error().stack || fault.error().message));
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
    await Promise.all([this.killHost(), this.#killBrowser()]);
    if (wipeProfile) await remove(this.#profile);
    await this.start();
  }

  async stop() {
    await this.#context?.close();
    await this.killHost();
  }

  async #killBrowser() {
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

export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'spell-ledger-')));
    const app = new App(folder);
    try {
      await app.start();
      await use(app);
    } finally {
      await app.stop();
      await remove(folder);
    }
    expect(app.faults, 'page errors and CSP violations').toEqual([]);
  },
});
