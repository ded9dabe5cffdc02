// Builds the product and the benchmark, then runs it. `npm run bench -- --help` lists its parts.
import { ensureBuilt } from './ensure-ready.js';

ensureBuilt();
process.env.NODE_ENV = 'production';
const { createBuilder } = await import('vite');
const builder = await createBuilder({
  logLevel: 'warn',
  environments: {
    ssr: {
      resolve: { external: ['@playwright/test', 'socket.io-client'] },
      build: { outDir: 'dist/bench', rolldownOptions: { input: 'tests/bench/main.ts' } },
    },
  },
});
await builder.build(builder.environments.ssr);
await import('../dist/bench/main.js');
