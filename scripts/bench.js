import { join } from 'node:path';
import { runnerImport } from 'vite';
import { buildIfStale, ROOT } from './builder.js';

buildIfStale();
const { module } = await runnerImport(join(ROOT, 'test/bench/index.ts'), {
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
});
await module.bench(process.argv);
