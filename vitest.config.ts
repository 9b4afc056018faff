import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true, alias: { '@shared': new URL('src-shared', import.meta.url).pathname } },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/{unit,property}/**/*.test.ts'] } },
      { extends: true, test: { name: 'samples', include: ['test/samples/**/*.test.ts'] } },
    ],
  },
});
