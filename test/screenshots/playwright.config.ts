import base from '../../playwright.config';

export default {
  ...base,
  testDir: '.',
  globalSetup: '../browser/support/provide-browser.ts',
  outputDir: '../../test-results',
};
