import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const folders = (...names) => ({
  regex: `(^|/)(${names.join('|')})(/|$)`,
  message: 'Data flows one way: src-shared, store, projections, views.',
});
const packages = (...names) => ({
  regex: `^(${names.join('|')})(/|$)`,
  message: 'This layer must run without that package.',
});

const NODE = packages('node:.*', 'electron', ...builtinModules);
const PAGE = packages('dexie', 'rxjs', 'svelte');
// `svelte/store` is a package, not the store layer.
const STORE = { ...folders('store'), regex: '^\\..*/store(/|$)' };
const RENDERER = [NODE, folders('src-main')];

const layer = (folder, patterns) => ({
  files: [`${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const PURE = 'src-shared is pure: have the caller hand this in.';
const platformGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => name !== 'structuredClone',
);

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report', '.dev-data']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    rules: {
      eqeqeq: 'error',
      // `prompt` throws in Electron, and the other two leave inputs dead on Windows.
      'no-alert': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // The type checker knows the names, generics included.
    rules: { 'no-undef': 'off' },
  },
  { files: ['src-renderer/**'], languageOptions: { globals: globals.browser } },
  { files: ['*.js', 'scripts/**', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },

  layer('src-shared', [NODE, PAGE, folders('src-main', 'src-renderer')]),
  layer('src-main', [PAGE, folders('src-renderer')]),
  layer('src-renderer', RENDERER),
  layer('src-renderer/store', [...RENDERER, folders('projections', 'views', 'ui')]),
  layer('src-renderer/projections', [...RENDERER, folders('views', 'ui')]),
  layer('src-renderer/views', [...RENDERER, STORE, packages('dexie')]),
  layer('src-renderer/ui', [...RENDERER, STORE, packages('dexie'), folders('projections', 'views')]),
  {
    files: ['src-shared/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...platformGlobals, 'globalThis'].map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: PURE },
        { object: 'Math', property: 'random', message: PURE },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: PURE },
        { selector: 'CallExpression[callee.name="Date"]', message: PURE },
      ],
    },
  },
);
