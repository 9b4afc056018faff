import { buildIfStale } from './builder.js';

buildIfStale();

// npm moves to the package's folder, but paths in the arguments are relative to where they were typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../out/main/cli.js');
