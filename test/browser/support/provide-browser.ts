import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { getChromePath } from 'chrome-launcher';

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

function installedBrowser(): string | undefined {
  try {
    return getChromePath();
  } catch {
    return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
  }
}

function installBrowser(): string {
  console.log('No Chrome or Chromium was found. Installing one for the tests.');
  if (process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
    try {
      run('apt-get', 'update');
      run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
      // On Ubuntu the package is only a pointer to a snap, which may not run.
      run(getChromePath(), '--version');
      return getChromePath();
    } catch {
      console.log("The system's Chromium could not be installed. Trying Playwright's.");
    }
  }
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  return chromium.executablePath();
}

/** Runs once before the tests. Set CHROME_PATH to choose the browser. */
export default function provideBrowser() {
  process.env.CHROME_PATH = installedBrowser() ?? installBrowser();
}
