import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './domain/oldest-browsers.ts';
import manifest from './package.json' with { type: 'json' };
import { categoryIcons } from './scripts/build/category-icons.ts';
import { precompileTexts } from './scripts/build/precompile-texts.ts';
import { threadFiles } from './scripts/build/thread-files.ts';

const API_ORIGIN = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/** Left alone, each small module that pages share would be a request of a few hundred bytes. */
const SHARED_CHUNKS = [
  { name: 'ui', test: /lucide-react|src.ui.|src.data.(session.|use-remote|use-connection)/ },
  {
    name: 'catalogue',
    test: /domain.(market|text)|features.ad-cards.listing-(card|grid|marks)/,
  },
].map((group) => ({ ...group, minShareCount: 2 }));

export default defineConfig({
  plugins: [react(), precompileTexts(), threadFiles(), categoryIcons()],
  worker: { format: 'es' },
  server: {
    proxy: {
      '/api': API_ORIGIN,
      '/photos': API_ORIGIN,
      '/icons': API_ORIGIN,
      '/pages.json': API_ORIGIN,
      '/socket.io': { target: API_ORIGIN, ws: true },
    },
  },
  build: { reportCompressedSize: false },
  environments: {
    client: {
      build: {
        outDir: 'dist/client',
        target: BUILD_TARGET,
        manifest: true,
        assetsInlineLimit: 1024,
        // One small stylesheet costs a slow network less than a request for each page's own.
        cssCodeSplit: false,
        modulePreload: { polyfill: false },
        rolldownOptions: { output: { codeSplitting: { groups: SHARED_CHUNKS } } },
      },
    },
    ssr: {
      // An installed package has only its dependencies.
      resolve: { noExternal: Object.keys(manifest.devDependencies) },
      build: {
        outDir: 'dist/server',
        target: 'node20',
        copyPublicDir: false,
        // Flat, so that every server file finds ../client at the same place.
        rolldownOptions: {
          input: 'server/cli/main.ts',
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
