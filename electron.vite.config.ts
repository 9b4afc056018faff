import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const at = (path: string) => resolve(import.meta.dirname, path);
const alias = { '@shared': at('src-shared') };

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line runs on the user's Node, which can be older than Electron's.
      target: 'node20',
      rolldownOptions: {
        input: { cli: at('src-main/cli/index.ts'), desktop: at('src-main/desktop/index.ts') },
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: at('src-main/desktop/preload.ts'),
        output: { format: 'cjs', entryFileNames: 'preload.cjs' },
      },
    },
  },
  renderer: {
    root: at('src-renderer'),
    // The desktop window's icon is read from beside the page.
    publicDir: at('resources/icons'),
    resolve: { alias },
    plugins: [svelte({ configFile: at('svelte.config.js') })],
    build: {
      // The browser shell runs in whichever browser the GM has.
      target: 'es2023',
      minify: true,
      // The content security policy refuses `data:` addresses.
      assetsInlineLimit: 0,
      // The page is read from the local disk, where splitting it gains nothing.
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { input: at('src-renderer/index.html') },
    },
  },
});
