import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src-shared') } },
  test: {
    // Only a guard against hangs: some tests start processes, and machines can be busy.
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/{unit,property}/**/*.test.ts'] } },
      { extends: true, test: { name: 'samples', include: ['test/samples/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'install', include: ['test/install/*.test.ts'], hookTimeout: 600_000 },
      },
    ],
  },
});
