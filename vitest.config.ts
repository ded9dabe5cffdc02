import { defineConfig } from 'vitest/config';
import { threadFiles } from './scripts/build/thread-files.ts';

const MOCKS_A_MODULE = 'tests/api/search-{beyond-count,segments}.test.ts';

/** Loading the server takes longer than most files of API tests, so those share one loading. */
export function projects(isolated: string[]) {
  const api = {
    name: 'api',
    include: ['tests/api/*.test.ts'],
    exclude: [MOCKS_A_MODULE],
    isolate: false,
  };
  const others = { name: 'isolated', include: [...isolated, MOCKS_A_MODULE] };
  return [api, others].map((test) => ({ extends: true as const, test }));
}

export default defineConfig({
  plugins: [threadFiles()],
  test: {
    projects: projects([
      '{domain,server,src,sw,workers}/**/*.test.{ts,tsx}',
      'tests/!(api|services)/*.test.ts',
    ]),
    maxWorkers: 2,
    // Generous, so that a busy machine slows the tests down without failing them.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
