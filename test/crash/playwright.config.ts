import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig(base, {
  testDir: '../browser',
  testMatch: 'crash.spec.ts',
  globalSetup: '../browser/support/provide-browser.ts',
  metadata: { crashes: 200 },
});
